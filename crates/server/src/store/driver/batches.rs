//! SQLite's one writer. Writes that wait together take turns in one transaction, and share its flush to disk.
//!
//! A flush takes milliseconds, so one for each write would allow only a few hundred writes a second.

use std::io;
use std::time::{Duration, Instant};

use sqlx::{Any, AnyConnection, AnyPool, Error, Executor, Result, Transaction};
use tokio::sync::{mpsc, oneshot};
use tokio::time::timeout;

use super::file_guard::OpenFiles;
use super::notices::{Heard, Notices};
use crate::base::limits::DATABASE_WAIT;

/// After this a batch takes no more turns, as its first is waiting for its answer.
const LONGEST_BATCH: Duration = Duration::from_millis(10);

type Batch = Transaction<'static, Any>;
type WayBack = oneshot::Sender<(Batch, Option<PendingCommit>)>;
type Asker = oneshot::Sender<Result<Turn>>;

/// The queue of writes that wait for SQLite's one connection.
pub struct Batches(mpsc::UnboundedSender<Asker>);

/// The batch, on loan to one write. Dropping it undoes that write alone.
pub struct Turn {
    loan: Option<(Batch, WayBack)>,
    kept: Option<PendingCommit>,
}

/// A write that has asked to commit, and waits for its batch to reach the disk.
struct PendingCommit {
    notices: Vec<String>,
    answer: oneshot::Sender<Result<()>>,
}

impl Batches {
    pub fn start(writer: AnyPool, files: OpenFiles, audience: Notices) -> Batches {
        let (sender, mut askers) = mpsc::unbounded_channel::<Asker>();
        tokio::spawn(async move {
            while let Some(first) = askers.recv().await {
                // Behind a lock, each that has given up would cost the others another wait.
                if first.is_closed() {
                    continue;
                }
                match begin(&writer, &files).await {
                    Ok(batch) => {
                        let mut kept = Vec::new();
                        let result = fill(batch, first, &mut askers, &mut kept).await;
                        let result = result.and_then(|()| Ok(files.check_in_place()?));
                        kept.into_iter().for_each(|kept| kept.conclude(&result, &audience));
                    }
                    Err(error) => drop(first.send(Err(error))),
                }
            }
        });
        Batches(sender)
    }

    pub(super) async fn turn(&self) -> Result<Turn> {
        let (asker, turn) = oneshot::channel();
        self.0.send(asker).map_err(|_| Error::WorkerCrashed)?;
        timeout(DATABASE_WAIT, turn)
            .await
            .map_err(|_| Error::PoolTimedOut)?
            .map_err(|_| Error::WorkerCrashed)?
    }
}

async fn begin(writer: &AnyPool, files: &OpenFiles) -> Result<Batch> {
    files.check_in_place()?;
    writer.begin_with("BEGIN IMMEDIATE").await
}

/// Lends the batch to whoever is waiting, and then commits it.
async fn fill(
    mut batch: Batch,
    mut asker: Asker,
    askers: &mut mpsc::UnboundedReceiver<Asker>,
    kept: &mut Vec<PendingCommit>,
) -> Result<()> {
    let (start, mut before_turn) = (Instant::now(), Some("SAVEPOINT turn"));
    loop {
        if let Some(sql) = before_turn
            && let Err(error) = batch.execute(sql).await
        {
            asker.send(Err(shared(&error))).ok();
            return Err(error);
        }
        let (back, returned) = oneshot::channel();
        // If the asker has gone, the turn is dropped and so comes straight back.
        drop(asker.send(Ok(Turn { loan: Some((batch, back)), kept: None })));
        let write;
        (batch, write) = returned.await.map_err(|_| Error::WorkerCrashed)?;
        before_turn = write.is_some().then_some("RELEASE turn; SAVEPOINT turn");
        match write {
            Some(write) => kept.push(write),
            // It fails if SQLite has undone the whole batch, as on a full disk.
            None => _ = batch.execute("ROLLBACK TO turn").await?,
        }
        match (start.elapsed() < LONGEST_BATCH).then(|| askers.try_recv()) {
            Some(Ok(next)) => asker = next,
            _ if kept.is_empty() => return batch.rollback().await,
            _ => return batch.commit().await,
        }
    }
}

/// Copies an error for each write of a batch, as it cannot be cloned. A whole batch fails only if the storage does.
fn shared(error: &Error) -> Error {
    io::Error::other(error.to_string()).into()
}

impl PendingCommit {
    fn conclude(self, result: &Result<()>, audience: &Notices) {
        if result.is_ok() {
            self.notices.into_iter().for_each(|notice| audience.pass_on(Heard::Notice(notice)));
        }
        self.answer.send(result.as_ref().copied().map_err(shared)).ok();
    }
}

impl Turn {
    pub(super) fn connection(&mut self) -> &mut AnyConnection {
        &mut self.loan.as_mut().expect("only dropping ends the loan").0
    }

    /// Waits for the whole batch to reach the disk. The write stands even if this is cancelled.
    pub(super) async fn commit(mut self, notices: Vec<String>) -> Result<()> {
        let (answer, result) = oneshot::channel();
        self.kept = Some(PendingCommit { notices, answer });
        drop(self);
        result.await.map_err(|_| Error::WorkerCrashed)?
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        if let Some((batch, back)) = self.loan.take() {
            back.send((batch, self.kept.take())).ok();
        }
    }
}
