//! Turns the mouse, fingers and keys into actions and requests.
//!
//! It replays the window's events in order, where Bevy's picking looks once a frame, so that no tap is lost in a
//! slow frame.

mod cursor;
mod focus;
mod gestures;
mod keys;
mod routing;
mod scrolling;
mod selection;

use bevy::prelude::*;

pub(crate) use self::{
    cursor::Cursor,
    focus::Focus,
    routing::{Pointing, Slider, SliderKind, Surfaces, Touchable},
    selection::{Refused, Selection},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((gestures::plugin, routing::plugin, scrolling::plugin, selection::plugin, keys::plugin));
    app.add_plugins((focus::plugin, cursor::plugin));
}
