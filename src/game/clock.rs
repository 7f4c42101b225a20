//! The time that is left for a move at the open table, the time since the last, and lengths of time in words.

use std::time::Duration;

use bevy::prelude::*;
use halma_text::{Phrase, say};
use web_time::Instant;

use super::table::{OpenTable, TableState};
use crate::{
    platform,
    services::{
        format,
        frames::Step,
        jobs::{Job, Jobs, finished},
    },
    ui::Screen,
};

const MINUTE: u32 = 60;
const HOUR: u32 = 60 * MINUTE;
pub(crate) const DAY: u32 = 24 * HOUR;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SecondsLeft>().init_resource::<Now>();
    app.add_systems(Update, (count_down, tell_time).in_set(Step::React));
}

/// The time in milliseconds since 1970. Where tables are shown, it changes each minute.
#[derive(Resource, Default)]
pub(crate) struct Now(pub(crate) u64);

fn tell_time(
    (table, screen, jobs): (Option<Res<OpenTable>>, Res<State<Screen>>, Res<Jobs>),
    mut now: ResMut<Now>,
    mut alarm: Local<Option<Job<()>>>,
) {
    finished(&mut alarm);
    if table.is_none() && !matches!(**screen, Screen::Games | Screen::Online) {
        *alarm = None;
    } else if alarm.is_none() || table.as_ref().is_some_and(|table| table.is_changed()) {
        now.0 = format::now();
        *alarm = Some(jobs.run(platform::sleep(Duration::from_mins(1))));
    }
}

/// How long ago the last move was made, in a slow game.
pub(crate) fn last_move(table: &TableState, now: &Now) -> Option<Phrase> {
    let moved_at = table.moved_at.filter(|_| table.is_slow() && table.unsent.mv.is_none())?;
    Some(match u32::try_from(now.0.saturating_sub(moved_at) / 1000).ok()? {
        ..MINUTE => say!(last_move_now),
        seconds @ MINUTE..HOUR => say!(last_move_minutes, minutes = seconds / MINUTE),
        seconds @ HOUR..DAY => say!(last_move_hours, hours = seconds / HOUR),
        seconds => say!(last_move_days, days = seconds / DAY),
    })
}

/// What is left of a person's time for their move, to the minute.
pub(crate) fn time_left(table: &TableState) -> Option<Phrase> {
    table.seats.get(table.turn?.index()).filter(|player| !player.away)?;
    let seconds = table.deadline?.saturating_duration_since(Instant::now()).as_secs();
    Some(match u32::try_from(seconds).ok()? {
        ..MINUTE => say!(time_left_seconds),
        seconds @ MINUTE..HOUR => say!(time_left, time = say!(length_minutes, minutes = seconds / MINUTE)),
        seconds => say!(time_left, time = left(seconds)),
    })
}

/// The seconds left for the move at the open table. It changes only as often as its words do, and the game
/// sleeps in between.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct SecondsLeft(pub(crate) Option<u32>);

fn count_down(
    (table, jobs): (Option<Res<OpenTable>>, Res<Jobs>),
    mut shown: ResMut<SecondsLeft>,
    mut alarm: Local<Option<Job<()>>>,
) {
    let deadline = table.and_then(|table| table.deadline.filter(|_| table.unsent.mv.is_none()));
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

/// The time that is left, as a clock shows it.
pub(crate) fn left(seconds: u32) -> Phrase {
    match seconds {
        ..HOUR => {
            say!(clock_minutes, minutes = seconds / MINUTE, seconds = format!("{:02}", seconds % MINUTE))
        }
        HOUR..=DAY => say!(clock_hours, hours = seconds / HOUR, minutes = seconds % HOUR / MINUTE),
        _ => say!(clock_days, days = seconds / DAY, hours = seconds % DAY / HOUR),
    }
}

/// A length of time in the largest unit that gives it exactly.
pub(crate) fn length(seconds: u32) -> Phrase {
    match () {
        () if seconds.is_multiple_of(DAY) => say!(length_days, days = seconds / DAY),
        () if seconds.is_multiple_of(HOUR) => say!(length_hours, hours = seconds / HOUR),
        () if seconds.is_multiple_of(MINUTE) => say!(length_minutes, minutes = seconds / MINUTE),
        () => say!(length_seconds, seconds),
    }
}
