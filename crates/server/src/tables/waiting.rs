//! A request that waits for a table's next version.

use halma_rules::Seat;
use tokio::time::timeout;

use super::hall::Hall;
use super::live::Live;
use crate::app::client::Client;
use crate::base::refusal::Refusal;
use crate::base::table_limits::{LONGEST_WAIT, WAITS_OF_SEAT, WATCHERS_OF_TABLE};
use crate::base::table_refusal::TableRefusal;

/// Given up when it is dropped, which it also is if the client hangs up.
struct Place<'a> {
    hall: &'a Hall,
    live: &'a Live,
    client: Client,
    seat: Option<Seat>,
}

impl<'a> Place<'a> {
    fn take(
        hall: &'a Hall,
        live: &'a Live,
        client: Client,
        seat: Option<Seat>,
    ) -> Result<Self, TableRefusal> {
        let mut attendance = live.attendance();
        let waiting = attendance.waiting(seat);
        match seat {
            Some(_) if *waiting >= WAITS_OF_SEAT => return Err(TableRefusal::TooManyWaitsOfSeat),
            None if *waiting >= WATCHERS_OF_TABLE => return Err(TableRefusal::TooManyWatchers),
            _ => hall.room.enter(client, seat.is_none())?,
        }
        *waiting += 1;
        hall.app.metrics.table_waits.inc();
        Ok(Place { hall, live, client, seat })
    }
}

impl Drop for Place<'_> {
    fn drop(&mut self) {
        self.hall.room.leave(self.client, self.seat.is_none());
        self.hall.app.metrics.table_waits.dec();
        let mut attendance = self.live.attendance();
        *attendance.waiting(self.seat) -= 1;
        attendance.touch();
        if let Some(seat) = self.seat {
            attendance.see(seat);
        }
    }
}

impl Hall {
    /// Returns once the table is later than `after`, or the longest wait is over.
    pub async fn wait(
        &self,
        live: &Live,
        after: u64,
        client: Client,
        seat: Option<Seat>,
    ) -> Result<(), Refusal> {
        if live.latest().referee.version() < after {
            self.refresh(live).await?;
        }
        if live.latest().referee.version() > after {
            return Ok(());
        }
        let _place = Place::take(self, live, client, seat)?;
        match timeout(LONGEST_WAIT, live.passes(after)).await {
            Ok(()) => Ok(()),
            // A command that changes a SQLite file sends no notice to the server.
            Err(_) => self.refresh(live).await,
        }
    }
}
