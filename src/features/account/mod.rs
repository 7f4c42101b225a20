//! Signing in to the leaderboard and out of it. Every request is a job, so none holds up a frame.

mod files;
mod sign_in;
mod sign_out;
mod user;
mod views;

use bevy::prelude::*;

use crate::ui::{AddViews, Slot};

pub(crate) fn plugin(app: &mut App) {
    app.add_dialog(sign_in::DIALOG, views::sign_in).fill_slot(Slot::Account, views::account);
    app.add_plugins((user::plugin, sign_out::plugin, sign_in::plugin));
}
