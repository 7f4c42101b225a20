//! Finds the way on from the moves that a player has made.

use halma_rules::{Move, Position};
use serde::{Deserialize, Serialize};

use crate::{
    make::{Greed, Grid, Search, after, army_of},
    puzzle::{Aim, Puzzle, Verdict},
};

/// The nodes that a hint past par may take to find the shortest way.
const BUDGET: u32 = 100_000;

/// A move that leads to a solution, once all but the first `kept` of the player's moves are taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    pub kept: usize,
    pub next: Move,
}

/// The hint after `moves`. It keeps as many of them as any perfect solution does, but a `Home` puzzle whose par is
/// spent goes on from where it stands. A solved puzzle has none.
///
/// It may search for a few tenths of a second.
pub fn hint(puzzle: &Puzzle, moves: &[Move]) -> Option<Hint> {
    match puzzle.verdict(moves) {
        Verdict::Solved { .. } => None,
        Verdict::Open if moves.len() >= puzzle.par() => {
            Some(Hint { kept: moves.len(), next: way_past_par(&position_after(puzzle, moves)?)? })
        }
        _ => (0..=moves.len().min(puzzle.par() - 1))
            .rev()
            .find_map(|kept| Some(Hint { kept, next: way_on(puzzle, &moves[..kept])? })),
    }
}

/// Whether the puzzle is solved perfectly after `moves`, or still can be. With few moves left, this is quick.
pub fn keeps_par(puzzle: &Puzzle, moves: &[Move]) -> bool {
    match puzzle.verdict(moves) {
        Verdict::Open => moves.len() < puzzle.par() && way_on(puzzle, moves).is_some(),
        verdict => verdict == Verdict::PERFECT,
    }
}

fn position_after(puzzle: &Puzzle, moves: &[Move]) -> Option<Position> {
    let mut position = puzzle.position().clone();
    moves.iter().try_for_each(|&mv| position.play(mv).map(drop)).ok()?;
    Some(position)
}

/// The next move of a perfect solution, after fewer than par moves.
fn way_on(puzzle: &Puzzle, moves: &[Move]) -> Option<Move> {
    if let Some(known) = puzzle.known_move_after(moves) {
        return Some(known);
    }
    let position = position_after(puzzle, moves)?;
    if puzzle.aim() != Aim::Home {
        return position.moves().find(|&mv| puzzle.verdict(&[moves, &[mv]].concat()) == Verdict::PERFECT);
    }
    let grid = Grid::new(position.variant());
    way_home(&position, &mut Search::exact(&grid), (puzzle.par() - moves.len()) as u32)
}

/// The first move of the shortest way home. While that is too long to find, it is a move that brings it nearer.
fn way_past_par(position: &Position) -> Option<Move> {
    let grid = Grid::new(position.variant());
    let mut search = Search::exact(&grid).within(BUDGET);
    let shortest = (1..=20).find_map(|moves| way_home(position, &mut search, moves));
    shortest.or_else(|| Greed::new(&grid).closing_up(army_of(position)))
}

fn way_home(position: &Position, search: &mut Search, moves: u32) -> Option<Move> {
    let army = army_of(position);
    position.moves().find(|&mv| search.can_finish(after(army, mv), moves - 1))
}
