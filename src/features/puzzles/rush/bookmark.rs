//! `unfinished-rush.ron`: the run that has been interrupted.

use halma_text::{Phrase, say};
use serde::{Deserialize, Serialize};

use crate::services::unfinished::Bookmark;

/// The key of the one bookmark.
pub(super) const RUN: &str = "run";

/// How a run stands.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct RushBookmark {
    /// The run's puzzles are made from this.
    pub(super) seed: u64,
    /// How many puzzles have been answered, and how many of them rightly.
    pub(super) answered: u32,
    pub(super) score: u32,
    /// The best score when the run began.
    pub(super) to_beat: u32,
    pub(super) seconds_left: u32,
    /// The two ends of each move in the puzzle that is not yet answered.
    pub(super) moves: Vec<String>,
}

impl Bookmark for RushBookmark {
    const FILE: &str = "unfinished-rush";

    fn description() -> Phrase {
        say!(file_unfinished_puzzles)
    }
}
