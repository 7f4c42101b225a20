//! Who is at one table through this server.

use std::time::{Duration, Instant};

use halma_rules::Seat;

use crate::base::table_limits::LINGER;

/// The requests that one table's seats and watchers have lately sent to this server.
pub struct Attendance {
    used: Instant,
    seen: [Option<Instant>; Seat::MAX],
    waiting: [u32; Seat::MAX],
    watching: u32,
}

impl Attendance {
    pub fn new() -> Attendance {
        Attendance { used: Instant::now(), seen: [None; Seat::MAX], waiting: [0; Seat::MAX], watching: 0 }
    }

    pub fn touch(&mut self) {
        self.used = Instant::now();
    }

    pub fn idle_time(&self) -> Duration {
        self.used.elapsed()
    }

    pub fn see(&mut self, seat: Seat) {
        self.seen[seat.index()] = Some(Instant::now());
    }

    /// The number of waiting requests of a seat, or of the watchers.
    pub fn waiting(&mut self, seat: Option<Seat>) -> &mut u32 {
        seat.map_or(&mut self.watching, |seat| &mut self.waiting[seat.index()])
    }

    /// Says which seats are connected at this moment.
    pub fn connected_seats(&self) -> impl Fn(Seat) -> bool + use<> {
        let is_recent = |seen: Instant| seen.elapsed() < LINGER;
        let present: [bool; Seat::MAX] =
            std::array::from_fn(|seat| self.waiting[seat] > 0 || self.seen[seat].is_some_and(is_recent));
        move |seat| present[seat.index()]
    }
}
