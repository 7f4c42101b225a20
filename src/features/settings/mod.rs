//! The settings, and the lists of languages and keys.

mod choice;
mod file;
mod form;
mod keys;
mod languages;
mod privacy;
mod setups;

use bevy::prelude::*;

use crate::ui::{AddViews, Dialog, Slot};

pub(crate) fn plugin(app: &mut App) {
    app.add_dialog(Dialog::SETTINGS, form::describe).add_dialog(Dialog::KEYS, keys::describe);
    app.add_dialog(privacy::PRIVACY, privacy::describe).fill_slot(Slot::LargeAndClear, form::offer);
    app.add_plugins((choice::plugin, file::plugin, languages::plugin));
}
