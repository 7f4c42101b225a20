//! Ending the turns whose time is up.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use halma_referee::{GRACE, Millis, Referee};
use tokio::time::sleep;

use super::hall::{Hall, now};
use crate::base::refusal::Refusal;
use crate::store::tables::chores::Queue;

/// Between looks at a queue, which other servers add to. No clock is shorter.
pub const POLL: Millis = 1000;
/// Going this long without a look means that the database or this server has stood still.
const OUTAGE: Millis = 5000;
/// The pause after finding that what is due is locked by another writer.
pub const CONTENDED: Millis = 20;
const BATCH: u32 = 128;

pub async fn run(hall: Arc<Hall>) {
    let mut looked_at = now();
    allow_for_outage(&hall).await.ok();
    loop {
        let pause = look(&hall, &mut looked_at).await.unwrap_or_else(|_already_logged| {
            looked_at = 0;
            POLL
        });
        sleep(Duration::from_millis(pause)).await;
    }
}

/// Returns how long it is until the next look.
async fn look(hall: &Arc<Hall>, looked_at: &mut Millis) -> Result<Millis, Refusal> {
    let earliest = Queue::TimeOuts.earliest(&mut hall.app.store.read().await?).await?;
    if now().saturating_sub(*looked_at) > OUTAGE {
        hall.back_at.store(now(), Ordering::Relaxed);
        allow_for_outage(hall).await?;
        *looked_at = now();
        return Ok(0);
    }
    let now = now();
    *looked_at = now;
    if let Some(pause) = pause_until(earliest, now) {
        return Ok(pause);
    }
    let mut db = hall.app.store.write().await?;
    let ids = Queue::TimeOuts.claim(&mut db, now, BATCH).await?;
    db.commit().await?;
    let pause = if ids.is_empty() { CONTENDED } else { 0 };
    let check = |referee: &mut Referee, now| {
        referee.check_clock(now);
        Ok(())
    };
    hall.change_each(ids, check).await;
    Ok(pause)
}

/// `None` if something is due.
pub fn pause_until(earliest: Option<Millis>, now: Millis) -> Option<Millis> {
    Some(earliest.map_or(POLL, |due| due.saturating_sub(now).min(POLL))).filter(|&pause| pause > 0)
}

/// Any change allows for it. This one shows people their new time without waiting for the old to run out.
async fn allow_for_outage(hall: &Arc<Hall>) -> Result<(), Refusal> {
    let ids = Queue::TimeOuts.due_by(&mut hall.app.store.read().await?, now() + GRACE, u32::MAX).await?;
    hall.change_each(ids, |_, _| Ok(())).await;
    Ok(())
}
