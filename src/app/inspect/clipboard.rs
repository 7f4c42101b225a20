//! Pasting, where there is no clipboard.

use bevy::prelude::*;

use crate::features::position::EditorCommand;

/// Gives the screen that sets up a position this text, as if it had come from the clipboard.
pub fn paste_position(world: &mut World, text: &str) {
    world.write_message(EditorCommand::Read(text.to_owned()));
}
