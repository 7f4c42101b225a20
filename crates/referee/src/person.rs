//! Somebody who has a seat, and how they are known.

use halma_protocol::SentReaction;
use serde::{Deserialize, Serialize};

/// How long each reaction counts against its seat's limit, in milliseconds.
pub(crate) const REACTION_GAP: u64 = 3000;
pub(crate) const KEYS_OF_SEAT: usize = 8;

/// What a request shows of its sender.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Credentials {
    /// The hash of the sender's key, never the key itself.
    pub key: Option<String>,
    /// The id of the sender's account, which no other account will ever have.
    pub account: Option<String>,
}

/// A person who has a seat. The fields are part of the stored form.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SeatedPerson {
    pub name: String,
    /// The hashes of the seat's keys. An account that sits down again from another device gets one more.
    pub keys: Vec<String>,
    pub account: Option<String>,
    /// A number that is higher for those who sat down later.
    pub arrival: u64,
    /// The servers that the person is connected to.
    pub servers: Vec<String>,
    pub away: bool,
    /// The person left after the game's end, so their account no longer lists the table.
    pub has_gone: bool,
    pub wants_rematch: bool,
    pub reaction: Option<SentReaction>,
    /// When the person's recent reactions will have stopped counting.
    pub calm_at: u64,
    /// The nonces of the person's latest actions.
    pub nonces: Vec<u32>,
    /// The devices that have said that they hold the seat, the latest first.
    #[serde(default)]
    pub devices: Vec<u32>,
    /// The ply after the last move that the person made themselves. Going back past it needs their consent.
    #[serde(default)]
    pub moved_to: u32,
    /// The ply at which the person last refused a takeback, or went away from one. Going back past it needs
    /// their consent.
    #[serde(default)]
    pub withheld_at: u32,
    /// The plies at which the person was refused a takeback.
    #[serde(default)]
    pub refused_at: Vec<u32>,
    /// When the person sat down, or was last connected.
    #[serde(default)]
    pub seen_at: u64,
    /// The hashes of the keys that were admitted by a claim, the latest first.
    #[serde(default)]
    pub admitted: Vec<String>,
    /// The person has shut an admitted device out, so the seat can no longer be claimed.
    #[serde(default)]
    pub bars_claims: bool,
    /// A stand-in had the seat when it finished or the game ended, so its result is the computer's.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub finished_away: bool,
}

impl SeatedPerson {
    pub fn is_connected(&self) -> bool {
        !self.servers.is_empty()
    }

    pub fn has_key(&self, key: &str) -> bool {
        self.keys.iter().chain(&self.admitted).any(|own| own == key)
    }

    /// Being away is not enough, as somebody who ran out of time may still be looking on, or look in later.
    pub fn has_left(&self) -> bool {
        self.away && (self.has_gone || (self.devices.is_empty() && !self.is_connected()))
    }

    /// This person as they arrive at a rematch.
    pub fn for_rematch(&self) -> SeatedPerson {
        let SeatedPerson { name, keys, account, arrival, away, has_gone, calm_at, nonces, .. } = self.clone();
        SeatedPerson {
            name,
            keys,
            account,
            arrival,
            away,
            has_gone,
            calm_at,
            nonces,
            admitted: self.admitted.clone(),
            bars_claims: self.bars_claims,
            ..SeatedPerson::default()
        }
    }

    /// Forgets what happened after `ply`, when moves are taken back.
    pub fn go_back_to(&mut self, ply: u32) {
        (self.moved_to, self.withheld_at) = (self.moved_to.min(ply), self.withheld_at.min(ply));
        self.refused_at.retain(|&refused| refused <= ply);
    }
}
