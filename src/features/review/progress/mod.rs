//! What the reviews of the player's own games add up to: a chart in Scores, and mistakes that come back as puzzles.

mod card;
mod chart;
mod counting;
mod due;
pub(super) mod file;
pub(super) mod reviews;
mod trend;

use bevy::prelude::*;

use crate::ui::{AddViews, Slot};

pub(super) fn plugin(app: &mut App) {
    app.fill_slot(Slot::MovesLost, card::describe).fill_slot(Slot::DueMistakes, due::describe);
    app.add_plugins((reviews::plugin, counting::plugin, card::plugin));
}
