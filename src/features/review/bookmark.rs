//! `unfinished-retries.ron`: how far the player has come in retrying a game's mistakes.

use halma_rules::Board;
use halma_text::{Phrase, say};
use serde::{Deserialize, Serialize};

use super::{analysis::Mistake, stepping::Review};
use crate::{game::Advice, services::unfinished::Bookmark};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct RetryBookmark {
    /// So that a reload need not wait for the analysis.
    pub(super) mistakes: Vec<StoredMistake>,
    /// The place among them of the one that is set.
    pub(super) index: usize,
    pub(super) hints: u8,
    /// The two ends of the move that is on the board.
    pub(super) tried: Option<String>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct StoredMistake {
    /// How many came before it.
    turns: usize,
    /// In moves.
    loss: f32,
    better: String,
}

impl Bookmark for RetryBookmark {
    const FILE: &str = "unfinished-retries";
    const VERSION: u32 = 1;

    fn description() -> Phrase {
        say!(file_unfinished_retries)
    }
}

/// A game under review need not be a saved one, so it goes by its length and its last position.
pub(super) fn key(review: &Review) -> String {
    let (variant, last) = (review.whole.variant(), review.whole.position());
    format!("{variant}, seat {}, {} turns to {last}", review.reader, review.length())
}

impl StoredMistake {
    pub(super) fn of(board: &Board, &Mistake { turns, loss, ref advice }: &Mistake) -> Self {
        Self { turns, loss, better: board.ends(advice.good) }
    }

    /// None if it cannot be one of the reader's in this game.
    pub(super) fn in_game(&self, review: &Review) -> Option<Mistake> {
        let played =
            review.whole.game().turns().get(self.turns).filter(|turn| turn.seat == review.reader)?.mv;
        let before = &review.positions[self.turns];
        let better = review.whole.board().parse_ends(&self.better);
        let better = better.filter(|&better| before.moves().any(|legal| legal == better))?;
        Some(Mistake {
            turns: self.turns,
            loss: self.loss,
            advice: Advice::correction(before, played, better),
        })
    }
}
