//! Recognises a position that has been turned or mirrored, with each army in the colour of its new corner.

use bevy::prelude::*;
use halma_rules::{Cell, Lattice, Position, Variant};

/// A piece's place and the corner that it makes for, both from the middle of the board.
type Piece = [IVec2; 2];

/// A position's pieces, in each way that the board can lie.
pub(super) struct Likeness {
    board: Variant,
    images: Vec<Vec<Piece>>,
}

impl Likeness {
    pub(super) fn of(position: &Position) -> Self {
        let (turns, turn): (usize, fn(IVec2) -> IVec2) = match position.variant().lattice() {
            Lattice::Square => (4, IVec2::perp),
            Lattice::Hex => (6, |IVec2 { x, y }| ivec2(x - 3 * y, x + y) / 2),
        };
        let image = |pieces: &Vec<Piece>, map: fn(IVec2) -> IVec2| -> Vec<Piece> {
            pieces.iter().map(|piece| piece.map(map)).collect()
        };
        let turned = std::iter::successors(Some(pieces(position)), |pieces| Some(image(pieces, turn)));
        let images = turned.take(turns).flat_map(|pieces| [image(&pieces, |at| at.with_x(-at.x)), pieces]);
        Self { board: position.variant().solo_board(), images: images.collect() }
    }

    /// Whether at most one piece has been moved, added or removed.
    pub(super) fn is_within_a_move_of(&self, other: &Position) -> bool {
        if other.variant().solo_board() != self.board {
            return false;
        }
        let other = pieces(other);
        let lacks_two = |all: &[Piece], wanted: &[Piece]| {
            wanted.iter().filter(|piece| !all.contains(piece)).nth(1).is_some()
        };
        self.images.iter().any(|image| !lacks_two(image, &other) && !lacks_two(&other, image))
    }
}

fn pieces(position: &Position) -> Vec<Piece> {
    let (board, last) = (position.board(), position.board().row_count() as i32 - 1);
    let place = |cell: Cell| match position.variant().lattice() {
        Lattice::Square => 2 * IVec2::from(board.xy(cell)) - last,
        Lattice::Hex => IVec2::from(board.xy(cell)) - ivec2(0, last / 2),
    };
    let corners = position.variant().seats().filter_map(|seat| Some((seat, place(board.far_corner(seat)?))));
    corners.flat_map(|(seat, corner)| position.pieces(seat).map(move |cell| [place(cell), corner])).collect()
}
