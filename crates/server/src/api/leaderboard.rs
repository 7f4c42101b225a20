//! A page of a leaderboard.

use std::sync::Arc;

use axum::Json;
use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use halma_protocol::Leaderboard;

use super::bearer::Bearer;
use crate::app::App;
use crate::base::refusal::Refusal;
use crate::request::leaderboard_query::LeaderboardQuery;

pub async fn show(
    State(app): State<Arc<App>>,
    bearer: Option<Bearer>,
    query: Result<Query<LeaderboardQuery>, QueryRejection>,
) -> Result<Json<Leaderboard>, Refusal> {
    query?.load(&app, bearer.map(|bearer| bearer.account.id)).await.map(Json)
}
