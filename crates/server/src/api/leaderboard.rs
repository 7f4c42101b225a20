//! A page of a leaderboard.

use std::sync::Arc;

use axum::Json;
use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use halma_protocol::Leaderboard;

use super::bearer::Bearer;
use crate::app::App;
use crate::base::refusal::Refusal;
use crate::request::selection::Selection;

pub async fn show(
    State(app): State<Arc<App>>,
    bearer: Option<Bearer>,
    selection: Result<Query<Selection>, QueryRejection>,
) -> Result<Json<Leaderboard>, Refusal> {
    selection?.load(&app, bearer.map(|bearer| bearer.account.id)).await.map(Json)
}
