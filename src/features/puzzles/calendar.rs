//! The player's own day, how long it still lasts, and which past weeks are on show.

use std::time::Duration;

use bevy::prelude::*;
use chrono::{Datelike, Days, NaiveDate, Timelike};
use halma_text::{Phrase, say};

use crate::{
    game::clock::{self, DAY},
    platform,
    services::{
        frames::Step,
        jobs::{Job, Jobs, finished},
        today::Today,
    },
    ui::Screen,
};

pub(super) const DAYS_ON_A_PAGE: u64 = 14;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Calendar { today: platform::today(), pages_back: 0 });
    app.add_message::<TurnToPage>().init_resource::<UntilMidnight>();
    app.add_systems(Update, (follow.in_set(Step::Act), count_down.in_set(Step::React)));
    app.add_systems(OnEnter(Screen::Title), |mut calendar: ResMut<Calendar>| calendar.pages_back = 0);
}

/// The player's date, and which page of past days is shown.
#[derive(Resource, Clone, Copy, PartialEq)]
pub(super) struct Calendar {
    pub(super) today: NaiveDate,
    pub(super) pages_back: u64,
}

/// Shows the calendar this many pages back from today's.
#[derive(Message, Clone)]
pub(super) struct TurnToPage(pub(super) u64);

impl Calendar {
    /// The days on the page, which are whole weeks from a Monday.
    pub(super) fn page(&self) -> Vec<NaiveDate> {
        let into_week = u64::from(self.today.weekday().num_days_from_monday());
        let first = self.today - Days::new(into_week + DAYS_ON_A_PAGE * (self.pages_back + 1) - 7);
        first.iter_days().take(DAYS_ON_A_PAGE as usize).collect()
    }
}

fn follow(mut turns: MessageReader<TurnToPage>, today: Res<Today>, mut calendar: ResMut<Calendar>) {
    let pages_back = turns.read().last().map_or(calendar.pages_back, |turn| turn.0);
    calendar.set_if_neq(Calendar { today: today.0(), pages_back });
}

/// The minutes that are left of the player's day. It is kept up only where puzzles are shown.
#[derive(Resource, Default, PartialEq)]
pub(super) struct UntilMidnight(u32);

impl UntilMidnight {
    /// Says when the next daily puzzle comes.
    pub(super) fn words(&self) -> Phrase {
        let minutes = self.0;
        let time = if minutes < 60 { say!(length_minutes, minutes) } else { clock::left(60 * minutes) };
        say!(next_daily_in, time)
    }
}

fn count_down(
    (screen, jobs): (Res<State<Screen>>, Res<Jobs>),
    mut left: ResMut<UntilMidnight>,
    mut alarm: Local<Option<Job<()>>>,
) {
    finished(&mut alarm);
    if !matches!(**screen, Screen::Puzzles | Screen::Puzzle) {
        *alarm = None;
        return;
    }
    let seconds = DAY - platform::local_time().num_seconds_from_midnight();
    if left.set_if_neq(UntilMidnight(seconds.div_ceil(60))) || alarm.is_none() {
        let to_next_minute = (seconds - 1) % 60 + 1;
        *alarm = Some(jobs.run(platform::sleep(Duration::from_secs(to_next_minute.into()))));
    }
}
