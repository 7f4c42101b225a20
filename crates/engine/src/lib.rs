//! The computer player.

use std::sync::atomic::{AtomicBool, Ordering};

use halma_rules::{Game, Level, Move};

/// Changes whenever any level would play another move.
pub const VERSION: &str = "0";

/// The move that gains most ground at once.
pub fn choose_move(game: &Game, _level: Level, seed: u64, stop: &AtomicBool) -> Option<Move> {
    if game.outcome().is_some() || stop.load(Ordering::Relaxed) {
        return None;
    }
    let position = game.position();
    let (board, seat) = (game.variant().board(), position.turn());
    let cost = |mv: &Move| {
        let army = || position.pieces(seat).map(|cell| if cell == mv.from { mv.to } else { cell });
        let open: Vec<_> =
            board.target(seat).iter().filter(|&&goal| army().all(|cell| cell != goal)).collect();
        let away = |cell| board.target(seat).iter().map(|&goal| board.distance(cell, goal)).sum::<u32>();
        let docking = |cell| open.iter().map(|&&goal| board.distance(cell, goal)).min().unwrap_or(0);
        let outside = army().filter(|cell| !board.target(seat).contains(cell));
        let total: u32 = army().map(away).sum::<u32>() + outside.map(|cell| 8 * docking(cell)).sum::<u32>();
        (total, (mv.to.index() as u64 ^ seed).wrapping_mul(0x9E37_79B9_7F4A_7C15))
    };
    position.moves().min_by_key(cost)
}
