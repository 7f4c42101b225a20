//! *Share as a picture*: a position as a PNG, or a game as a GIF.

mod making;
mod sending;
mod sheet;

use bevy::prelude::*;

use crate::{game::PICTURE, ui::AddViews};

pub(crate) fn plugin(app: &mut App) {
    app.add_dialog(PICTURE, sheet::describe).add_plugins((making::plugin, sending::plugin));
}
