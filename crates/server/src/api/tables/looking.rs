//! Looking at tables.

use std::sync::Arc;

use axum::extract::rejection::{PathRejection, QueryRejection};
use axum::extract::{Path, Query};
use axum::{Extension, Json};
use halma_protocol::{LIST_LENGTH, Table, TableList};
use halma_referee::Visitor;
use serde::Deserialize;
use serde_json::{Value, json};

use super::reading::Visit;
use crate::api::bearer::Bearer;
use crate::app::client::Client;
use crate::base::codes::TableCode;
use crate::base::refusal::Refusal;
use crate::base::table_refusal::TableRefusal;
use crate::store::tables::read;
use crate::tables::{Hall, now};

#[derive(Deserialize)]
pub struct Wait {
    after: Option<u64>,
}

#[derive(Deserialize)]
pub struct Ids {
    #[serde(default)]
    ids: String,
    /// Whether the account's finished tables are wanted too, as they are by default.
    finished: Option<bool>,
}

pub async fn show(
    visit: Visit,
    client: Client,
    query: Result<Query<Wait>, QueryRejection>,
) -> Result<Json<Table>, Refusal> {
    let (after, Visit { hall, live, .. }) = (query?.after, &visit);
    if after.is_none() {
        hall.refresh(live).await?;
    }
    let seat = visit.seat();
    if let Some(seat) = seat {
        hall.greet(live, seat).await;
    }
    if let Some(after) = after {
        hall.wait(live, after, client, seat).await?;
    }
    Ok(Json(visit.view()))
}

/// For a bot that does not know the rules.
pub async fn legal_moves(visit: Visit) -> Result<Json<Value>, Refusal> {
    visit.hall.refresh(&visit.live).await?;
    if let Some(seat) = visit.seat() {
        Hall::see(&visit.live, seat);
    }
    let referee = &visit.live.latest().referee;
    let (Table { ply, takebacks, turn, .. }, position) =
        (referee.view(None, now()), referee.game().position());
    let moves = Vec::from_iter(position.moves().filter(|_| turn.is_some()).map(|mv| position.move_text(mv)));
    Ok(Json(json!({ "ply": ply, "takebacks": takebacks, "moves": moves })))
}

pub async fn list(
    Extension(hall): Extension<Arc<Hall>>,
    bearer: Option<Bearer>,
    query: Result<Query<Ids>, QueryRejection>,
) -> Result<Json<TableList>, Refusal> {
    let Query(Ids { ids, finished }) = query?;
    let mut ids = Vec::from_iter(ids.split(',').filter(|id| !id.is_empty()).map(str::to_owned));
    if ids.len() > LIST_LENGTH {
        return Err(Refusal::Malformed(format!("ids may name at most {LIST_LENGTH} tables")));
    }
    let visitor = Visitor::new(None, bearer.map(|bearer| bearer.account.public_id));
    if let Some(account) = &visitor.account {
        let mut db = hall.app.store.read().await?;
        ids.extend(read::of_account(&mut db, account, finished.unwrap_or(true)).await?);
    }
    let mut list = TableList::default();
    for (index, id) in ids.iter().enumerate() {
        if ids[..index].contains(id) {
            continue;
        }
        match hall.current(id).await.map(|live| live.latest()) {
            Ok(table) => list.tables.push(table.referee.view(table.referee.seat_of(&visitor), now())),
            Err(Refusal::Table(TableRefusal::NoSuchTable)) => {}
            Err(refusal) => return Err(refusal),
        }
    }
    Ok(Json(list))
}

pub async fn by_code(
    Extension(hall): Extension<Arc<Hall>>,
    client: Client,
    typed: Result<Path<String>, PathRejection>,
) -> Result<Json<Table>, Refusal> {
    // What cannot be a code is no guess.
    let code = typed.ok().and_then(|typed| TableCode::parse(&typed)).ok_or(TableRefusal::NoSuchCode)?;
    let (store, guesses) = (&hall.app.store, &hall.app.rates.wrong_table_codes);
    guesses.spend(store, client, |wait| Refusal::from(TableRefusal::TooManyCodes(wait))).await?;
    let id = read::with_code(&mut store.read().await?, &code.to_string(), now()).await?;
    let live = hall.current(&id.ok_or(TableRefusal::NoSuchCode)?).await?;
    guesses.refund(store, client).await?;
    Ok(Json(live.latest().referee.view(None, now())))
}
