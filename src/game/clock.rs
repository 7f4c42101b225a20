//! The time that is left for a move at the open table, and lengths of time in words.

use std::time::Duration;

use bevy::prelude::*;
use halma_text::{Phrase, say};
use web_time::Instant;

use super::table::OpenTable;
use crate::{
    platform,
    services::{
        frames::Step,
        jobs::{Job, Jobs, finished},
    },
};

const MINUTE: u32 = 60;
const HOUR: u32 = 60 * MINUTE;
pub(crate) const DAY: u32 = 24 * HOUR;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SecondsLeft>().add_systems(Update, count_down.in_set(Step::React));
}

/// It changes only as often as its words do, and the game sleeps in between.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct SecondsLeft(pub(crate) Option<u32>);

fn count_down(
    (table, jobs): (Option<Res<OpenTable>>, Res<Jobs>),
    mut shown: ResMut<SecondsLeft>,
    mut alarm: Local<Option<Job<()>>>,
) {
    let deadline = table.and_then(|table| table.deadline.filter(|_| table.unsent.is_none()));
    let Some(left) =
        deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()).as_millis() as u64)
    else {
        *alarm = None;
        shown.set_if_neq(SecondsLeft(None));
        return;
    };
    let step = 1000 * u64::from(if left > 1000 * u64::from(HOUR) { MINUTE } else { 1 });
    let has_changed = shown.set_if_neq(SecondsLeft(Some((left.next_multiple_of(step) / 1000) as u32)));
    finished(&mut alarm);
    if left > 0 && (has_changed || alarm.is_none()) {
        *alarm = Some(jobs.run(platform::sleep(Duration::from_millis(left % step + 2))));
    }
}

pub(crate) fn left(seconds: u32) -> Phrase {
    match seconds {
        ..HOUR => {
            say!(clock_minutes, minutes = seconds / MINUTE, seconds = format!("{:02}", seconds % MINUTE))
        }
        HOUR..=DAY => say!(clock_hours, hours = seconds / HOUR, minutes = seconds % HOUR / MINUTE),
        _ => say!(clock_days, days = seconds / DAY, hours = seconds % DAY / HOUR),
    }
}

/// In the largest unit that gives it exactly.
pub(crate) fn length(seconds: u32) -> Phrase {
    match () {
        () if seconds.is_multiple_of(DAY) => say!(length_days, days = seconds / DAY),
        () if seconds.is_multiple_of(HOUR) => say!(length_hours, hours = seconds / HOUR),
        () if seconds.is_multiple_of(MINUTE) => say!(length_minutes, minutes = seconds / MINUTE),
        () => say!(length_seconds, seconds),
    }
}
