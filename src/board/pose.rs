//! Which piece an entity shows, and where it is at this moment.

use bevy::prelude::*;
use halma_rules::{Cell, Seat};

/// A piece on the board.
#[derive(Component)]
pub(crate) struct Piece {
    pub(crate) seat: Seat,
    /// The cell that the piece stands on, or is on its way to.
    pub(crate) cell: Cell,
}

/// Marks a piece whose seat has finished, so that it is no longer one of the model's pieces.
#[derive(Component)]
pub(super) struct Leaving;

/// Where a piece is drawn at this moment. Lengths are in cells.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pose {
    pub(crate) at: Vec2,
    pub(crate) height: f32,
    pub(crate) opacity: f32,
}

impl Pose {
    pub(crate) fn above(at: Vec2, height: f32) -> Self {
        Self { at, height, opacity: 1.0 }
    }

    pub(crate) fn resting(at: Vec2) -> Self {
        Self::above(at, 0.0)
    }
}

/// What the player's hand is doing with a piece.
#[derive(Component, Clone, Copy, PartialEq)]
pub(super) enum Hold {
    None,
    Lifted,
    Carried,
}
