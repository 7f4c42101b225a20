//! How far forward a move goes, which orders the pieces and their moves for whoever cannot see them.

use halma_rules::{Board, Cell, Lattice, Move, Seat, Variant};

use super::model::BoardModel;

/// How much nearer a move takes a piece to the far corner of its target: in rows, or in files and ranks.
pub(super) fn gain(variant: Variant, seat: Seat, mv: Move) -> i32 {
    let board = Board::of(variant);
    let apart = |one: Cell, other: Cell| {
        let ((x, y), (other_x, other_y)) = (board.xy(one), board.xy(other));
        if variant.lattice() == Lattice::Hex {
            board.distance(one, other) as i32
        } else {
            (x - other_x).abs() + (y - other_y).abs()
        }
    };
    let corner = board.far_corner(seat).unwrap_or(mv.to);
    apart(mv.from, corner) - apart(mv.to, corner)
}

pub(super) fn best_gain(model: &BoardModel, seat: Seat, from: Cell) -> i32 {
    model.destinations(from).map(|to| gain(model.layout.variant, seat, Move { from, to })).max().unwrap_or(0)
}
