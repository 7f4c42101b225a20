//! What all requests share, and the routes that they take.

use std::sync::Arc;

use axum::extract::State;
use axum::routing::get;
use axum::{Json, Router, middleware};
use serde_json::{Value, json};
use tokio::sync::Notify;

use crate::limits::Rates;
use crate::options::Options;
use crate::passwords::Passwords;
use crate::refusal::Refusal;
use crate::store::{Store, submissions};
use crate::{api, body, pages, site};

pub struct App {
    pub options: Options,
    pub store: Store,
    pub rates: Rates,
    pub passwords: Passwords,
    /// Wakes the checker.
    pub win_queued: Notify,
}

impl App {
    pub fn new(options: Options, store: Store) -> App {
        App { options, store, rates: Rates::new(), passwords: Passwords::new(), win_queued: Notify::new() }
    }
}

pub fn router(app: Arc<App>) -> Router {
    pages::routes()
        .merge(site::routes(app.options.site.as_deref()))
        .route("/health", get(health))
        .method_not_allowed_fallback(api::wrong_method)
        .layer(middleware::from_fn(body::read_whole))
        .layer(middleware::from_fn_with_state(app.clone(), pages::errors::explain_to_browsers))
        .nest("/api", api::routes())
        .with_state(app)
}

async fn health(State(app): State<Arc<App>>) -> Result<Json<Value>, Refusal> {
    let queued = app.store.read(|db| Ok(submissions::queue_length(db)?)).await?;
    Ok(Json(json!({ "status": "ok", "engine": halma_engine::VERSION, "queued": queued })))
}
