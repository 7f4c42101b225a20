//! Counting attempts in fixed windows of time, in one server's memory.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// A rate limit that is counted in this server's memory.
pub struct Rate<Key> {
    allowed: u32,
    period: Duration,
    windows: Mutex<HashMap<Key, Window>>,
}

struct Window {
    ends: Instant,
    used: u32,
}

impl<Key: Eq + Hash> Rate<Key> {
    pub fn new(allowed: u32, period: Duration) -> Self {
        Rate { allowed, period, windows: Mutex::default() }
    }

    /// Counts an attempt, or refuses it with the time to wait.
    pub fn spend(&self, key: Key) -> Result<(), Duration> {
        self.spend_at(key, Instant::now())
    }

    fn spend_at(&self, key: Key, now: Instant) -> Result<(), Duration> {
        let mut windows = self.windows();
        // Sweeping only when the table is about to grow keeps the cost of an attempt constant on average.
        if windows.len() == windows.capacity() {
            windows.retain(|_, window| window.ends > now);
            let live = windows.len();
            windows.reserve(live);
        }
        let window = windows.entry(key).or_insert(Window { ends: now, used: 0 });
        if window.ends <= now {
            *window = Window { ends: now + self.period, used: 0 };
        }
        if window.used == self.allowed {
            return Err(window.ends - now);
        }
        window.used += 1;
        Ok(())
    }

    fn windows(&self) -> MutexGuard<'_, HashMap<Key, Window>> {
        self.windows.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MINUTE: Duration = Duration::from_mins(1);

    #[test]
    fn a_spent_limit_returns_when_its_window_ends() {
        let (rate, start) = (Rate::new(1, MINUTE), Instant::now());
        assert_eq!(rate.spend_at('a', start), Ok(()));
        assert_eq!(rate.spend_at('a', start + MINUTE / 4), Err(MINUTE / 4 * 3));
        assert_eq!(rate.spend_at('b', start), Ok(()));
        assert_eq!(rate.spend_at('a', start + MINUTE), Ok(()));
    }

    #[test]
    fn old_windows_are_forgotten() {
        let (rate, start) = (Rate::new(1, MINUTE), Instant::now());
        for key in 0..10_000 {
            rate.spend_at(key, start + MINUTE * key).unwrap();
        }
        assert!(rate.windows().len() < 100);
    }
}
