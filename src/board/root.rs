//! The entity that everything on the board hangs from, and the order in which it is stacked.

use bevy::{image::TRANSPARENT_IMAGE_HANDLE, prelude::*};

/// Scaled so that a cell is one unit.
#[derive(Component)]
pub(super) struct Board;

#[derive(Component)]
pub(super) struct Wood;

/// From the bottom up.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Depth {
    Wood,
    Trail,
    Coordinates,
    Shadow,
    Destination,
    Piece,
    Route,
    Airborne,
}

impl Depth {
    /// The art's y points down, and the world's up.
    pub(super) fn at(self, point: Vec2) -> Vec3 {
        vec3(point.x, -point.y, self as u8 as f32)
    }
}

/// A run condition: nothing is put on the board until it can be seen.
pub(super) fn wood_is_painted(wood: Query<&Sprite, With<Wood>>) -> bool {
    wood.iter().any(|wood| wood.image != TRANSPARENT_IMAGE_HANDLE)
}
