//! The day that the puzzles take for today.

use bevy::prelude::*;
use chrono::NaiveDate;

use crate::services::today::Today;

/// Replaces the calendar by which the daily puzzle is chosen and mistakes come back.
pub fn choose_today(world: &mut World, today: fn() -> NaiveDate) {
    world.insert_resource(Today(today));
}
