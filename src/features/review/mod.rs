//! A game's summary, stepping through it with the coach's word on each turn, studying other moves, and retrying
//! its mistakes.

mod analysis;
mod best_list;
mod best_moves;
mod bookmark;
mod commands;
mod comment;
mod continuations;
mod editing;
mod graph;
mod judging;
mod keys;
mod list;
mod losses;
mod mistakes;
mod notes;
mod opening;
mod outline;
mod progress;
mod remark;
mod retry;
mod retry_judging;
mod retry_origin;
mod retry_screen;
mod screen;
mod silence;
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
    app.add_dialog(notes::NOTES, notes::describe);
    app.add_plugins((opening::plugin, commands::plugin, editing::plugin, judging::plugin, silence::plugin));
    app.add_plugins((analysis::plugin, best_moves::plugin, comment::plugin, retry::plugin, summary::plugin));
    app.add_plugins((retry_judging::plugin, progress::plugin));
    // A retry can only be resumed once its review has been.
    exercise::add::<Retry>(app, retry_screen::describe);
}
