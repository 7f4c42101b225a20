//! The interface. Each screen describes itself anew on every frame, and [`render`] changes only what differs.

mod actions;
mod element;
mod icon;
mod render;
mod screens;
mod theme;
mod widgets;

use bevy::prelude::*;

pub(crate) use self::{actions::Action, theme::seat_colour};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((theme::plugin, render::plugin, actions::plugin, screens::plugin));
}
