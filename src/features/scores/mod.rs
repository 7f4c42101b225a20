//! Ranked results: the points and ratings on this device, sending wins to the server, and its leaderboard.

mod account_points;
mod delivery;
mod file;
mod leaderboard;
mod owners;
mod points;
mod rating;
mod reconcile;
mod results;
mod screen;
mod standings;

use bevy::prelude::*;

use crate::ui::{AddViews, Screen, Slot};

pub(crate) fn plugin(app: &mut App) {
    app.add_screen(Screen::Scores, screen::describe).fill_slot(Slot::Points, points::describe);
    app.add_plugins((results::plugin, owners::plugin, delivery::plugin, standings::plugin, points::plugin));
    app.add_plugins(rating::plugin);
}
