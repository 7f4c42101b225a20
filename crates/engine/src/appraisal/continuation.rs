//! How a game might go on after a move.

use std::sync::atomic::{AtomicBool, Ordering};

use halma_rules::{Game, Level, Move};

use crate::levels::analyse;
use crate::search::budget::Limits;

/// Each move takes this fraction of Expert's nodes.
const SEARCH_SHARE: u64 = 64;

/// Returns a likely line of play: `first`, then every seat's moves by a short search, until the mover has
/// moved three times (twice with more than three seats) or has finished, or the game ends. It is empty if
/// `first` is not legal, or `stop` was set.
pub fn continuation(game: &Game, first: Move, stop: &AtomicBool) -> Vec<Move> {
    let is_stopped = || stop.load(Ordering::Relaxed);
    let (mover, seats) = (game.position().turn(), game.position().seat_count());
    let later_turns = if seats > 3 { 1 } else { 2 };
    // Counting rounds ends the line even if the mover is skipped.
    let last = (game.position().round().saturating_add(later_turns), mover);
    // The round stops counting at its largest number, which a position's text can give.
    let most_moves = 1 + later_turns as usize * seats;
    let limits = Limits { nodes: Limits::in_game(game).nodes.map(|nodes| nodes / SEARCH_SHARE), depth: None };
    let (mut game, mut line, mut next) = (game.clone(), Vec::new(), Some(first));
    while let Some(mv) = next.filter(|&mv| game.play(mv).is_ok()) {
        line.push(mv);
        let position = game.position();
        if (position.round(), position.turn()) > last
            || line.len() == most_moves
            || position.has_finished(mover)
        {
            break;
        }
        next = analyse(&game, Level::EXPERT, 0, limits, &is_stopped, &mut |_| {}).map(|answer| answer.best);
    }
    if is_stopped() { Vec::new() } else { line }
}
