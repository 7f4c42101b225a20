//! Finds the way on from the moves that a player has made.

use halma_rules::{Move, Position, Seat};
use serde::{Deserialize, Serialize};

use crate::{
    make::{Grid, Search, after, bit},
    puzzle::{Puzzle, Verdict},
};

/// A move that leads to a solution, once all but the first `kept` of the player's moves are taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    pub kept: usize,
    pub next: Move,
}

/// The hint after `moves`, which keeps as many of them as any solution does. A solved puzzle has none.
///
/// It may search for a few tenths of a second.
pub fn hint(puzzle: &Puzzle, moves: &[Move]) -> Option<Hint> {
    let is_open = |&kept: &usize| puzzle.verdict(&moves[..kept]) == Verdict::Open;
    let mut latest_first =
        (0..=moves.len()).rev().filter(|_| puzzle.verdict(moves) != Verdict::Solved).filter(is_open);
    latest_first.find_map(|kept| Some(Hint { kept, next: way_on(puzzle, &moves[..kept])? }))
}

fn way_on(puzzle: &Puzzle, moves: &[Move]) -> Option<Move> {
    if let Some(known) = puzzle.known_move_after(moves) {
        return Some(known);
    }
    let mut position = puzzle.position().clone();
    moves.iter().try_for_each(|&mv| position.play(mv).map(drop)).ok()?;
    match puzzle.par() - moves.len() {
        1 => position.moves().find(|&mv| puzzle.verdict(&[moves, &[mv]].concat()) == Verdict::Solved),
        // No other aim leaves two moves after the first.
        left => way_home(&position, left as u32),
    }
}

fn way_home(position: &Position, moves: u32) -> Option<Move> {
    let grid = Grid::new(position.variant());
    let army = position.pieces(Seat::A).fold(0, |army, cell| army | bit(cell));
    let mut search = Search::exact(&grid);
    position.moves().find(|&mv| search.can_finish(after(army, mv), moves - 1))
}
