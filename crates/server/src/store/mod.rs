//! The SQLite database. Each module below holds the queries of one table or one task.

pub mod accounts;
pub mod device_codes;
mod file;
mod migrations;
pub mod sign_outs;
pub mod standings;
pub mod submissions;
pub mod tokens;

use std::path::Path;
use std::sync::Arc;

use rusqlite::{Connection, TransactionBehavior};
use tokio::sync::Mutex;
use tokio::task::spawn_blocking;

pub use self::file::back_up;
use crate::base::refusal::Refusal;

/// Reading has a connection of its own, so that it never waits for a write to reach the disk.
pub struct Store {
    reader: Arc<Mutex<Connection>>,
    writer: Arc<Mutex<Connection>>,
}

pub trait Work<T>: FnOnce(&Connection) -> Result<T, Refusal> + Send + 'static {}

impl<T, F: FnOnce(&Connection) -> Result<T, Refusal> + Send + 'static> Work<T> for F {}

impl Store {
    pub fn open(path: &Path) -> Result<Store, file::Unusable> {
        let writer = file::open_for_writing(path)?;
        let reader = file::open_for_reading(path)?;
        Ok(Store { reader: Arc::new(reader.into()), writer: Arc::new(writer.into()) })
    }

    /// Runs `work` on one consistent view.
    pub async fn read<T: Send + 'static>(&self, work: impl Work<T>) -> Result<T, Refusal> {
        transact(&self.reader, TransactionBehavior::Deferred, work).await
    }

    /// What `work` wrote is on disk when this returns, or undone if it was refused.
    pub async fn write<T: Send + 'static>(&self, work: impl Work<T>) -> Result<T, Refusal> {
        transact(&self.writer, TransactionBehavior::Immediate, work).await
    }
}

async fn transact<T: Send + 'static>(
    connection: &Arc<Mutex<Connection>>,
    behavior: TransactionBehavior,
    work: impl Work<T>,
) -> Result<T, Refusal> {
    let mut connection = connection.clone().lock_owned().await;
    spawn_blocking(move || {
        let transaction = connection.transaction_with_behavior(behavior)?;
        let result = work(&transaction)?;
        transaction.commit()?;
        Ok(result)
    })
    .await?
}
