//! `unfinished-puzzles.ron`: the moves in each puzzle that is begun and not yet solved.

use halma_text::{Phrase, say};
use serde::{Deserialize, Serialize};

use crate::services::unfinished::Bookmark;

/// How far the player has come with a puzzle. Its key is the puzzle's day or id.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct PuzzleBookmark {
    /// A puzzle that was opened on its day counts for the streak, even if it is solved after midnight.
    pub(super) opened_on_its_day: bool,
    /// The two ends of each move.
    pub(super) moves: Vec<String>,
    /// How many hints have been taken for the next move.
    pub(super) hints: u8,
    /// Whether a move has been made since the player last turned back.
    pub(super) is_trying: bool,
}

impl Bookmark for PuzzleBookmark {
    const FILE: &str = "unfinished-puzzles";

    fn description() -> Phrase {
        say!(file_unfinished_puzzles)
    }

    fn restored_with(self, backed_up: Self) -> Self {
        let opened_on_its_day = self.opened_on_its_day || backed_up.opened_on_its_day;
        Self { opened_on_its_day, ..if self.moves.is_empty() { backed_up } else { self } }
    }
}
