//! One file for each screen.

mod dialogs;
mod ending;
mod games;
mod help;
mod help_pages;
mod hud;
mod keys;
mod leaderboard;
mod lessons;
mod menu;
mod notice;
mod scores;
mod settings;
mod setup;
mod sign_in;
mod title;

use bevy::prelude::*;

use super::render::Describe;
use crate::Screen;

pub(super) fn plugin(app: &mut App) {
    let screens = (
        title::describe.run_if(in_state(Screen::Title)),
        setup::describe.run_if(in_state(Screen::Setup)),
        hud::describe.run_if(in_state(Screen::Board)),
        help::describe.run_if(in_state(Screen::Help)),
        lessons::describe.run_if(in_state(Screen::Lessons)),
        games::describe.run_if(in_state(Screen::Games)),
        scores::describe.run_if(in_state(Screen::Scores)),
        dialogs::describe,
        notice::describe,
    );
    app.add_systems(Update, screens.in_set(Describe));
}
