//! Stepping through a game, with the engine's word on each turn.

mod analysis;
mod graph;
mod mistakes;
mod screen;
mod stepping;

use bevy::prelude::*;

pub(crate) use self::stepping::Review;
use crate::ui::{AddViews, Screen};

pub(crate) fn plugin(app: &mut App) {
    app.add_screen_of::<Review>(Screen::Review, screen::describe).add_dialog(screen::MENU, screen::menu);
    app.add_plugins((stepping::plugin, analysis::plugin));
}
