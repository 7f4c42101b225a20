//! Serving the game's web build.

use std::path::Path;
use std::sync::Arc;

use axum::Router;
use axum::extract::Request;
use axum::handler::HandlerWithoutStateExt;
use axum::http::{HeaderValue, header};
use axum::middleware::{self, Next};
use axum::response::{Redirect, Response};
use axum::routing::get;
use tower_http::services::ServeDir;

use crate::app::App;
use crate::base::refusal::Refusal;

pub fn routes(folder: Option<&Path>) -> Router<Arc<App>> {
    let Some(folder) = folder else {
        return Router::new().route("/", get(Redirect::temporary("leaderboard"))).fallback(missing);
    };
    // A folder's redirect to its name with a slash would leave a proxy's sub-path.
    let files = ServeDir::new(folder).precompressed_br().redirect_to_trailing_slash(false);
    let files = files.call_fallback_on_method_not_allowed(true).fallback(missing.into_service());
    Router::new()
        .fallback_service(files)
        .layer(middleware::from_fn(set_caching))
        .layer(middleware::from_fn(label_app_links))
}

async fn missing() -> Refusal {
    Refusal::NoSuchPage
}

/// Assets are named for their contents. Everything else must be fresh, or an update would go unseen.
async fn set_caching(request: Request, next: Next) -> Response {
    let is_asset = request.uri().path().starts_with("/assets/");
    let mut response = next.run(request).await;
    let is_lasting = is_asset && response.status().as_u16() < 400;
    let policy = if is_lasting { "public, max-age=31536000, immutable" } else { "no-cache" };
    response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static(policy));
    response
}

/// Labels the file of app links. Apple wants it as JSON, though its name has no extension to say so.
async fn label_app_links(request: Request, next: Next) -> Response {
    let is_apples = request.uri().path() == "/.well-known/apple-app-site-association";
    let mut response = next.run(request).await;
    if is_apples && response.status().is_success() {
        response.headers_mut().insert(header::CONTENT_TYPE, HeaderValue::from_static("application/json"));
    }
    response
}
