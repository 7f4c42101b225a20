//! Wins that are sent to the server, and the leaderboard that it makes of them.

use serde::{Deserialize, Serialize};

/// A win that an account has sent, and what became of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SentWin {
    /// The board, the level and the first moves, as `halma_ranking::Win` writes them.
    pub opening: String,
    #[serde(flatten)]
    pub submission: Submission,
}

/// The state of a record that was sent to the server as a win.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Submission {
    pub id: u64,
    pub status: Status,
    /// The points earned, which are zero unless the win is accepted.
    pub points: u32,
    /// A sentence for the player, when refused or unchecked.
    pub reason: Option<String>,
}

/// How far the check of a submission has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Queued,
    Accepted,
    Refused,
    /// The game was played by a version of the engine that the server does not have. It is kept, and earns nothing.
    Unchecked,
}

/// One page of a leaderboard.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Leaderboard {
    /// The board's name, or `None` for all boards together.
    pub variant: Option<String>,
    /// The page's number, counted from 1.
    pub page: u32,
    /// The number of pages, which is at least 1.
    pub pages: u32,
    pub players: u32,
    pub entries: Vec<Entry>,
    /// The signed-in player's own line, if they have a win on this board.
    pub you: Option<Entry>,
}

/// One player's line on a leaderboard.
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
