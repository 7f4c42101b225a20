//! `unfinished-retries.ron`: how far the player has come in retrying a game's mistakes.

use halma_rules::Board;
use halma_text::{Phrase, say};
use serde::{Deserialize, Serialize};

use super::{analysis::Mistake, stepping::Review};
use crate::{game::Advice, services::unfinished::Bookmark};

/// How far the player has come in retrying one seat's mistakes.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct RetryBookmark {
    /// The mistakes, which are kept so that a reload need not wait for the analysis.
    pub(super) mistakes: Vec<StoredMistake>,
    /// The index of the mistake that is on the board.
    pub(super) index: usize,
    pub(super) hints: u8,
    /// The two ends of the move that is on the board.
    pub(super) tried: Option<String>,
}

/// A [`Mistake`] as a bookmark keeps it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct StoredMistake {
    /// The number of turns before the mistake.
    turns: usize,
    /// What the mistake lost, in moves.
    loss: f32,
    better: String,
}

impl Bookmark for RetryBookmark {
    const FILE: &str = "unfinished-retries";

    fn description() -> Phrase {
        say!(file_unfinished_retries)
    }
}

/// The key of a review's bookmark. The game need not be a saved one, so it goes by its length and last position.
pub(super) fn key(review: &Review) -> String {
    let (variant, last) = (review.whole.variant(), review.whole.position());
    format!("{variant}, seat {}, {} turns to {last}", review.reviewed_seat, review.length())
}

impl StoredMistake {
    pub(super) fn of(board: &Board, &Mistake { turns, loss, ref advice }: &Mistake) -> Self {
        Self { turns, loss, better: board.ends(advice.good) }
    }

    /// The mistake, or `None` if the reviewed seat cannot have made it in this game.
    pub(super) fn in_game(&self, review: &Review) -> Option<Mistake> {
        let played =
            review.whole.game().turns().get(self.turns).filter(|turn| turn.seat == review.reviewed_seat)?.mv;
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
