//! Finding out that moves cannot be stored, and for how long they could not. Only a write can tell.

use std::sync::Arc;
use std::time::{Duration, Instant};

use halma_referee::Millis;

use super::service::{TableService, now};
use crate::base::limits::DATABASE_RETRY;
use crate::base::refusal::Refusal;
use crate::store::tables::heartbeat;

/// The time between heartbeats, while a clock runs.
const BEAT: Millis = 2000;
/// The least time between heartbeats on request. Anybody may ask for the server's health, and must not keep
/// its disk busy by that.
const BEAT_ON_REQUEST: Millis = 250;
/// A nearly full disk may take a beat and refuse a move, so a failure counts until that move has come again.
const FAILURE_COUNTS: Duration = DATABASE_RETRY.saturating_mul(2);

impl TableService {
    /// Checks the database, and refuses while a move would be refused.
    pub async fn check_health(self: &Arc<Self>) -> Result<(), Refusal> {
        let (service, health) = (self.clone(), *self.health());
        if health.is_interrupted() || health.failed_at.is_some_and(|time| time.elapsed() < FAILURE_COUNTS) {
            return Err(Refusal::DatabaseBusy);
        }
        // A task of its own, so that what it finds is known even if the client hangs up.
        let probe = async move {
            // Merely beginning a write finds a file that is locked or gone, however recent the last beat.
            drop(service.app.store.write().await.inspect_err(|_| service.note_failure())?);
            service.beat_unless_within(BEAT_ON_REQUEST).await
        };
        tokio::spawn(probe).await?
    }

    /// Writes a heartbeat if one is due. This comes before acting on any deadline, which an outage may have
    /// put off.
    pub(super) async fn keep_heartbeat(&self) -> Result<(), Refusal> {
        self.beat_unless_within(BEAT).await
    }

    pub(super) fn note_failure(&self) {
        self.health().failed_at = Some(Instant::now());
    }

    async fn beat_unless_within(&self, time: Millis) -> Result<(), Refusal> {
        let (asked, _turn) = (Instant::now(), self.beating.lock().await);
        let health = *self.health();
        if !health.is_interrupted() && now().abs_diff(health.heartbeat.beat_at) < time {
            Ok(())
        } else if health.failed_at > Some(asked) {
            // Those who waited for a beat that failed need not each wait for their own.
            Err(Refusal::DatabaseBusy)
        } else {
            self.beat().await.inspect_err(|_| self.note_failure())
        }
    }

    async fn beat(&self) -> Result<(), Refusal> {
        let mut db = self.app.store.write().await?;
        let last = heartbeat::take(&mut db).await?;
        let (begun, next) = (Instant::now(), self.health().next_beat(last, now()));
        heartbeat::put(&mut db, next).await?;
        db.commit().await?;
        let mut health = self.health();
        if health.failed_at.is_some() && health.is_interrupted() {
            tracing::info!("the database is in service again");
        }
        (health.heartbeat, health.beat_begun) = (next, Some(begun));
        if next.back_at != last.back_at {
            self.outage_ended.notify_one();
        }
        Ok(())
    }
}
