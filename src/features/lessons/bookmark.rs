//! `unfinished-lessons.ron`: the moves in each lesson that is begun and not yet done.

use halma_text::{Phrase, say};
use serde::{Deserialize, Serialize};

use crate::services::unfinished::Bookmark;

/// How far the player has come with a lesson. Its key is the lesson's id.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct LessonBookmark {
    /// The two ends of each move, with the moves that a task only asked the player to try.
    pub(super) moves: Vec<String>,
}

impl Bookmark for LessonBookmark {
    const FILE: &str = "unfinished-lessons";

    fn description() -> Phrase {
        say!(file_unfinished_lessons)
    }
}
