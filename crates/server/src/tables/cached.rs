//! This server's copy of one table. All requests for the table share it, so its game is replayed once.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use halma_referee::ScheduledTask;
use tokio::sync::watch;

use super::attendance::Attendance;
use crate::store::tables::read::StoredTable;

/// This server's copy of one table, which all requests for that table share.
pub struct CachedTable {
    /// The table's latest state. It holds only what is in the database already.
    latest: watch::Sender<Arc<StoredTable>>,
    /// A lock that is held from reading the table to storing a change, so that this server does not conflict
    /// with itself.
    pub(super) changing: tokio::sync::Mutex<()>,
    attendance: Mutex<Attendance>,
    thinking: Mutex<Option<ScheduledTask>>,
}

impl CachedTable {
    pub(super) fn new(table: StoredTable) -> CachedTable {
        let (latest, attendance) = (watch::Sender::new(Arc::new(table)), Attendance::new().into());
        CachedTable { latest, changing: ().into(), attendance, thinking: None.into() }
    }

    pub fn latest(&self) -> Arc<StoredTable> {
        self.latest.borrow().clone()
    }

    pub(super) fn publish(&self, table: Arc<StoredTable>) {
        self.latest.send_if_modified(|latest| {
            let is_newer = table.revision > latest.revision;
            if is_newer {
                *latest = table;
            }
            is_newer
        });
    }

    /// Returns once the table has a later version than `version`.
    pub(super) async fn wait_past(&self, version: u64) {
        // It fails only without a sender, and this is one.
        self.latest.subscribe().wait_for(|table| table.referee.version() > version).await.ok();
    }

    pub(super) fn attendance(&self) -> MutexGuard<'_, Attendance> {
        self.attendance.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The task that a search is running for.
    pub(super) fn thinking(&self) -> MutexGuard<'_, Option<ScheduledTask>> {
        self.thinking.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Whether the table says rightly who is connected to `server`.
    pub(super) fn shows_attendance(&self, server: &str) -> bool {
        let table = self.latest();
        table.referee.agrees_on(server, self.attendance().connected_seats())
    }
}
