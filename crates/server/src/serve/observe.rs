//! Counting and logging requests, and telling Prometheus.

use std::sync::Arc;
use std::time::Instant;

use axum::Router;
use axum::extract::{MatchedPath, Request, State};
use axum::http::{Method, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use axum::routing::get;

use crate::app::App;
use crate::base::refusal::Refusal;
use crate::store::submissions;
use crate::tables::TableService;

/// Counts and logs a request by its route and never by its path, which may hold a table's id.
pub async fn record(State(app): State<Arc<App>>, request: Request, next: Next) -> Response {
    let route = request.extensions().get::<MatchedPath>().map_or("other", MatchedPath::as_str).to_owned();
    let usual = [Method::GET, Method::HEAD, Method::POST, Method::OPTIONS].contains(request.method());
    let method = if usual { request.method().as_str() } else { "other" }.to_owned();
    let start = Instant::now();
    let response = next.run(request).await;
    let (status, time) = (response.status().as_u16(), start.elapsed());
    tracing::debug!(method, route, status, microseconds = time.as_micros() as u64, "request");
    let [method, route] = [("method", method), ("route", route)];
    app.metrics.request_seconds.get_or_create(&[method.clone(), route.clone()]).observe(time.as_secs_f64());
    app.metrics.requests.get_or_create(&[method, route, ("status", status.to_string())]).inc();
    response
}

/// The route of the metrics. It is for an address of its own, which the proxy does not pass on.
pub fn metrics_router(service: Arc<TableService>) -> Router {
    Router::new().route("/metrics", get(metrics)).with_state(service)
}

async fn metrics(State(service): State<Arc<TableService>>) -> Result<Response, Refusal> {
    let app = &service.app;
    let (health, queued) = (service.check_health().await, queue_length(app).await);
    app.metrics.database_up.set((health.is_ok() && queued.is_ok()).into());
    if let Ok(queued) = queued {
        app.metrics.queued_wins.set(queued.into());
    }
    let mut text = String::new();
    prometheus_client::encoding::text::encode(&mut text, &app.metrics.registry).map_err(Refusal::internal)?;
    let kind = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    Ok(([(header::CONTENT_TYPE, kind)], text).into_response())
}

pub async fn queue_length(app: &App) -> Result<u32, Refusal> {
    Ok(submissions::queue_length(&mut app.store.read().await?).await?)
}
