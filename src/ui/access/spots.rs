//! What a screen reader finds on the canvas, which only whoever draws there knows.

use bevy::prelude::*;
use halma_text::Phrase;

/// The things on the canvas, in the order in which they are read.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Spots {
    pub(crate) all: Vec<Spot>,
    /// The number of the one that the keyboard is on.
    pub(crate) focused: Option<usize>,
}

#[derive(PartialEq)]
pub(crate) struct Spot {
    /// It stays the same when the order changes.
    pub(crate) number: usize,
    pub(crate) name: Phrase,
    /// In the window's logical pixels.
    pub(crate) bounds: Rect,
    /// Whether it is chosen, if it can be.
    pub(crate) chosen: Option<bool>,
}

/// A screen reader has gone to the spot with this number, or has pressed it.
#[derive(Message, Clone, Copy)]
pub(crate) struct SpotRequest {
    pub(crate) number: usize,
    pub(crate) is_pressed: bool,
}
