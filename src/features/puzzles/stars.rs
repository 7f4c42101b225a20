//! A puzzle's stars, as a picture and in words.

use bevy::prelude::*;
use halma_art::Artwork;
use halma_puzzles::MOST_STARS;
use halma_text::{Phrase, say};

use crate::ui::{
    Element,
    element::{column, label, picture},
    theme::{BODY, RADIUS, TAP, Tone},
};

pub(super) fn in_words(stars: u8) -> Option<Phrase> {
    (stars > 0).then(|| say!(puzzle_stars, stars))
}

/// The stars as characters, for a line that leaves the game.
pub(super) fn as_text(stars: u8) -> Phrase {
    Phrase::verbatim((0..MOST_STARS).map(|place| if place < stars { '★' } else { '☆' }).collect::<String>())
}

pub(super) fn in_a_row(stars: u8, width: f32) -> Element {
    picture(Artwork::Stars(stars), width)
}

/// A puzzle's tile in the course or the calendar: its number, over any stars.
pub(super) fn tile(number: impl ToString, stars: u8, fill: Tone) -> Element {
    let face = column(0.0).centred().height(px(TAP)).fill(fill, RADIUS);
    face.child(label(Phrase::verbatim(number), BODY).bold())
        .children((stars > 0).then(|| in_a_row(stars, 36.0)))
}

/// A tile's name for a screen reader.
pub(super) fn tile_name(name: Phrase, stars: u8) -> Phrase {
    let state = say!(puzzle_state, name, solved = stars > 0);
    Phrase::commas([state.clone()].into_iter().chain(in_words(stars))).unwrap_or(state)
}
