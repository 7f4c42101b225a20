//! The player's own day, how long it still lasts, and which past weeks are on show.

use std::time::Duration;

use bevy::prelude::*;
use chrono::{DateTime, Datelike, Days, NaiveDate, Utc};
use halma_text::{Phrase, say};

use crate::{
    game::clock,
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

/// The seconds until the date changes. A day on which the clocks change is not 24 hours long.
fn rest_of_day(now: DateTime<Utc>, local_date: impl Fn(DateTime<Utc>) -> NaiveDate) -> u32 {
    // Every zone's days begin on a quarter of an hour.
    const QUARTER: u32 = 15 * 60;
    let (today, mut seconds) = (local_date(now), QUARTER - now.timestamp().rem_euclid(QUARTER.into()) as u32);
    while local_date(now + Duration::from_secs(seconds.into())) <= today {
        seconds += QUARTER;
    }
    seconds
}

fn count_down(
    (screen, jobs): (Res<State<Screen>>, Res<Jobs>),
    mut left: ResMut<UntilMidnight>,
    (mut alarm, mut counted_at): (Local<Option<Job<()>>>, Local<i64>),
) {
    finished(&mut alarm);
    if !matches!(**screen, Screen::Puzzles | Screen::Puzzle) {
        *alarm = None;
        return;
    }
    // The alarm does not run while the device sleeps, so the minute is compared too.
    let now = Utc::now();
    let minute = now.timestamp() / 60;
    if std::mem::replace(&mut *counted_at, minute) != minute || alarm.is_none() {
        let seconds = rest_of_day(now, platform::local_date);
        left.set_if_neq(UntilMidnight(seconds.div_ceil(60)));
        let to_next_minute = (seconds - 1) % 60 + 1;
        *alarm = Some(jobs.run(platform::sleep(Duration::from_secs(to_next_minute.into()))));
    }
}

#[cfg(test)]
mod tests {
    use chrono::TimeDelta;

    use super::*;

    /// The minutes left at `now`, in a zone that goes from one offset to another at `change`.
    fn minutes_left(now: &str, change: &str, offsets: [i64; 2]) -> u32 {
        let [now, change] = [now, change].map(|text| text.parse::<DateTime<Utc>>().unwrap());
        let date =
            |at: DateTime<Utc>| (at + TimeDelta::minutes(offsets[usize::from(at >= change)])).date_naive();
        rest_of_day(now, date).div_ceil(60)
    }

    #[test]
    fn the_day_ends_at_midnight_whatever_the_clocks_do() {
        let (berlin, santiago, kathmandu) = ("2027-03-28T01:00:00Z", "2027-09-05T04:00:00Z", [345; 2]);
        assert_eq!(minutes_left("2027-03-27T23:30:00Z", berlin, [60, 120]), 22 * 60 + 30);
        assert_eq!(minutes_left("2027-03-27T22:30:00Z", berlin, [120, 60]), 24 * 60 + 30);
        assert_eq!(minutes_left("2027-09-05T03:50:00Z", santiago, [-240, -180]), 10);
        assert_eq!(minutes_left("2027-01-01T18:14:59Z", berlin, kathmandu), 1);
        assert_eq!(minutes_left("2027-01-01T18:15:00Z", berlin, kathmandu), 24 * 60);
    }
}
