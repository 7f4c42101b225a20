//! The board on screen. It knows no game: it is given a [`BoardModel`] and [`Cue`]s, and reports [`Attempt`]s.

mod animation;
mod arranging;
mod bubble;
mod coordinates;
mod cursor;
mod decals;
pub(crate) mod diagram;
mod editing;
mod effects;
mod figures;
mod flight;
mod gain;
mod glide;
mod hurry;
mod leaving;
mod marks;
mod model;
pub(crate) mod notes;
mod out_of_view;
pub(crate) mod panel;
mod paths;
mod picking;
mod pieces;
pub(crate) mod plates;
mod pose;
mod room;
mod root;
mod rotated_wood;
mod selection;
mod spawning;
mod spots;
mod turning;
mod view;

use bevy::prelude::*;

pub(crate) use self::{
    bubble::TipWords,
    cursor::Cursor,
    figures::MoveFigure,
    flight::Flight,
    model::{Annotations, AtRest, Attempt, BoardModel, Cue, Handling, Mover, Route, Tip},
    pose::{Piece, Pose},
    room::PanelSpace,
    selection::Selection,
    spawning::clear,
    view::BoardView,
};

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Attempt>().add_message::<Cue>().init_resource::<AtRest>();
    app.add_plugins((spawning::plugin, pieces::plugin, view::plugin, selection::plugin, cursor::plugin));
    app.add_plugins((
        animation::plugin,
        bubble::plugin,
        decals::plugin,
        editing::plugin,
        hurry::plugin,
        marks::plugin,
        effects::plugin,
        coordinates::plugin,
        figures::plugin,
        glide::plugin,
        out_of_view::plugin,
        panel::plugin,
        spots::plugin,
    ));
}
