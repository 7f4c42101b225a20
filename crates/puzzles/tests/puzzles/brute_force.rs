//! Brute force that shares nothing with the search that makes puzzles.

use std::collections::HashSet;

use halma_rules::{Cell, Lattice, Move, Position, Seat};

pub fn after(position: &Position, mv: Move) -> Position {
    let mut position = position.clone();
    position.play(mv).unwrap();
    position
}

pub fn hops(position: &Position, mv: Move) -> usize {
    position.move_text(mv).matches(':').count()
}

pub fn rows_gained(position: &Position, mv: Move) -> i32 {
    let ((x, y), (u, v)) = (position.board().xy(mv.from), position.board().xy(mv.to));
    match position.variant().lattice() {
        Lattice::Hex => y - v,
        Lattice::Square => u + v - x - y,
    }
}

/// The moves that gain most rows, and those that come most steps nearer to the target's tip.
pub fn greedy_moves(position: &Position) -> Vec<Move> {
    let board = position.board();
    let tip = board
        .cell(match position.variant().lattice() {
            Lattice::Hex => "a1",
            Lattice::Square => "h8",
        })
        .unwrap();
    let steps_gained = |mv: Move| board.distance(mv.from, tip) as i32 - board.distance(mv.to, tip) as i32;
    let best = |gain: &dyn Fn(Move) -> i32| {
        let most = position.moves().map(gain).max();
        position.moves().filter(|&mv| Some(gain(mv)) == most).collect::<Vec<_>>()
    };
    [best(&|mv| rows_gained(position, mv)), best(&steps_gained)].concat()
}

/// A search that knows only that each piece outside the target needs a move.
#[derive(Default)]
pub struct BruteForce {
    /// Each position looked at, with the moves that were left.
    pub tried: HashSet<(Vec<Cell>, usize)>,
}

impl BruteForce {
    pub fn can_finish(&mut self, position: &Position, moves: usize) -> bool {
        let is_outside = |cell| usize::from(!position.board().target(Seat::A).contains(&cell));
        let outside: usize = position.pieces(Seat::A).map(is_outside).sum();
        let key = (position.pieces(Seat::A).collect(), moves);
        if outside == 0 || self.tried.contains(&key) {
            return outside == 0;
        }
        let mut hopeful =
            position.moves().filter(|mv| outside + is_outside(mv.to) - is_outside(mv.from) < moves);
        hopeful.any(|mv| self.can_finish(&after(position, mv), moves - 1)) || !self.tried.insert(key)
    }

    /// The first moves after which par is within reach.
    pub fn keys(&mut self, position: &Position, par: usize) -> Vec<Move> {
        position.moves().filter(|&mv| self.can_finish(&after(position, mv), par - 1)).collect()
    }
}
