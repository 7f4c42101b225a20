//! Receiving records, and saying what became of them.

use std::sync::Arc;

use axum::Json;
use axum::body::Bytes;
use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use halma_ranking::Win;
use halma_ranking::api::Submission;
use halma_rules::{LineFault, ReadError, Record, RecordFault};
use rusqlite::Connection;
use tokio::task::spawn_blocking;

use super::bearer::Bearer;
use crate::app::App;
use crate::app::client::Client;
use crate::base::limits::{ENGINE_TAG_CHARACTERS, GAME_MOVES, QUEUED_WINS_OF_ACCOUNT};
use crate::base::refusal::Refusal;
use crate::base::secret;
use crate::checks::replay;
use crate::store::accounts::AccountId;
use crate::store::submissions::{self, Claim};

pub async fn submit(
    State(app): State<Arc<App>>,
    client: Client,
    Bearer { account, .. }: Bearer,
    body: Bytes,
) -> Result<(StatusCode, Json<Submission>), Refusal> {
    app.rates.wins_of_account.spend(account.id).map_err(Refusal::TooManyWinsOfAccount)?;
    app.rates.wins_from_client.spend(client).map_err(Refusal::TooManyWinsFromClient)?;
    let claim = spawn_blocking(move || read_claim(&body)).await??;
    // A task of its own, so that the checker is woken even if the client hangs up during the write.
    let stored = tokio::spawn(async move {
        let capacity = app.options.queue.get();
        let submission = app.store.write(move |db| admit(db, account.id, &claim, capacity)).await;
        app.win_queued.notify_one();
        submission
    });
    Ok((StatusCode::ACCEPTED, Json(stored.await??)))
}

pub async fn look_up(
    State(app): State<Arc<App>>,
    Bearer { account, .. }: Bearer,
    id: Result<Path<i64>, PathRejection>,
) -> Result<Json<Submission>, Refusal> {
    let Path(id) = id.map_err(|_| Refusal::NoSuchWin)?;
    app.store.read(move |db| submissions::find(db, account.id, id)?.ok_or(Refusal::NoSuchWin)).await.map(Json)
}

/// All that can be judged without the engine.
fn read_claim(body: &[u8]) -> Result<Claim, Refusal> {
    let mut record = Record::read(body).map_err(|why| match why {
        ReadError::Record(RecordFault::Line { fault: LineFault::TooManyMoves, .. }) => {
            Refusal::OverlongRecord
        }
        _ => Refusal::UnreadableRecord(why.to_string()),
    })?;
    let engine = record.engine.clone().unwrap_or_default();
    if engine.chars().count() > ENGINE_TAG_CHARACTERS {
        return Err(Refusal::LongEngineTag);
    }
    let moves = record.game.turns().len();
    if moves > GAME_MOVES {
        return Err(Refusal::LongGame(moves));
    }
    let win = Win::of(&record).map_err(Refusal::NotAWin)?;
    // Names and comments are none of the server's business.
    *record.game.notes_mut() = Default::default();
    Ok(Claim {
        record: record.to_string(),
        moves_hash: secret::digest(&win.identity),
        obstacle: replay::version_obstacle(record.engine.as_deref(), &win),
        opening: win.opening,
        engine,
    })
}

fn admit(db: &Connection, account: AccountId, claim: &Claim, capacity: u32) -> Result<Submission, Refusal> {
    if let Some(earlier) = submissions::earlier(db, account, claim)? {
        return Err(Refusal::Repeat { earlier: earlier.id });
    }
    if claim.obstacle.is_none() {
        if submissions::queued_by(db, account)? >= QUEUED_WINS_OF_ACCOUNT {
            return Err(Refusal::OwnQueueFull);
        }
        if submissions::queue_length(db)? >= capacity {
            return Err(Refusal::QueueFull);
        }
    }
    Ok(submissions::add(db, account, claim)?)
}
