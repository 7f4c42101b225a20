//! Setting up a position, to analyse it, play it or send it.

mod bookmark;
mod choices;
mod draft;
mod editor;
mod flaws;
mod pasted;
mod screen;
mod uses;

use bevy::prelude::*;

pub(crate) use self::editor::{Editor, EditorCommand};
use crate::ui::{AddViews, Screen};

pub(crate) fn plugin(app: &mut App) {
    app.add_screen(Screen::Position, screen::describe).add_dialog(screen::MENU, screen::menu);
    app.add_dialog(choices::BOARD, choices::board).add_dialog(choices::TURN, choices::turn);
    app.add_plugins((editor::plugin, bookmark::plugin, uses::plugin));
}
