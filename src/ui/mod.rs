//! The interface. Each screen describes itself anew on every frame, and [`render`] changes only what differs.

mod access;
mod actions;
mod contents;
mod element;
mod icon;
mod navigator;
mod render;
mod screens;
mod theme;
mod widgets;

use bevy::prelude::*;

pub(crate) use self::{
    actions::Action,
    contents::{Contents, Item},
    navigator::Dialog,
    theme::{Face, Fonts, seat_colour},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        theme::plugin,
        render::plugin,
        actions::plugin,
        navigator::plugin,
        access::plugin,
        screens::plugin,
    ));
}
