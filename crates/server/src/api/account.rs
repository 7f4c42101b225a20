//! The signed-in game's account: what the server has of it, and signing out.

use std::sync::Arc;

use axum::Json;
use axum::body::Bytes;
use axum::extract::State;
use axum::http::StatusCode;
use halma_protocol::Account;

use super::bearer::Bearer;
use crate::app::App;
use crate::base::refusal::Refusal;
use crate::store::{sign_outs, submissions};

pub async fn show(
    State(app): State<Arc<App>>,
    Bearer { account, .. }: Bearer,
) -> Result<Json<Account>, Refusal> {
    let wins = submissions::sent_by(&mut app.store.read().await?, account.id).await?;
    Ok(Json(Account { id: account.public_id, name: account.name, wins }))
}

pub async fn sign_out(
    State(app): State<Arc<App>>,
    Bearer { account, token }: Bearer,
    form: Bytes,
) -> Result<StatusCode, Refusal> {
    let seconds_ago = seconds_ago(&form)?;
    let mut db = app.store.write_accounts().await?;
    sign_outs::game(&mut db, &token, account.id, seconds_ago).await?;
    db.commit().await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Reads the field by hand, as `Form` would refuse the games that send no body, for their content type.
fn seconds_ago(form: &[u8]) -> Result<u64, Refusal> {
    let field = form_urlencoded::parse(form).find(|(name, value)| name == "seconds_ago" && !value.is_empty());
    let seconds = field.map_or(Ok(0), |(_, value)| value.parse());
    seconds.map_err(|_| Refusal::SecondsAgo)
}
