//! Opening a table, and sitting down.

use std::sync::Arc;

use axum::body::Bytes;
use axum::http::StatusCode;
use axum::{Extension, Json};
use halma_protocol::{NewTable, Seated, Sit, Table};
use halma_referee::{Name, Visitor};

use super::reading::{Visit, json, key_hash};
use crate::api::bearer::Bearer;
use crate::app::client::Client;
use crate::base::refusal::Refusal;
use crate::base::secret;
use crate::tables::{Hall, now};

pub async fn open(
    Extension(hall): Extension<Arc<Hall>>,
    client: Client,
    body: Bytes,
) -> Result<(StatusCode, Json<Table>), Refusal> {
    let (wish, maker): (NewTable, _) = (json(&body)?, secret::digest(&format!("maker {client}")));
    let draft = Hall::draft(&wish)?;
    if draft.game().seats().people().count() < wish.seats.len() {
        hall.admit_computer(&maker).await?;
    }
    hall.admit_table(client).await?;
    Ok((StatusCode::CREATED, Json(hall.open(&wish, maker).await?.view(None, now()))))
}

pub async fn sit(visit: Visit, bearer: Option<Bearer>, body: Bytes) -> Result<Json<Seated>, Refusal> {
    let Sit { name, key, .. } = json(&body)?;
    let name = Name::parse(&name)?;
    let key = key.map_or_else(secret::generate, Ok)?;
    if !secret::is_well_formed(&key) {
        return Err(Refusal::Malformed("key must be 64 hexadecimal digits".to_owned()));
    }
    let visitor = Visitor::new(Some(key_hash(&key)), bearer.map(|bearer| bearer.account.public_id));
    let live = visit.live.clone();
    let seat = visit.hall.change(&visit.live, move |referee, now| {
        let seat = referee.sit(&name, &visitor, now)?;
        Hall::see(&live, seat);
        Ok(seat)
    });
    Ok(Json(Seated::new(seat.await?, key)))
}
