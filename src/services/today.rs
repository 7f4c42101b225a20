//! The player's own day.

use bevy::prelude::*;
use chrono::NaiveDate;

use crate::platform;

/// Where the date comes from.
#[derive(Resource)]
pub(crate) struct Today(pub(crate) fn() -> NaiveDate);

impl Default for Today {
    fn default() -> Self {
        Self(platform::today)
    }
}
