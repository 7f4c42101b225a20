//! A game's summary, stepping through it with the coach's word on each turn, and retrying its mistakes.

mod analysis;
mod bookmark;
mod comment;
mod graph;
mod mistakes;
mod retry;
mod retry_screen;
mod screen;
mod stepping;
mod summary;

use bevy::prelude::*;

pub(crate) use self::{retry::Retry, stepping::Review};
use crate::{
    game::exercise,
    ui::{AddViews, Screen},
};

pub(crate) fn plugin(app: &mut App) {
    app.add_screen_of::<Review>(Screen::Review, screen::describe).add_dialog(screen::MENU, screen::menu);
    app.add_dialog(stepping::SUMMARY, summary::describe).add_dialog(screen::MOVES, screen::moves_sheet);
    app.add_plugins((stepping::plugin, analysis::plugin, comment::plugin, retry::plugin, summary::plugin));
    // A retry can only be resumed once its review has been.
    exercise::add::<Retry>(app, retry_screen::describe);
}
