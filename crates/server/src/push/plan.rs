//! Whether a browser is to be alerted now. It has no I/O.

use std::time::Duration;

use halma_protocol::{Alert, Table};
use halma_referee::Millis;
use serde::{Deserialize, Serialize};

use crate::base::table_limits::LONGEST_WAIT;
use crate::store::push::outbox::Attention;

/// How long a connected player has to show that they have seen a change, by asking for the next.
const GRACE: Millis = 5000;
const FIRST_PAUSE: Duration = Duration::from_secs(2);
/// With a pause that doubles, they take about nine hours.
const TRIES: u32 = 15;

/// How far one subscription's alerts have got. It is stored as JSON.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Progress {
    /// The occasions that have been sent or seen, the latest first.
    told: Vec<String>,
    held: Option<Held>,
    failures: u32,
}

/// An alert that waits, as its player may be looking.
#[derive(Serialize, Deserialize)]
struct Held {
    occasion: String,
    version: u64,
    since: Millis,
}

/// An alert that has not been told.
#[derive(Debug, PartialEq)]
pub(super) struct News {
    pub(super) alert: Alert,
    /// The occasions that it settles, its own first.
    occasions: Vec<String>,
}

/// What to do for a subscription.
#[derive(Debug, PartialEq)]
pub(super) enum Step {
    Send(News),
    /// Nothing, until the table changes or this time comes.
    Rest(Option<Millis>),
}

/// When the seat's time will be nearly out.
pub(super) fn hurry_at(table: &Table, now: Millis) -> Option<Millis> {
    table.time_to_hurry().filter(|time| !time.is_zero()).map(|time| now + time.as_millis() as Millis)
}

impl Progress {
    /// Decides for the seat `table.you`.
    pub(super) fn next_step(&mut self, table: &Table, attention: &Attention, now: Millis) -> Step {
        let rest = Step::Rest(hurry_at(table, now));
        let Some(news) = self.news(table, attention) else { return rest };
        let occasion = &news.occasions[0];
        self.held.take_if(|held| held.occasion != *occasion);
        let held = self.held.get_or_insert_with(|| Held {
            occasion: occasion.clone(),
            version: table.version,
            since: now,
        });
        // These make no new version, so a player shows that they are looking only when their wait ends.
        let is_silent = matches!(news.alert, Alert::Hurry | Alert::Reminder);
        let until = held.since + GRACE + if is_silent { LONGEST_WAIT.as_millis() as Millis } else { 0 };
        let is_seen =
            if is_silent { attention.seen_at >= held.since } else { attention.seen_version >= held.version };
        if is_seen {
            self.settle(news);
            rest
        } else if now < until && table.you.is_some_and(|you| table.seats[you.index()].connected) {
            Step::Rest(Some(until))
        } else {
            Step::Send(news)
        }
    }

    fn news(&self, table: &Table, attention: &Attention) -> Option<News> {
        let alert = Alert::of(table)?;
        let own = News { alert, occasions: vec![alert.occasion(table)] };
        let reminder = (attention.reminder == Alert::Reminder.occasion(table)).then(|| News {
            alert: Alert::Reminder,
            occasions: vec![format!("reminder at {}", attention.reminded_at), alert.occasion(table)],
        });
        reminder.into_iter().chain([own]).find(|news| !self.told.contains(&news.occasions[0]))
    }

    /// Notes that the news needs no more telling.
    pub(super) fn settle(&mut self, news: News) {
        self.told.splice(..0, news.occasions);
        self.told.truncate(Alert::REMEMBERED);
        (self.held, self.failures) = (None, 0);
    }

    /// Notes that the news could not be sent, and returns the least pause before anything is tried again.
    pub(super) fn postpone(&mut self, news: News) -> Duration {
        self.failures += 1;
        if self.failures >= TRIES {
            self.settle(news);
        }
        FIRST_PAUSE * (1 << self.failures.saturating_sub(1))
    }
}

#[cfg(test)]
mod tests {
    use halma_protocol::{Phase, SeatState, Takeback};
    use halma_rules::Seat;

    use super::*;

    fn your_move(connected: bool) -> Table {
        let (seat, seats) = (Some(Seat::A), vec![SeatState { connected, ..SeatState::default() }; 2]);
        Table { version: 7, phase: Phase::Playing, ply: 2, turn: seat, you: seat, seats, ..Table::default() }
    }

    fn sent(progress: &mut Progress, table: &Table, attention: &Attention, now: Millis) -> Option<Alert> {
        let Step::Send(news) = progress.next_step(table, attention, now) else { return None };
        let alert = news.alert;
        progress.settle(news);
        Some(alert)
    }

    #[test]
    fn a_push_waits_for_a_connected_player_and_is_dropped_if_they_have_seen_the_news() {
        for (seen_version, alert) in [(6, Some(Alert::Move)), (7, None)] {
            let mut progress = Progress::default();
            let step = progress.next_step(&your_move(true), &Attention::default(), 1000);
            assert_eq!(step, Step::Rest(Some(1000 + GRACE)));
            // They have left meanwhile, which makes a version.
            let (later, attention) = (
                Table { version: 8, ..your_move(false) },
                Attention { seen_version, ..Attention::default() },
            );
            assert_eq!(sent(&mut progress, &later, &attention, 2000), alert);
            assert_eq!(sent(&mut progress, &later, &attention, 9000), None);
        }
    }

    #[test]
    fn a_takeback_that_is_asked_for_over_and_over_is_pushed_once() {
        let (mut progress, plain) = (Progress::default(), your_move(false));
        let takeback = Some(Takeback { seat: Seat::new(1).unwrap(), waiting_for: vec![Seat::A] });
        let asked = Table { takeback, ..plain.clone() };
        let alerts = [&plain, &asked, &plain, &asked]
            .map(|table| sent(&mut progress, table, &Attention::default(), 1));
        assert_eq!(alerts, [Some(Alert::Move), Some(Alert::Takeback), None, None]);
    }

    #[test]
    fn time_that_is_nearly_out_is_pushed_unless_the_player_is_still_looking() {
        let clocked = |left| Table { seconds_a_move: Some(500), millis_left: Some(left), ..your_move(true) };
        for (seen_at, alert) in [(1000, Some(Alert::Hurry)), (420_000, None)] {
            let (mut progress, mut attention) =
                (Progress::default(), Attention { seen_version: 7, ..Attention::default() });
            assert_eq!(progress.next_step(&clocked(500_000), &attention, 0), Step::Rest(Some(400_000)));
            assert_eq!(progress.next_step(&clocked(100_000), &attention, 400_000), Step::Rest(Some(430_000)));
            attention.seen_at = seen_at;
            assert_eq!(sent(&mut progress, &clocked(70_000), &attention, 430_000), alert);
        }
    }

    #[test]
    fn a_push_that_keeps_failing_is_tried_ever_more_slowly_and_then_given_up() {
        let (mut progress, mut pauses) = (Progress::default(), Vec::new());
        while let Step::Send(news) = progress.next_step(&your_move(false), &Attention::default(), 1) {
            pauses.push(progress.postpone(news).as_secs());
        }
        assert_eq!((&pauses[..3], pauses.len()), (&[2, 4, 8][..], TRIES as usize));
    }
}
