//! The settings and the list of keys.

mod file;
mod form;
mod keys;
mod setups;

use bevy::prelude::*;

use crate::ui::{AddViews, Dialog};

pub(crate) fn plugin(app: &mut App) {
    app.add_dialog(Dialog::SETTINGS, form::describe).add_dialog(Dialog::KEYS, keys::describe);
    app.add_plugins((file::plugin, form::plugin));
}
