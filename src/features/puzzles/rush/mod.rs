//! Rush: three minutes of puzzles that grow harder.

mod best;
mod bookmark;
mod clock;
mod entrance;
mod run;
mod screen;

use bevy::prelude::*;

pub(super) use self::entrance::{entrance, resumer};
pub(crate) use self::run::Rush;
use crate::game::exercise;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((best::plugin, run::plugin, clock::plugin));
    exercise::add::<Rush>(app, screen::describe);
}
