//! Choosing a move: what all levels share, then each level's own judgement.

mod expert;
mod plain;

use std::sync::atomic::{AtomicBool, Ordering};

use halma_rules::{Game, Level, Move, Outcome, Position, Seat};

use crate::manners;
use crate::random::{Random, mix};
use crate::search::budget::{Budget, Limits, Progress};
use crate::situation::Situation;

/// The computer's move: the same for the same game, level and seed, on every platform.
///
/// It is `None` if the game is over, or if `stop` was set, which another thread may do at any time.
///
/// ```
/// use std::sync::atomic::AtomicBool;
///
/// use halma_engine::choose_move;
/// use halma_rules::{Game, Level, Position, Variant};
///
/// let mut game = Game::new(Position::start(Variant::Star2));
/// let mv = choose_move(&game, Level::Normal, 42, &AtomicBool::new(false)).unwrap();
/// assert_eq!(game.play(mv), Ok(()));
/// ```
pub fn choose_move(game: &Game, level: Level, seed: u64, stop: &AtomicBool) -> Option<Move> {
    let is_stopped = || stop.load(Ordering::Relaxed);
    let answer = analyse(game, level, seed, Limits::in_game(game), &is_stopped, &mut |_| {})?;
    (!is_stopped()).then_some(answer.best)
}

impl Limits {
    /// The limits that [`choose_move`] plays with.
    pub fn in_game(game: &Game) -> Limits {
        Limits { nodes: Some(expert::nodes(game.ruleset())), depth: None }
    }
}

/// The result of [`analyse`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answer {
    pub best: Move,
    pub nodes: u64,
}

/// Like [`choose_move`], but with other limits for Expert, and a `report` after each pass of its search.
///
/// Once `stop` returns true it answers with the best move so far. It is `None` only if the game is over.
pub fn analyse(
    game: &Game,
    level: Level,
    seed: u64,
    limits: Limits,
    stop: &dyn Fn() -> bool,
    report: &mut dyn FnMut(Progress),
) -> Option<Answer> {
    let mut situation = Situation::new(game)?;
    if let Some(best) = winning_move(game, &situation) {
        return Some(Answer { best, nodes: 1 });
    }
    manners::narrow(&mut situation, level);
    let turn = u64::from(situation.round) << 8 | situation.seat as u64;
    let random = &mut Random::new(situation.occupied().hash(mix(seed) ^ turn));
    let budget = &mut Budget::new(limits, stop, report);
    let finisher =
        situation.goal.finisher(situation.grid, situation.army(), situation.occupied(), &situation.choices);
    let ply = match level {
        _ if situation.is_waiting() || situation.choices.len() == 1 => None,
        _ if finisher.is_some() => finisher,
        Level::Easy => plain::easy(&situation, random),
        Level::Normal => plain::normal(&situation, random),
        Level::Expert => expert::choose(&situation, random, budget),
    };
    let ply = ply.or_else(|| plain::greedy(&situation, random))?;
    Some(Answer { best: situation.grid.to_move(ply), nodes: budget.nodes().max(1) })
}

/// Whether the seat has won, or finished.
pub fn is_through(position: &Position, seat: Seat) -> bool {
    position.has_finished(seat) || position.outcome().and_then(Outcome::winner) == Some(seat)
}

/// A move that wins or finishes at once by the rules themselves.
fn winning_move(game: &Game, situation: &Situation) -> Option<Move> {
    let position = game.position();
    let wins = |&mv: &Move| {
        let mut after = position.clone();
        after.play(mv).is_ok() && is_through(&after, position.turn())
    };
    situation.choices.iter().map(|&ply| situation.grid.to_move(ply)).find(wins)
}
