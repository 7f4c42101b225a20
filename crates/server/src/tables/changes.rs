//! Opening and changing tables: the referee judges, the database stores, and only then is anybody told.

use std::sync::Arc;
use std::time::Duration;

use halma_protocol::NewTable;
use halma_referee::{Fresh, Millis, Referee, Task};
use halma_rules::Seat;
use tokio::task::JoinSet;
use tokio::time::timeout;

use super::hall::{Hall, now};
use super::live::Live;
use crate::base::codes::TableCode;
use crate::base::limits::DATABASE_WAIT;
use crate::base::refusal::Refusal;
use crate::base::secret::{self, Digest};
use crate::base::table_limits::OVERDRAWN_PAUSE;
use crate::store::tables::pulse::Pulse;
use crate::store::tables::read::Stored;
use crate::store::tables::write::{self, Entry};

/// How many tables are changed at once where many need it, which leaves room for people's moves between them.
const AT_ONCE: usize = 32;
/// How long a look at a table waits for the write that shows its seat as connected.
const GREETING_WAIT: Duration = Duration::from_secs(2);

/// It may run again, if another server has changed the table meanwhile.
pub trait Edit<T>: Fn(&mut Referee, Millis) -> Result<T, Refusal> + Send + Sync + 'static {}

impl<T, F: Fn(&mut Referee, Millis) -> Result<T, Refusal> + Send + Sync + 'static> Edit<T> for F {}

fn fresh() -> Result<Fresh, Refusal> {
    let id = secret::generate()?[..32].to_owned();
    Ok(Fresh::new(id, TableCode::generate()?.to_string(), getrandom::u64()?))
}

impl Hall {
    /// Not yet stored, so that a wish which cannot be met counts against no limit.
    pub fn draft(wish: &NewTable) -> Result<Referee, Refusal> {
        Ok(Referee::open(wish, fresh()?, now())?)
    }

    pub async fn open(&self, wish: &NewTable, maker: Digest) -> Result<Referee, Refusal> {
        loop {
            let outage_total = self.vitals().pulse.outage_total;
            let table = Stored { referee: Hall::draft(wish)?, revision: 1, maker, outage_total };
            let mut db = self.app.store.write().await?;
            if write::insert(&mut db, &self.entry(&table, None)).await? {
                db.commit().await?;
                self.app.metrics.tables_opened.inc();
                return Ok(table.referee);
            }
        }
    }

    /// Returns once the change is stored.
    pub async fn change<T: Send + 'static>(
        self: &Arc<Self>,
        live: &Arc<Live>,
        edit: impl Edit<T>,
    ) -> Result<T, Refusal> {
        let (hall, live) = (self.clone(), live.clone());
        // A task of its own, so that the others hear of it even if its client hangs up during the write.
        tokio::spawn(async move { hall.change_in_turn(&live, &edit).await }).await?
    }

    /// For upkeep, which comes round again if some fail.
    pub(super) async fn change_each(self: &Arc<Self>, ids: Vec<String>, edit: impl Edit<()> + Clone) {
        for some in ids.chunks(AT_ONCE) {
            let change = |id: &String| {
                let (hall, id, edit) = (self.clone(), id.clone(), edit.clone());
                async move { hall.change_in_turn(&*hall.table(&id).await?, &edit).await }
            };
            let mut changes = JoinSet::from_iter(some.iter().map(change));
            while changes.join_next().await.is_some() {}
        }
    }

    /// Notes a request from `seat`, to be stored with the next change.
    pub fn see(live: &Live, seat: Seat) {
        live.attendance().see(seat);
    }

    /// As [`see`](Self::see), but the table shows it on return, unless nothing can be stored. Reading needs no write.
    pub async fn greet(self: &Arc<Self>, live: &Arc<Live>, seat: Seat) {
        Hall::see(live, seat);
        if !live.shows_attendance(&self.server) && !self.vitals().is_interrupted() {
            timeout(GREETING_WAIT, self.change(live, |_, _| Ok(()))).await.ok();
        }
    }

    async fn change_in_turn<T>(&self, live: &Live, edit: &impl Edit<T>) -> Result<T, Refusal> {
        // Behind a locked database each change waits its whole time, and their queue would only grow.
        let _turn = timeout(DATABASE_WAIT, live.changing.lock()).await.map_err(|_| Refusal::DatabaseBusy)?;
        loop {
            let (before, now) = (live.latest(), now());
            let mut referee = before.referee.clone();
            let Pulse { outage_total, back_at, .. } = self.vitals().pulse;
            referee.allow_for_outage(outage_total.saturating_sub(before.outage_total), back_at);
            let outcome = edit(&mut referee, now);
            referee.connect(&self.server, live.attendance().roll_call());
            let is_change = outcome.is_ok() && referee != before.referee;
            let after = Stored { referee, revision: before.revision + 1, maker: before.maker, outage_total };
            if is_change
                && self.store(live, &before, after, now).await.inspect_err(|_| self.note_failure())?
            {
                return outcome;
            }
            // A refusal, or finding nothing to do, stands only if the copy was up to date.
            self.refresh(live).await?;
            match (live.latest().revision == before.revision, is_change) {
                (false, _) => {}
                (true, false) => return outcome,
                // The database was put back to an older state, or a rematch drew a code that is taken.
                (true, true) => {
                    self.lives().remove(before.referee.id());
                    return Err(Refusal::DatabaseBusy);
                }
            }
        }
    }

    /// False if another write came first.
    async fn store(
        &self,
        live: &Live,
        before: &Stored,
        mut after: Stored,
        now: Millis,
    ) -> Result<bool, Refusal> {
        let next =
            if after.referee.is_rematch_agreed() { after.referee.rematch(fresh()?, now) } else { None };
        let next = next.map(|referee| Stored { referee, revision: 1, ..after });
        let updated = self.entry(&after, Some(&before.referee));
        let mut db = self.app.store.write().await?;
        let is_stored = write::update(&mut db, &updated, &self.server).await?;
        if let Some(next) = next.as_ref().filter(|_| is_stored)
            && !write::insert(&mut db, &self.entry(next, None)).await?
        {
            return Ok(false);
        }
        // Also after a conflict, as the write that came first may not be readable until then.
        db.commit().await?;
        if is_stored {
            self.app.metrics.table_writes.inc();
            self.app.metrics.tables_opened.inc_by(next.is_some().into());
            let thinks =
                |table: &Stored| table.referee.chore().is_some_and(|chore| chore.task != Task::TimeOut);
            if thinks(&after) || next.as_ref().is_some_and(thinks) {
                self.thought_queued.notify_one();
            }
            live.publish(Arc::new(after));
        }
        Ok(is_stored)
    }

    fn entry(&self, table: &Stored, before: Option<&Referee>) -> Entry {
        let pause = self.allowance.wait(&table.maker).map_or(0, |_| OVERDRAWN_PAUSE.as_millis() as Millis);
        Entry::new(table, before, pause)
    }
}
