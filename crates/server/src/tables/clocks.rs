//! Ending the turns whose time is up.

use std::sync::Arc;
use std::time::Duration;

use halma_referee::{Millis, Referee};
use tokio::time::sleep;

use super::service::{TableService, now};
use crate::base::refusal::Refusal;
use crate::store::tables::queues::Queue;

/// The pause between looks at a queue, which other servers add to. No clock is shorter.
pub const POLL: Millis = 1000;
/// The pause after finding that what is due is locked by another writer.
pub const CONTENDED: Millis = 20;
const BATCH: u32 = 128;

pub async fn run(service: Arc<TableService>) {
    loop {
        let pause = look(&service).await.unwrap_or_else(|_already_logged| {
            service.note_failure();
            POLL
        });
        sleep(Duration::from_millis(pause)).await;
    }
}

/// Ends the turns whose time is up. Returns how long it is until the next look.
async fn look(service: &Arc<TableService>) -> Result<Millis, Refusal> {
    let earliest = Queue::TimeOuts.earliest(&mut service.app.store.read().await?).await?;
    // Where everybody is away, a clock runs until a computer's move.
    let is_idle =
        earliest.is_none() && Queue::Thinking.earliest(&mut service.app.store.read().await?).await?.is_none();
    let health = *service.health();
    if is_idle && !health.is_interrupted() && !health.has_stood_still(now()) {
        service.health().idle_at = now();
        return Ok(POLL);
    }
    service.keep_heartbeat().await?;
    let now = now();
    if let Some(pause) = pause_until(earliest, now) {
        return Ok(pause);
    }
    let mut db = service.app.store.write().await?;
    let ids = Queue::TimeOuts.claim(&mut db, now, BATCH).await?;
    db.commit().await?;
    let pause = if ids.is_empty() { CONTENDED } else { 0 };
    let check = |referee: &mut Referee, now| {
        referee.check_clock(now);
        Ok(())
    };
    service.change_each(ids, check).await;
    Ok(pause)
}

/// How long to sleep before the next look at a queue, or `None` if something is due.
pub fn pause_until(earliest: Option<Millis>, now: Millis) -> Option<Millis> {
    Some(earliest.map_or(POLL, |due| due.saturating_sub(now).min(POLL))).filter(|&pause| pause > 0)
}

/// Updates each running clock after an outage. Any change would do that, but this shows people their new time
/// without waiting for the old to run out.
pub async fn give_time_back(service: Arc<TableService>) {
    let running = async |queue: Queue| -> Result<_, Refusal> {
        Ok(queue.due_by(&mut service.app.store.read().await?, i64::MAX.cast_unsigned(), u32::MAX).await?)
    };
    loop {
        service.outage_ended.notified().await;
        for queue in [Queue::TimeOuts, Queue::Thinking] {
            service.change_each(running(queue).await.unwrap_or_default(), |_, _| Ok(())).await;
        }
    }
}
