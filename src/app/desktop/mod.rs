//! What the desktop's launcher adds to the game: a window that keeps its size, and word of any failure.

mod window_size;

use bevy::prelude::*;

pub use self::window_size::remember_window_size;
use super::{launch::Launch, wiring::windowed_app};
use crate::platform::{self, crash, message_box};
pub use crate::platform::{message_box::act_as_message_box, terminal::join_terminal};

/// Opens the game's window and plays until it is closed.
pub fn run(launch: Launch) -> AppExit {
    watch_for_crashes(&launch);
    windowed_app(launch).add_plugins((crash::plugin, remember_window_size)).run()
}

/// From now on, writes any panic to a log in the data folder, and tells the player.
pub fn watch_for_crashes(launch: &Launch) {
    crash::watch(platform::data_folder(launch.data_dir.clone()));
}

/// Says why the game does not start, in a terminal or else in a box.
pub fn report_bad_arguments(reason: &str) {
    message_box::tell(reason, platform::shown_language());
}
