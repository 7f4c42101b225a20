//! `unfinished-retries.ron`: how far the player has come in retrying a game's mistakes.

use halma_rules::{Board, Game, Seat};
use halma_text::{Phrase, say};
use serde::{Deserialize, Serialize};

use super::{analysis::Mistake, progress::file::KeptMistake, stepping::Review};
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

    /// A kept mistake, whose game begins with it.
    pub(super) fn first_of(kept: &KeptMistake) -> Self {
        Self { turns: 0, loss: kept.loss, better: kept.better.clone() }
    }

    /// The mistake, or `None` if the seat cannot have made it in this game.
    pub(super) fn in_game(&self, game: &Game, seat: Seat) -> Option<Mistake> {
        let played = game.turns().get(self.turns).filter(|turn| turn.seat == seat)?.mv;
        let before = game.position_before(self.turns)?;
        let advice = Advice::correction(&before, played, before.parse_move(&self.better).ok()?);
        Some(Mistake { turns: self.turns, loss: self.loss, advice })
    }
}
