//! Counting this server's waiting requests.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::app::client::Client;
use crate::app::table_options::TableOptions;
use crate::base::table_refusal::TableRefusal;

/// The limits on waiting requests, in all and for each client, and how many are waiting.
pub struct WaitLimits {
    most: u32,
    most_from_client: u32,
    counts: Mutex<Counts>,
}

#[derive(Default)]
struct Counts {
    all: u32,
    watchers: u32,
    /// Watchers count apart from players, as a whole school has one address.
    from_client: HashMap<(Client, bool), u32>,
}

impl WaitLimits {
    pub fn new(options: &TableOptions) -> WaitLimits {
        // Some connections must remain for moves.
        let most = options.waiting.get().min(most_open_files() / 4 * 3);
        if most < options.waiting.get() {
            tracing::warn!(
                waiting = most,
                "the limit on open files allows fewer waiting requests than --waiting"
            );
        }
        let most_from_client = options.tables_an_hour.get().saturating_mul(2);
        WaitLimits { most, most_from_client, counts: Mutex::default() }
    }

    /// Counts one more waiting request, if there is room for it. Watchers get at most half of the places.
    pub fn enter(&self, client: Client, is_watcher: bool) -> Result<(), TableRefusal> {
        let mut counts = self.counts();
        if counts.all >= self.most || is_watcher && counts.watchers >= self.most / 2 {
            return Err(TableRefusal::WaitingFull);
        }
        let own = counts.from_client.entry((client, is_watcher)).or_default();
        if *own >= self.most_from_client {
            return Err(TableRefusal::TooManyWaitsFromClient);
        }
        *own += 1;
        counts.all += 1;
        counts.watchers += u32::from(is_watcher);
        Ok(())
    }

    pub fn leave(&self, client: Client, is_watcher: bool) {
        let (mut counts, key) = (self.counts(), (client, is_watcher));
        counts.all -= 1;
        counts.watchers -= u32::from(is_watcher);
        if let Some(own @ 2..) = counts.from_client.remove(&key) {
            counts.from_client.insert(key, own - 1);
        }
    }

    fn counts(&self) -> MutexGuard<'_, Counts> {
        self.counts.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The process's limit on open files. Each waiting request holds a connection.
#[cfg(unix)]
fn most_open_files() -> u32 {
    let limit = rustix::process::getrlimit(rustix::process::Resource::Nofile).current;
    limit.and_then(|files| files.try_into().ok()).unwrap_or(u32::MAX)
}

#[cfg(not(unix))]
fn most_open_files() -> u32 {
    u32::MAX
}
