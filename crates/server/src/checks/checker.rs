//! Working through the queue of wins. Accounts take turns, so that no long game holds the others up.

use std::sync::Arc;
use std::time::{Duration, Instant};

use halma_protocol::Status;
use halma_ranking::OPENING_ROUNDS;
use tokio::time::{sleep, timeout};

use super::replay::{self, CheckResult};
use crate::app::App;
use crate::base::background::BackgroundThread;
use crate::base::limits::CLAIM_SECONDS;
use crate::base::refusal::Refusal;
use crate::store::accounts::AccountId;
use crate::store::driver::Db;
use crate::store::{standings, submissions};

/// How long one account's turn lasts, give or take a move.
const TURN: Duration = Duration::from_millis(500);
const PAUSE_AFTER_ERROR: Duration = Duration::from_secs(5);
/// The longest pause between looks at the queue, as nothing announces that a killed server's claim has lapsed.
const LONGEST_REST: Duration = Duration::from_secs(CLAIM_SECONDS as u64 / 2);

pub async fn start(app: &Arc<App>) -> Result<(), Refusal> {
    queue_unchecked(app).await?;
    let thread = BackgroundThread::start("checker").map_err(Refusal::internal)?;
    tokio::spawn(run(app.clone(), thread));
    Ok(())
}

/// Queues the unchecked wins that this version can replay, as games are sometimes updated before their server.
async fn queue_unchecked(app: &App) -> Result<(), Refusal> {
    let mut last = 0;
    loop {
        let records = submissions::unchecked_after(&mut app.store.read().await?, last).await?;
        let Some(&(id, _)) = records.last() else { return Ok(()) };
        last = id;
        let due: Vec<_> = records.into_iter().filter(|(_, record)| replay::can_be_checked(record)).collect();
        let mut db = app.store.write_accounts().await?;
        for (id, _) in due {
            submissions::queue_again(&mut db, id).await?;
        }
        db.commit().await?;
    }
}

async fn run(app: Arc<App>, thread: BackgroundThread) {
    let (mut previous, mut news) = (None, app.store.listen(submissions::QUEUED));
    loop {
        match take_turn(&app, &thread, previous).await {
            Ok(None) => drop(timeout(LONGEST_REST, news.next()).await),
            Ok(account) => previous = account,
            Err(_already_logged) => sleep(PAUSE_AFTER_ERROR).await,
        }
    }
}

/// Checks one account's win for a while. Returns whose turn it was, or `None` if no win is free.
async fn take_turn(
    app: &App,
    thread: &BackgroundThread,
    previous: Option<AccountId>,
) -> Result<Option<AccountId>, Refusal> {
    let mut db = app.store.write().await?;
    let Some(queued) = submissions::claim_next(&mut db, previous).await? else { return Ok(None) };
    db.commit().await?;
    let submissions::Queued { id, account, record, checked } = queued;
    let result = thread.run(move || replay::check(&record, checked, Instant::now() + TURN)).await;
    // A record that makes the engine panic must not block the queue.
    let result = result.unwrap_or_else(|| {
        tracing::error!(submission = id, "the check of a win panicked");
        CheckResult::Unchecked("The server ran into a fault while checking the game.".to_owned())
    });
    let mut db = app.store.write_accounts().await?;
    let verdict = save(&mut db, account, id, result).await?;
    db.commit().await?;
    if let Some(status) = verdict.map(submissions::status_name) {
        tracing::info!(submission = id, status, "checked a win");
        app.metrics.checked_wins.get_or_create(&[("status", status.to_owned())]).inc();
    }
    Ok(Some(account))
}

/// Stores what a check has found. Returns the verdict, if this gave one.
async fn save(
    db: &mut Db,
    account: AccountId,
    id: i64,
    result: CheckResult,
) -> Result<Option<Status>, Refusal> {
    let (status, reason) = match result {
        CheckResult::SoFar(checked) => {
            submissions::save_progress(db, id, checked).await?;
            return Ok(None);
        }
        CheckResult::Refused(reason) => (Status::Refused, reason),
        CheckResult::Unchecked(reason) => (Status::Unchecked, reason),
        // Only a database of version 1 can have queued such a pair.
        CheckResult::Genuine(win) if submissions::has_accepted(db, account, &win.opening).await? => (
            Status::Refused,
            format!("A win with the same first {OPENING_ROUNDS} rounds has counted already."),
        ),
        CheckResult::Genuine(win) => {
            let is_accepted = submissions::accept(db, id, halma_ranking::points(win.level)).await?;
            if is_accepted {
                standings::credit(db, account, id, &win).await?;
            }
            return Ok(is_accepted.then_some(Status::Accepted));
        }
    };
    Ok(submissions::dismiss(db, id, status, &reason).await?.then_some(status))
}
