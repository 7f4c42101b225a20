//! Judging turns, for reviews and hints. `docs/coach.md` explains the method.

mod best_moves;
mod continuation;
mod forecast;
mod loss;

use std::sync::atomic::{AtomicBool, Ordering};

use halma_rules::{Game, Level, Move};

pub use best_moves::{BestMoves, Candidate, best_moves};
pub use continuation::continuation;
pub use forecast::forecast;
use loss::improvement;
pub use loss::{SMALLEST_MISTAKE, TURNS_OF_CONTEXT, last_turns};

use crate::levels::analyse;
use crate::search::budget::Limits;

/// With three seats or more a hint takes this fraction of Expert's nodes, as the rest adds little to one move.
const CROWD_HINT_SHARE: u64 = 5;

/// How a game stands, and how good its last turn was. Amounts are in hundredths of a move.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Appraisal {
    /// An estimate of the moves that each seat still needs, which is 0 once its target is filled.
    pub to_go: Vec<u32>,
    /// The move that Expert prefers to the last one, unless that was as good.
    pub better: Option<Move>,
    /// How much worse than `better` the last move was.
    pub loss: u32,
}

impl Appraisal {
    /// The better move, if the played one lost enough to be called a mistake.
    pub fn correction(&self) -> Option<Move> {
        self.better.filter(|_| self.loss >= SMALLEST_MISTAKE)
    }
}

/// Judges the last turn of `game`, the same way on every platform. It is `None` only if `stop` was set.
/// Only the last 200 turns matter.
///
/// ```
/// use std::sync::atomic::AtomicBool;
///
/// use halma_rules::{Game, Position, Variant};
///
/// let game = Game::new(Position::start(Variant::Star3));
/// let appraisal = halma_engine::appraise(&game, &AtomicBool::new(false)).unwrap();
/// assert_eq!((appraisal.to_go.len(), appraisal.better, appraisal.loss), (3, None, 0));
/// ```
pub fn appraise(game: &Game, stop: &AtomicBool) -> Option<Appraisal> {
    let is_stopped = || stop.load(Ordering::Relaxed);
    let (better, loss) = improvement(game, &is_stopped).unzip();
    (!is_stopped()).then(|| Appraisal { to_go: forecast(game.position()), better, loss: loss.unwrap_or(0) })
}

/// The move to advise: Expert's, or if [`appraise`] would call that a mistake, the one that it prefers.
/// So a review never blames it. It is `None` if the game is over, or if `stop` was set.
pub fn hint(game: &Game, seed: u64, stop: &AtomicBool) -> Option<Move> {
    let share = if game.position().seat_count() > 2 { CROWD_HINT_SHARE } else { 1 };
    let limits = Limits { nodes: Limits::in_game(game).nodes.map(|nodes| nodes / share), depth: None };
    let experts =
        analyse(game, Level::EXPERT, seed, limits, &|| stop.load(Ordering::Relaxed), &mut |_| {})?.best;
    let mut after = game.clone();
    after.play(experts).ok()?;
    appraise(&after, stop)?.correction().or(Some(experts))
}
