//! A request that waits for a table's next version.

use std::time::Duration;

use halma_rules::Seat;
use tokio::time::timeout;

use super::cached::CachedTable;
use super::service::{TableService, now};
use crate::app::client::Client;
use crate::base::refusal::Refusal;
use crate::base::table_limits::{LONGEST_WAIT, WAITS_OF_SEAT, WATCHERS_OF_TABLE};
use crate::base::table_refusal::TableRefusal;

/// A request's place among those that wait. It is given up when it is dropped, which it also is if the client
/// hangs up.
struct WaitPermit<'a> {
    service: &'a TableService,
    cached: &'a CachedTable,
    client: Client,
    seat: Option<Seat>,
}

impl<'a> WaitPermit<'a> {
    fn take(
        service: &'a TableService,
        cached: &'a CachedTable,
        client: Client,
        seat: Option<Seat>,
    ) -> Result<Self, TableRefusal> {
        let mut attendance = cached.attendance();
        let waiting = attendance.waiting(seat);
        match seat {
            Some(_) if *waiting >= WAITS_OF_SEAT => return Err(TableRefusal::TooManyWaitsOfSeat),
            None if *waiting >= WATCHERS_OF_TABLE => return Err(TableRefusal::TooManyWatchers),
            _ => service.wait_limits.enter(client, seat.is_none())?,
        }
        *waiting += 1;
        service.app.metrics.table_waits.inc();
        Ok(WaitPermit { service, cached, client, seat })
    }
}

impl Drop for WaitPermit<'_> {
    fn drop(&mut self) {
        self.service.wait_limits.leave(self.client, self.seat.is_none());
        self.service.app.metrics.table_waits.dec();
        let mut attendance = self.cached.attendance();
        *attendance.waiting(self.seat) -= 1;
        attendance.touch();
        if let Some(seat) = self.seat {
            attendance.see(seat);
        }
    }
}

impl TableService {
    /// Returns once the table is later than `after`, the seat may do more, or the longest wait is over.
    pub async fn wait(
        &self,
        cached: &CachedTable,
        after: u64,
        client: Client,
        seat: Option<Seat>,
    ) -> Result<(), Refusal> {
        if cached.latest().referee.version() < after {
            self.refresh(cached).await?;
        }
        if cached.latest().referee.version() > after {
            return Ok(());
        }
        let _permit = WaitPermit::take(self, cached, client, seat)?;
        // Time alone can change what a seat is allowed to do, and makes no new version.
        let now = now();
        let due = seat.and_then(|_| cached.latest().referee.allows_more_at(now));
        let longest = due.map_or(LONGEST_WAIT, |due| LONGEST_WAIT.min(Duration::from_millis(due - now + 1)));
        match timeout(longest, cached.wait_past(after)).await {
            Ok(()) => Ok(()),
            // A command that changes a SQLite file sends no notice to the server.
            Err(_) => self.refresh(cached).await,
        }
    }
}
