//! Somebody who has a seat, and how they are known.

use halma_protocol::SentReaction;
use serde::{Deserialize, Serialize};

/// How long each reaction counts against its seat's limit, in milliseconds.
pub(crate) const REACTION_GAP: u64 = 3000;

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
}

impl SeatedPerson {
    pub fn is_connected(&self) -> bool {
        !self.servers.is_empty()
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
            ..SeatedPerson::default()
        }
    }

    /// Forgets what happened after `ply`, when moves are taken back.
    pub fn go_back_to(&mut self, ply: u32) {
        (self.moved_to, self.withheld_at) = (self.moved_to.min(ply), self.withheld_at.min(ply));
        self.refused_at.retain(|&refused| refused <= ply);
    }
}
