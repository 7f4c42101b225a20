//! The first screen: go on with a game, or choose which to play.

mod demo;
mod layout;

use bevy::prelude::*;

use crate::ui::{AddViews, Screen};

pub(crate) fn plugin(app: &mut App) {
    app.add_screen(Screen::Title, layout::describe).add_plugins(demo::plugin);
}
