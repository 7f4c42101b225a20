//! What a server does for its tables from time to time.

use std::sync::Arc;
use std::time::Duration;

use halma_referee::{Millis, Referee};
use tokio::time::sleep;

use super::service::{TableService, now};
use crate::app::address_key::KEY_VARIABLE;
use crate::base::refusal::Refusal;
use crate::base::table_limits::LINGER;
use crate::store::tables::{read, servers, write};

/// How long this server keeps its copy of a table that nobody asks for.
const KEPT_IN_MEMORY: Duration = Duration::from_mins(1);

pub fn start(service: &Arc<TableService>) {
    repeat(service, Duration::from_secs(1), store_attendance);
    repeat(service, Duration::from_secs(2), |service| async move { beat(&service).await });
    repeat(service, Duration::from_secs(2), disconnect_from_dead_servers);
    repeat(service, Duration::from_hours(1), clear_expired);
}

fn repeat<Done>(
    service: &Arc<TableService>,
    pause: Duration,
    job: impl Fn(Arc<TableService>) -> Done + Send + 'static,
) where
    Done: Future<Output = Result<(), Refusal>> + Send,
{
    let service = service.clone();
    tokio::spawn(async move {
        loop {
            // An error is logged where it arises, and the next round makes up for it.
            job(service.clone()).await.ok();
            sleep(pause).await;
        }
    });
}

/// Stores who is no longer connected, and forgets the tables that nobody uses.
async fn store_attendance(service: Arc<TableService>) -> Result<(), Refusal> {
    let mut outdated = Vec::new();
    service.cache().retain(|id, cached| {
        let is_outdated = !cached.shows_attendance(&service.server);
        outdated.extend(is_outdated.then(|| id.clone()));
        is_outdated || Arc::strong_count(cached) > 1 || cached.attendance().idle_time() < KEPT_IN_MEMORY
    });
    service.app.metrics.tables_in_use.set(service.cache().len() as i64);
    service.computer_time.forget_ended();
    service.change_each(outdated, |_, _| Ok(())).await;
    Ok(())
}

/// Tells the other servers that this one is alive. A SQLite file has one server, so there it would only wear
/// the disk.
pub async fn beat(service: &TableService) -> Result<(), Refusal> {
    if service.app.store.read().await?.is_postgres() {
        let mut db = service.app.store.write().await?;
        servers::beat(&mut db, &service.server, &service.app.address_key.mark()).await?;
        db.commit().await?;
    }
    Ok(())
}

pub async fn compare_keys(service: &TableService) -> Result<(), Refusal> {
    let mut db = service.app.store.read().await?;
    if servers::any_has_another_key(&mut db, &service.app.address_key.mark()).await? {
        tracing::warn!("another server counts addresses apart from this one; give all one {KEY_VARIABLE}");
    }
    Ok(())
}

async fn disconnect_from_dead_servers(service: Arc<TableService>) -> Result<(), Refusal> {
    // After an outage, people and other servers get time to come back, so that nobody flickers.
    let health = *service.health();
    if health.is_interrupted() || now() < health.heartbeat.back_at + LINGER.as_millis() as Millis {
        return Ok(());
    }
    let mut dead = servers::silent(&mut service.app.store.read().await?).await?;
    dead.remove(&service.server);
    for server in dead {
        let ids = servers::tables_of(&mut service.app.store.read().await?, &server).await?;
        let disconnect = move |referee: &mut Referee, now| {
            referee.connect(&server, |_| false, now);
            Ok(())
        };
        service.change_each(ids, disconnect).await;
    }
    Ok(())
}

async fn clear_expired(service: Arc<TableService>) -> Result<(), Refusal> {
    let ids = read::expired(&mut service.app.store.read().await?, now()).await?;
    // One at a time, so that no move waits behind them all.
    for id in ids {
        let mut db = service.app.store.write().await?;
        write::delete_expired(&mut db, &id, now()).await?;
        db.commit().await?;
    }
    Ok(())
}
