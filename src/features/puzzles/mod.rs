//! The daily puzzle with its streak, the course of puzzles, and Rush.

mod bookmark;
mod calendar;
mod course;
mod daily;
mod id;
mod onward;
mod open_puzzle;
mod progress;
mod puzzle_game;
mod rush;
mod screen;
mod stars;

use bevy::prelude::*;
use halma_text::say;

pub(crate) use self::{open_puzzle::OpenPuzzle, rush::Rush};
use crate::{
    game::exercise,
    ui::{
        AddViews, Element, Screen, Slot, View,
        element::column,
        pages::{titled_page, top_bar},
    },
};

pub(crate) fn plugin(app: &mut App) {
    app.add_screen(Screen::Puzzles, list).fill_slot(Slot::Puzzles, daily::entrance_line);
    app.add_plugins((calendar::plugin, progress::plugin, open_puzzle::plugin, rush::plugin));
    exercise::add::<OpenPuzzle>(app, screen::describe);
}

fn list(view: &View) -> Element {
    let content = column(20.0)
        .child(daily::describe(view))
        .children(view.slot(Slot::DueMistakes))
        .children([rush::entrance(view), course::describe(view)]);
    titled_page(view.viewport(), top_bar(say!(puzzles)), content)
}
