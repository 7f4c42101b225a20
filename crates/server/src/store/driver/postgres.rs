//! A PostgreSQL database: connecting to it, its version, and the connection that hears its notices.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use sqlx::any::AnyPoolOptions;
use sqlx::postgres::{PgListener, PgPoolOptions};
use sqlx::{AnyPool, Connection, Error, Executor, PgConnection};
use tokio::time::{sleep, timeout};

use super::address::PostgresUrl;
use super::db::{CHANNEL, Db};
use super::error::DatabaseError;
use super::notices::{Heard, Notices};
use crate::base::limits::DATABASE_WAIT;

/// The number of connections in each of a server's two pools.
const CONNECTIONS: u32 = 8;
/// A connection whose other end has vanished stays silent, so it is tested after this long.
const QUIET: Duration = Duration::from_secs(5);
const RECONNECT_WAIT: Duration = Duration::from_millis(500);

/// The timeouts keep a server that has frozen from holding locks for ever.
const SETTINGS: &str = "SET statement_timeout = '20s'; SET idle_in_transaction_session_timeout = '20s';
    SELECT set_config('synchronous_commit', 'on', FALSE) WHERE current_setting('synchronous_commit') = 'off'";

pub async fn pool(url: &PostgresUrl) -> Result<AnyPool, DatabaseError> {
    let url = url.parse()?;
    // A pool would only say that it timed out, where this names the cause.
    let trial = timeout(DATABASE_WAIT, PgConnection::connect(url.as_str())).await;
    trial.map_err(|_| DatabaseError::Silent)??.close().await?;
    sqlx::any::install_default_drivers();
    let options = AnyPoolOptions::new().max_connections(CONNECTIONS).acquire_timeout(DATABASE_WAIT);
    let options = options.after_connect(|db, _| Box::pin(async { db.execute(SETTINGS).await.map(drop) }));
    // The pool's own test of a returned connection has no timeout, so a silent one would keep its place.
    let options = options.after_release(|db, _| {
        Box::pin(async { timeout(DATABASE_WAIT, db.ping()).await.map_err(io::Error::from)?.map(|()| true) })
    });
    Ok(options.connect_lazy(url.as_str())?)
}

/// The schema's version, or 0 if the database is empty.
pub async fn version(db: &mut Db) -> Result<u32, DatabaseError> {
    let sql = "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = current_schema()";
    let tables = db.texts(sql, &[]).await?;
    if tables.iter().any(|table| table == "halma_schema") {
        return Ok(db.value("SELECT version FROM halma_schema", &[]).await?);
    }
    if tables.is_empty() { Ok(0) } else { Err(DatabaseError::Foreign) }
}

pub async fn set_version(db: &mut Db, version: u32) -> sqlx::Result<()> {
    db.execute("UPDATE halma_schema SET version = $1", &[&version]).await.map(drop)
}

/// Passes notices on from now on, and keeps `is_down` true for as long as it cannot connect.
pub async fn relay(
    url: &PostgresUrl,
    notices: Notices,
    is_down: Arc<AtomicBool>,
) -> Result<(), DatabaseError> {
    let url = url.parse()?;
    let mut listener = listen(url.as_str()).await?;
    tokio::spawn(async move {
        loop {
            let cause = pass_on(listener, &notices).await;
            tracing::warn!(%cause, "lost the connection to the database");
            listener = loop {
                match listen(url.as_str()).await {
                    Ok(listener) => break listener,
                    Err(_) => is_down.store(true, Ordering::Relaxed),
                }
                sleep(RECONNECT_WAIT).await;
            };
            is_down.store(false, Ordering::Relaxed);
            tracing::info!("connected to the database again");
            notices.pass_on(Heard::Missed);
        }
    });
    Ok(())
}

async fn listen(url: &str) -> Result<PgListener, DatabaseError> {
    let connect = async {
        // Unlike a pool, this fails at once while the database is down.
        PgConnection::connect(url).await?.close().await?;
        let pool = PgPoolOptions::new().max_connections(1).connect_lazy(url)?;
        let mut listener = PgListener::connect_with(&pool).await?;
        listener.eager_reconnect(false);
        listener.listen(CHANNEL).await?;
        Ok(listener)
    };
    timeout(DATABASE_WAIT, connect).await.unwrap_or(Err(DatabaseError::Silent))
}

/// Passes notices on until the connection fails, and returns why it did.
async fn pass_on(mut listener: PgListener, notices: &Notices) -> DatabaseError {
    loop {
        match timeout(QUIET, listener.try_recv()).await {
            Ok(Ok(Some(notice))) => notices.pass_on(Heard::Notice(notice.payload().to_owned())),
            Ok(Ok(None)) => return Error::Io(io::ErrorKind::ConnectionAborted.into()).into(),
            Ok(Err(error)) => return error.into(),
            Err(_quiet) => match timeout(DATABASE_WAIT, listener.execute("SELECT 1")).await {
                Ok(Ok(_)) => {}
                Ok(Err(error)) => return error.into(),
                Err(_) => return DatabaseError::Silent,
            },
        }
    }
}
