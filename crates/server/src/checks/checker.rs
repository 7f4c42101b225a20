//! Working through the queue of wins. Accounts take turns, so that no long game holds the others up.

use std::sync::Arc;
use std::time::{Duration, Instant};

use halma_ranking::OPENING_ROUNDS;
use halma_ranking::api::Status;
use tokio::task::spawn_blocking;

use super::replay::{self, Finding};
use crate::app::App;
use crate::base::refusal::Refusal;
use crate::store::accounts::AccountId;
use crate::store::{standings, submissions};

/// How long one account's turn lasts, give or take a move.
const TURN: Duration = Duration::from_millis(500);
const PAUSE_AFTER_FAULT: Duration = Duration::from_secs(5);

pub async fn start(app: &Arc<App>) -> Result<(), Refusal> {
    // Games are sometimes updated before their server.
    app.store.write(|db| Ok(submissions::queue_unchecked(db, replay::can_be_checked)?)).await?;
    tokio::spawn(run(app.clone()));
    Ok(())
}

async fn run(app: Arc<App>) {
    let mut previous = None;
    loop {
        match take_turn(&app, previous).await {
            Ok(None) => app.win_queued.notified().await,
            Ok(account) => previous = account,
            Err(_already_logged) => tokio::time::sleep(PAUSE_AFTER_FAULT).await,
        }
    }
}

/// Returns whose turn it was, or `None` if the queue is empty.
async fn take_turn(app: &App, previous: Option<AccountId>) -> Result<Option<AccountId>, Refusal> {
    let Some(queued) = app.store.read(move |db| Ok(submissions::next_queued(db, previous)?)).await? else {
        return Ok(None);
    };
    let submissions::Queued { id, account, record, checked } = queued;
    let finding = spawn_blocking(move || replay::check(&record, checked, Instant::now() + TURN)).await;
    // A record that makes the engine panic must not block the queue.
    let finding = finding.unwrap_or_else(|error| {
        eprintln!("error: checking submission {id}: {error}");
        Finding::Unchecked("The server ran into a fault while checking the game.".to_owned())
    });
    let save = move |db: &rusqlite::Connection| {
        match finding {
            Finding::SoFar(checked) => submissions::save_progress(db, id, checked)?,
            Finding::Refused(reason) => submissions::dismiss(db, id, Status::Refused, &reason)?,
            Finding::Unchecked(reason) => submissions::dismiss(db, id, Status::Unchecked, &reason)?,
            // Only a database of version 1 can have queued such a pair.
            Finding::Genuine(win) if submissions::has_accepted(db, account, &win.opening)? => {
                let reason =
                    format!("A win with the same first {OPENING_ROUNDS} rounds has counted already.");
                submissions::dismiss(db, id, Status::Refused, &reason)?;
            }
            Finding::Genuine(win) => {
                if submissions::accept(db, id, halma_ranking::points_at(win.strength))? {
                    standings::credit(db, account, id, &win)?;
                }
            }
        }
        Ok(Some(account))
    };
    app.store.write(save).await
}
