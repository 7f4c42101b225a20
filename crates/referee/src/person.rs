//! Somebody who has a seat, and how they are known.

use halma_protocol::SentReaction;
use serde::{Deserialize, Serialize};

/// How long each reaction counts against its seat's limit, in milliseconds.
pub(crate) const REACTION_GAP: u64 = 3000;

/// Whoever sent a request.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Credentials {
    /// The hash of their key, never the key.
    pub key: Option<String>,
    /// An id that no other account will ever have.
    pub account: Option<String>,
}

/// Its fields are part of the stored form.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SeatedPerson {
    pub name: String,
    /// Hashes. An account that sits down again from another device gets one more.
    pub keys: Vec<String>,
    pub account: Option<String>,
    /// Higher for those who sat down later.
    pub arrival: u64,
    /// The servers that they are connected to.
    pub servers: Vec<String>,
    pub away: bool,
    /// They left after the game's end, so their account no longer lists the table.
    pub has_gone: bool,
    pub wants_rematch: bool,
    pub reaction: Option<SentReaction>,
    /// When their recent reactions will have stopped counting.
    pub calm_at: u64,
    /// Those of their latest actions.
    pub nonces: Vec<u32>,
    /// Those that have said that they hold the seat, the latest first.
    #[serde(default)]
    pub devices: Vec<u32>,
    /// The ply after the last move that they made themselves. Going back past it needs their consent.
    #[serde(default)]
    pub moved_to: u32,
    /// The ply at which they last refused a takeback, or went away from one. Going back past it does too.
    #[serde(default)]
    pub withheld_at: u32,
    /// The plies at which they were refused a takeback.
    #[serde(default)]
    pub refused_at: Vec<u32>,
}

impl SeatedPerson {
    pub fn is_connected(&self) -> bool {
        !self.servers.is_empty()
    }

    /// As they come to the next table.
    pub fn again(&self) -> SeatedPerson {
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

    /// After a takeback.
    pub fn go_back_to(&mut self, ply: u32) {
        (self.moved_to, self.withheld_at) = (self.moved_to.min(ply), self.withheld_at.min(ply));
        self.refused_at.retain(|&refused| refused <= ply);
    }
}
