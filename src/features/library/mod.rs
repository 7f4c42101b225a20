//! The player's games: saving them, listing them, and moving them in and out as files and links.

mod file;
mod opening;
mod saved;
mod screen;
mod transfers;

use bevy::prelude::*;

use crate::ui::{AddViews, Screen, Slot};

pub(crate) fn plugin(app: &mut App) {
    app.add_screen(Screen::Games, screen::describe).fill_slot(Slot::Continue, screen::continue_bar);
    app.add_plugins((saved::plugin, opening::plugin, transfers::plugin, screen::plugin));
}
