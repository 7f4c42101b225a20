//! What a player who is not looking at a table is alerted to. The server and the desktop game judge it alike.

use std::time::Duration;

use halma_rules::Seat;

use crate::table::{Phase, Table};

/// With a shorter clock, a warning would arrive too late to help.
const SHORTEST_WARNED: u32 = 60;

/// The news that a notification brings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alert {
    /// The game has begun, and somebody else moves first.
    Start,
    FirstMove,
    Move,
    /// The time for the player's move is nearly out.
    Hurry,
    /// Somebody has sent a reminder. A table does not show that, so only the server knows.
    Reminder,
    Takeback,
    Rematch,
}

impl Alert {
    /// How many told [occasions](Alert::occasion) to keep. It is more than one position has, so that asking and
    /// withdrawing over and over alerts only once.
    pub const REMEMBERED: usize = 8;

    /// The most pressing news for the seat `table.you`.
    pub fn of(table: &Table) -> Option<Alert> {
        let you = table.you?;
        let player = table.seats.get(you.index())?;
        match table.phase {
            Phase::Lobby => None,
            Phase::Over => {
                let is_wanted = table.rematch.is_none() && table.seats.iter().any(|seat| seat.wants_rematch);
                (is_wanted && !player.wants_rematch && !player.left).then_some(Alert::Rematch)
            }
            Phase::Playing if player.away => None,
            Phase::Playing if table.time_to_hurry() == Some(Duration::ZERO) => Some(Alert::Hurry),
            Phase::Playing if table.asks_for_takeback(you) => Some(Alert::Takeback),
            Phase::Playing => {
                let seats = table.seats.len();
                let turns_ahead = (you.index() + seats - table.turn?.index() % seats) % seats;
                let is_opening = table.takebacks == 0 && table.ply as usize + turns_ahead < seats;
                match turns_ahead {
                    0 if is_opening && table.ply == 0 => Some(Alert::FirstMove),
                    0 => Some(Alert::Move),
                    _ => is_opening.then_some(Alert::Start),
                }
            }
        }
    }

    /// The name by which the message `alert` chooses its words.
    pub fn key(self) -> &'static str {
        match self {
            Alert::Start => "start",
            Alert::FirstMove => "first_move",
            Alert::Move => "move",
            Alert::Hurry => "hurry",
            Alert::Reminder => "reminder",
            Alert::Takeback => "takeback",
            Alert::Rematch => "rematch",
        }
    }

    /// Names this alert at this position of `table`, so that it is given once.
    pub fn occasion(self, table: &Table) -> String {
        let (ply, takebacks) = if self == Alert::Start { (0, 0) } else { (table.ply, table.takebacks) };
        format!("{} {ply} {takebacks}", self.key())
    }
}

impl Table {
    /// How long it is until `you` have only a fifth of your time for this move left.
    pub fn time_to_hurry(&self) -> Option<Duration> {
        let seconds = self.seconds_a_move.filter(|&seconds| seconds >= SHORTEST_WARNED)?;
        let left = self.millis_left.filter(|_| self.you.is_some() && self.turn == self.you)?;
        Some(Duration::from_millis(left).saturating_sub(Duration::from_secs(seconds.into()) / 5))
    }

    pub fn asks_for_takeback(&self, seat: Seat) -> bool {
        self.takeback.as_ref().is_some_and(|takeback| takeback.waiting_for.contains(&seat))
    }

    /// Whether the game waits for this seat's move or answer.
    pub fn waits_for(&self, seat: Seat) -> bool {
        self.phase == Phase::Playing
            && self.seats.get(seat.index()).is_some_and(|player| !player.away)
            && (self.turn == Some(seat)
                || self.asks_for_takeback(seat)
                || self.stand_in_waits_for.contains(&seat))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::table::{SeatState, Takeback};

    fn playing(ply: u32, turn: usize) -> Table {
        let seats = vec![SeatState::default(); 3];
        Table { phase: Phase::Playing, ply, turn: Seat::new(turn), seats, ..Table::default() }
    }

    fn alerts(table: &Table) -> [Option<Alert>; 3] {
        [0, 1, 2].map(|seat| Alert::of(&Table { you: Seat::new(seat), ..table.clone() }))
    }

    #[test]
    fn the_start_is_news_until_ones_own_first_turn_whoever_begins() {
        let start = Some(Alert::Start);
        assert_eq!(alerts(&playing(0, 0)), [Some(Alert::FirstMove), start, start]);
        assert_eq!(alerts(&playing(1, 2)), [start, None, Some(Alert::Move)]);
        assert_eq!(alerts(&playing(3, 0)), [Some(Alert::Move), None, None]);
        assert_eq!(alerts(&Table { takebacks: 1, ..playing(0, 0) }), [Some(Alert::Move), None, None]);
        assert_eq!(Alert::Start.occasion(&playing(0, 0)), Alert::Start.occasion(&playing(1, 1)));
        assert_eq!(Alert::of(&playing(3, 0)), None, "a watcher");
    }

    #[test]
    fn the_last_fifth_of_a_clock_is_warned_of_unless_that_is_too_short_to_help() {
        let clocked = |seconds, left| {
            alerts(&Table { seconds_a_move: Some(seconds), millis_left: Some(left), ..playing(3, 0) })
        };
        assert_eq!(clocked(300, 60_001), [Some(Alert::Move), None, None]);
        assert_eq!(clocked(300, 60_000), [Some(Alert::Hurry), None, None]);
        assert_eq!(clocked(30, 1000), [Some(Alert::Move), None, None]);
    }

    #[test]
    fn a_request_alerts_those_who_are_there_and_have_yet_to_answer() {
        let mut table = playing(3, 0);
        table.takeback = Some(Takeback { seat: Seat::A, waiting_for: vec![Seat::new(1).unwrap()] });
        table.seats[0].away = true;
        assert_eq!(alerts(&table), [None, Some(Alert::Takeback), None]);
        table.phase = Phase::Over;
        assert_eq!(alerts(&table), [None; 3]);
        (table.seats[1].wants_rematch, table.seats[2].left) = (true, true);
        assert_eq!(alerts(&table), [Some(Alert::Rematch), None, None]);
    }
}
