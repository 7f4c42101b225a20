//! What this server knows of whether moves can be stored.

use std::time::Instant;

use halma_referee::Millis;

use crate::store::tables::heartbeat::Heartbeat;

/// A longer gap between beats means that the database, or every server, has stood still.
const OUTAGE: Millis = 5000;

/// What this server's latest writes have shown of the database.
#[derive(Clone, Copy, Default)]
pub struct DatabaseHealth {
    /// The heartbeat as this server last wrote it.
    pub heartbeat: Heartbeat,
    /// When this server began that write.
    pub beat_begun: Option<Instant>,
    pub failed_at: Option<Instant>,
    /// When this server last saw that no clock was running, and so had no need to beat.
    pub idle_at: Millis,
}

impl DatabaseHealth {
    /// Whether the server has just started, or a write has failed since the last beat.
    pub fn is_interrupted(&self) -> bool {
        self.beat_begun.is_none() || self.failed_at >= self.beat_begun
    }

    pub fn has_stood_still(&self, now: Millis) -> bool {
        self.gap_after(self.heartbeat, now) > OUTAGE
    }

    /// The heartbeat that follows `last`, which any server may have written.
    pub fn next_beat(&self, last: Heartbeat, now: Millis) -> Heartbeat {
        let gap = self.gap_after(last, now);
        if self.is_interrupted() || gap > OUTAGE {
            Heartbeat { beat_at: now, outage_total: last.outage_total + gap, back_at: now }
        } else {
            Heartbeat { beat_at: now, ..last }
        }
    }

    fn gap_after(&self, last: Heartbeat, now: Millis) -> Millis {
        now.saturating_sub(last.beat_at.max(self.idle_at))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gap_is_an_outage_if_it_is_long_or_a_write_failed_in_it_but_not_while_no_clock_runs() {
        let last = Heartbeat { beat_at: 10_000, outage_total: 7, back_at: 9 };
        let sound = DatabaseHealth { beat_begun: Some(Instant::now()), ..DatabaseHealth::default() };
        for (health, now, expected) in [
            (sound, 12_000, (7, 9)),
            (sound, 70_000, (60_007, 70_000)),
            (DatabaseHealth { idle_at: 69_000, ..sound }, 70_000, (7, 9)),
            (DatabaseHealth { failed_at: Some(Instant::now()), ..sound }, 12_000, (2007, 12_000)),
            (DatabaseHealth::default(), 12_000, (2007, 12_000)),
        ] {
            let next = health.next_beat(last, now);
            assert_eq!((next.beat_at, (next.outage_total, next.back_at)), (now, expected));
        }
    }
}
