//! Finding the computers' moves. Tables take turns of one move, in the order in which they fell due.

use std::future::ready;
use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::thread;
use std::time::Duration;

use halma_engine::choose_move;
use halma_referee::{Millis, ScheduledTask, Task};
use halma_rules::{Level, Move};
use tokio::task::JoinSet;
use tokio::time::timeout;

use super::clocks::{CONTENDED, POLL, pause_until};
use super::service::{TableService, now};
use crate::app::App;
use crate::base::background::BackgroundThread;
use crate::base::refusal::Refusal;
use crate::base::secret::Digest;
use crate::base::table_limits::COMPUTER_QUEUE;
use crate::base::table_refusal::TableRefusal;
use crate::store::tables::queues::Queue;
use crate::store::tables::read::StoredTable;

enum Next {
    Table(String),
    Pause(Millis),
}

pub fn threads(app: &App) -> Result<Vec<BackgroundThread>, Refusal> {
    let cores = || thread::available_parallelism().map_or(1, NonZero::get);
    let count = app.options.tables.computer_threads.map_or_else(cores, usize::from);
    (0..count).map(|_| BackgroundThread::start("computer").map_err(Refusal::internal)).collect()
}

/// Claims a table only when a thread is free for it, so that other servers can take the rest.
pub async fn run(service: Arc<TableService>, threads: Vec<BackgroundThread>) {
    let mut busy: JoinSet<_> = threads.into_iter().map(ready).collect();
    while let Some(Ok(thread)) = busy.join_next().await {
        let id = loop {
            match claim(&service).await.unwrap_or(Next::Pause(POLL)) {
                Next::Table(id) => break id,
                Next::Pause(time) => {
                    timeout(Duration::from_millis(time), service.move_queued.notified()).await.ok();
                }
            }
        };
        let service = service.clone();
        busy.spawn(async move {
            // After an error, which is logged, the claim lapses.
            play(&service, &thread, &id).await.ok();
            thread
        });
    }
}

async fn claim(service: &TableService) -> Result<Next, Refusal> {
    let earliest = Queue::Thinking.earliest(&mut service.app.store.read().await?).await?;
    if let Some(pause) = pause_until(earliest, now()) {
        return Ok(Next::Pause(pause));
    }
    service.keep_heartbeat().await?;
    let mut db = service.app.store.write().await?;
    let id = Queue::Thinking.claim(&mut db, now(), 1).await?.pop();
    db.commit().await?;
    Ok(id.map_or(Next::Pause(CONTENDED), Next::Table))
}

async fn play(service: &Arc<TableService>, thread: &BackgroundThread, id: &str) -> Result<(), Refusal> {
    let cached = service.current(id).await?;
    let table = cached.latest();
    let Some(scheduled @ ScheduledTask { task: Task::Think(level), .. }) = table.referee.next_task() else {
        return Ok(());
    };
    // On a busy machine a claim can lapse while its search is still running.
    if scheduled.due > now() || cached.thinking().replace(scheduled) == Some(scheduled) {
        return Ok(());
    }
    let maker = table.maker;
    let found = thread.run(move || search(&table, level)).await.flatten();
    cached.thinking().take_if(|current| *current == scheduled);
    let (mv, time) = found.ok_or_else(|| Refusal::internal("the engine found no move"))?;
    service.computer_time.spend(maker, time);
    service.app.metrics.computer_moves.inc();
    service
        .change(&cached, move |referee, now| {
            referee.play_computer(scheduled, mv, halma_engine::VERSION, now).map_err(Refusal::internal)
        })
        .await
}

/// Finds a move, and returns it with the processor time that it took.
fn search(table: &StoredTable, level: Level) -> Option<(Move, Duration)> {
    let (record, start) = (table.referee.game().record(), thread_time());
    let mv = choose_move(&record.game, level, record.seed.unwrap_or_default(), &AtomicBool::new(false))?;
    Some((mv, thread_time().saturating_sub(start)))
}

#[cfg(unix)]
fn thread_time() -> Duration {
    rustix::time::clock_gettime(rustix::time::ClockId::ThreadCPUTime).try_into().unwrap_or_default()
}

#[cfg(not(unix))]
fn thread_time() -> Duration {
    Duration::from_millis(now())
}

impl TableService {
    /// Checks that one more computer may be seated. Games that have begun are always played on.
    pub async fn admit_computer(&self, maker: &Digest) -> Result<(), Refusal> {
        if let Some(wait) = self.computer_time.wait(maker) {
            return Err(TableRefusal::ComputerTimeSpent(wait).into());
        }
        let queued = Queue::Thinking.due_by(&mut self.app.store.read().await?, now(), COMPUTER_QUEUE).await?;
        if queued.len() < COMPUTER_QUEUE as usize { Ok(()) } else { Err(TableRefusal::ComputersBusy.into()) }
    }
}
