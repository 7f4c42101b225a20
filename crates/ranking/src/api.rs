//! The JSON that the server answers with. `docs/server.md` lists the routes.

use serde::{Deserialize, Serialize};

/// The `client_id` of RFC 8628.
pub const CLIENT_ID: &str = "halma";
pub const DEVICE_GRANT: &str = "urn:ietf:params:oauth:grant-type:device_code";

/// The body of every refusal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Refusal {
    /// A fixed code, such as `authorization_pending` or `repeat`.
    pub error: String,
    /// A sentence for the player.
    pub reason: String,
    /// With `repeat`, the earlier submission of the same moves.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DeviceCode {
    pub device_code: String,
    pub user_code: String,
    pub verification_uri: String,
    pub verification_uri_complete: String,
    /// In seconds, as is `interval`.
    pub expires_in: u32,
    pub interval: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Token {
    pub access_token: String,
    pub token_type: String,
    pub name: String,
}

/// Whose a token is, and every win that the server has from them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Account {
    /// Outlasts a change of name, and is never given to another account.
    pub id: String,
    pub name: String,
    /// The oldest first.
    pub wins: Vec<SentWin>,
}

impl Account {
    pub fn new(id: String, name: String, wins: Vec<SentWin>) -> Self {
        Self { id, name, wins }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SentWin {
    /// As [`Win::opening`](crate::Win::opening) has it.
    pub opening: String,
    #[serde(flatten)]
    pub submission: Submission,
}

impl SentWin {
    pub fn new(opening: String, submission: Submission) -> Self {
        Self { opening, submission }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Submission {
    pub id: u64,
    pub status: Status,
    /// Zero unless accepted.
    pub points: u32,
    /// A sentence for the player, when refused or unchecked.
    pub reason: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Queued,
    Accepted,
    Refused,
    /// Played by a version of the engine that the server does not have. It is kept, and earns nothing.
    Unchecked,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Leaderboard {
    /// None for all boards together.
    pub variant: Option<String>,
    /// From 1.
    pub page: u32,
    /// At least 1.
    pub pages: u32,
    pub players: u32,
    pub entries: Vec<Entry>,
    /// The signed-in player's own line, if they have a win on this board.
    pub you: Option<Entry>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub rank: u32,
    pub name: String,
    pub points: u32,
    pub wins: u32,
    pub best: BestWin,
}

/// The highest level beaten, and the fewest moves that it took.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BestWin {
    pub level: String,
    pub moves: u32,
    pub variant: String,
}
