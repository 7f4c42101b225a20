//! Boards and marbles as still pictures in a screen.

use bevy::prelude::*;
use halma_art::{Layout, Picture, Scene};
use halma_rules::{Colour, Position};

use crate::ui::{Element, element::picture};

pub(crate) fn seat_colour(colour: Colour) -> Color {
    Color::srgb_from_array(halma_art::tint(colour).map(|channel| f32::from(channel) / 255.0))
}

pub(crate) fn marble(colour: Colour, size: f32) -> Element {
    picture(Picture::Marble(colour, 0), size)
}

pub(crate) fn scene(position: &Position) -> Scene {
    let variant = position.variant();
    let army = |seat| position.pieces(seat).map(move |cell| (cell, variant.colour(seat)));
    Scene {
        layout: Layout::new(variant),
        pieces: variant.seats().flat_map(army).collect(),
        destinations: Vec::new(),
        route: Vec::new(),
        symbols: false,
        close_up: Vec::new(),
    }
}

pub(crate) fn miniature(position: &Position, width: f32) -> Element {
    picture(Picture::Scene(scene(position)), width)
}
