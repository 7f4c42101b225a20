//! How much computer time the tables from each address have used on this server in their hour.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::base::secret::Digest;

const PERIOD: Duration = Duration::from_hours(1);

/// The processor time that each address's tables have used in their current hour.
pub struct ComputerTime {
    allowed: Duration,
    windows: Mutex<HashMap<Digest, Window>>,
}

struct Window {
    ends: Instant,
    used: Duration,
}

impl ComputerTime {
    pub fn new(allowed: Duration) -> ComputerTime {
        ComputerTime { allowed, windows: Mutex::default() }
    }

    pub fn spend(&self, maker: Digest, time: Duration) {
        let new = || Window { ends: Instant::now() + PERIOD, used: Duration::ZERO };
        self.windows().entry(maker).or_insert_with(new).used += time;
    }

    /// How long `maker` must wait for more time, if all of it is used.
    pub fn wait(&self, maker: &Digest) -> Option<Duration> {
        let ends = self.windows().get(maker).filter(|window| window.used >= self.allowed)?.ends;
        ends.checked_duration_since(Instant::now())
    }

    pub fn forget_ended(&self) {
        let now = Instant::now();
        self.windows().retain(|_, window| window.ends > now);
    }

    fn windows(&self) -> MutexGuard<'_, HashMap<Digest, Window>> {
        self.windows.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
