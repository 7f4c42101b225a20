//! The player's games: saving them, listing them, and moving them in and out as files and links.

mod by_link;
mod file;
mod filter;
mod guarding;
mod merging;
mod opening;
mod reviewing;
mod saved;
mod screen;
mod studies;
mod tally;
mod transfers;

use bevy::prelude::*;

use crate::{
    services::backup,
    ui::{AddViews, Screen, Slot},
};

pub(crate) fn plugin(app: &mut App) {
    app.add_screen(Screen::Games, screen::describe).fill_slot(Slot::Continue, screen::continue_bar);
    app.fill_slot(Slot::Tally, tally::describe);
    app.add_plugins(reviewing::plugin);
    backup::include::<file::GameFile>(app, file::PREFIX, merging::merge);
    app.add_plugins((saved::plugin, guarding::plugin, opening::plugin, transfers::plugin, filter::plugin));
}
