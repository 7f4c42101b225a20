//! Boards and pieces as still pictures in a screen.

use bevy::prelude::*;
use halma_art::{Artwork, Figure, Still};
use halma_rules::{Colour, Position, Seat, Variant};

use crate::ui::{Element, element::picture};

pub(crate) fn seat_colour(colour: Colour) -> Color {
    Color::srgb_from_array(halma_art::tint(colour).map(|channel| f32::from(channel) / 255.0))
}

/// A marble or a man, as the game has.
pub(crate) fn piece(variant: Variant, seat: Seat, size: f32) -> Element {
    picture(Artwork::Piece(Figure::of(variant), variant.colour(seat), 0), size)
}

pub(crate) fn miniature(position: &Position, width: f32) -> Element {
    picture(Artwork::Still(Still::of(position)), width)
}
