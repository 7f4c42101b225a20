//! The web pages. They use no script, and all their links are relative, so they work under any sub-path.

mod account;
mod assets;
mod credentials;
mod device;
mod form;
mod layout;
mod leaderboard;
mod visitor;

use std::sync::Arc;

use axum::http::header;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Router, middleware};

use crate::app::App;

const CONTENT_POLICY: &str = "default-src 'none'; style-src 'self'; img-src 'self'; font-src 'self'; \
                              form-action 'self'; frame-ancestors 'none'; base-uri 'none'";

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/device", get(device::show).post(device::submit))
        .route("/account", get(account::show).post(account::submit))
        .route("/leaderboard", get(leaderboard::show))
        .route_layer(middleware::map_response(protect))
        .merge(assets::routes())
}

async fn protect(response: Response) -> impl IntoResponse {
    let headers = [
        (header::CONTENT_SECURITY_POLICY, CONTENT_POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-store"),
    ];
    (headers, response)
}
