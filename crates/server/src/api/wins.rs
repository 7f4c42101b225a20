//! Receiving records, and saying what became of them.

use std::sync::Arc;

use axum::Json;
use axum::body::Bytes;
use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use halma_protocol::Submission;
use halma_ranking::Win;
use halma_rules::{LineErrorKind, Record, RecordError};
use tokio::task::spawn_blocking;

use super::bearer::Bearer;
use crate::app::App;
use crate::app::client::Client;
use crate::base::limits::{ENGINE_TAG_CHARACTERS, GAME_MOVES, QUEUED_WINS_OF_ACCOUNT};
use crate::base::refusal::Refusal;
use crate::base::secret;
use crate::checks::replay;
use crate::store::accounts::AccountId;
use crate::store::driver::Db;
use crate::store::submissions::{self, WinClaim};

pub async fn submit(
    State(app): State<Arc<App>>,
    client: Client,
    Bearer { account, .. }: Bearer,
    body: Bytes,
) -> Result<(StatusCode, Json<Submission>), Refusal> {
    app.rates.wins_of_account.spend(&app.store, account.id, Refusal::TooManyWinsOfAccount).await?;
    app.rates.wins_from_client.spend(&app.store, client, Refusal::TooManyWinsFromClient).await?;
    let claim = spawn_blocking(move || read_claim(&body)).await??;
    let mut db = app.store.write_accounts().await?;
    if let Some(earlier) = submissions::earlier(&mut db, account.id, &claim).await? {
        // The game takes this refusal as a receipt, so the earlier one must have reached the disk.
        db.commit().await?;
        return Err(Refusal::Repeat { earlier: earlier.id });
    }
    let submission = admit(&mut db, account.id, &claim, app.options.queue.get()).await?;
    db.commit().await?;
    Ok((StatusCode::ACCEPTED, Json(submission)))
}

pub async fn look_up(
    State(app): State<Arc<App>>,
    Bearer { account, .. }: Bearer,
    id: Result<Path<i64>, PathRejection>,
) -> Result<Json<Submission>, Refusal> {
    let Path(id) = id.map_err(|_| Refusal::NoSuchWin)?;
    let submission = submissions::find(&mut app.store.read().await?, account.id, id).await?;
    submission.map(Json).ok_or(Refusal::NoSuchWin)
}

/// Reads a record, and makes every check that is possible without the engine.
fn read_claim(body: &[u8]) -> Result<WinClaim, Refusal> {
    let mut record = Record::read(body).map_err(|why| match why {
        RecordError::Line { kind: LineErrorKind::TooManyMoves, .. } => Refusal::OverlongRecord,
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
    record.notes = Default::default();
    Ok(WinClaim {
        record: record.to_string(),
        moves_hash: secret::digest(&win.identity),
        why_unchecked: replay::why_uncheckable(record.engine.as_deref(), &win),
        opening: win.opening,
        engine,
    })
}

async fn admit(
    db: &mut Db,
    account: AccountId,
    claim: &WinClaim,
    capacity: u32,
) -> Result<Submission, Refusal> {
    if claim.why_unchecked.is_none() {
        if submissions::queued_by(db, account).await? >= QUEUED_WINS_OF_ACCOUNT {
            return Err(Refusal::OwnQueueFull);
        }
        if submissions::queue_length(db).await? >= capacity {
            return Err(Refusal::QueueFull);
        }
    }
    Ok(submissions::add(db, account, claim).await?)
}
