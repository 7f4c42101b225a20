//! The entity that everything on the board hangs from, and the order in which it is stacked.

use bevy::{image::TRANSPARENT_IMAGE_HANDLE, prelude::*};
use halma_art::Artwork;

use crate::services::pictures::Painted;

/// The parent of all that is on the board. It is scaled to the units of the board's picture.
#[derive(Component)]
pub(super) struct BoardRoot;

/// The picture of the board as it faces now. There is none while it turns.
#[derive(Component)]
pub(super) struct Wood;

/// The layers of the board's picture, from the bottom up.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Depth {
    Wood,
    Light,
    Coordinates,
    Shadow,
    Print,
    Destination,
    Piece,
    Route,
    Paper,
    Words,
    Airborne,
    Spark,
}

impl Depth {
    /// Where a point of the picture is in the world, on this layer. The art's y points down, and the world's
    /// up.
    pub(super) fn at(self, point: Vec2) -> Vec3 {
        vec3(point.x, -point.y, self as u8 as f32)
    }

    /// How far into its layer a thing is that stands at this y of the board. The nearer is in front.
    pub(super) fn among_pieces(y: f32) -> f32 {
        (0.5 + y / 40.0).clamp(0.01, 0.99)
    }

    pub(super) fn place(self, point: Vec2, scale: Vec2) -> Transform {
        Transform::from_translation(self.at(point)).with_scale(scale.extend(1.0))
    }
}

pub(super) fn sprite_of(artwork: Artwork, color: Color) -> (Sprite, Painted) {
    (Sprite { color, custom_size: Some(artwork.frame().size), ..default() }, Painted(artwork))
}

/// A run condition: nothing is put on the board until it can be seen.
pub(super) fn wood_is_painted(wood: Query<&Sprite, With<Wood>>) -> bool {
    wood.iter().any(|wood| wood.image != TRANSPARENT_IMAGE_HANDLE)
}
