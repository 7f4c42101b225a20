//! Giving a browser a page where a program is given a refusal in JSON.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::{HeaderValue, header};
use axum::middleware::Next;
use axum::response::Response;

use super::layout::{Frame, Page};
use crate::app::App;
use crate::base::refusal::Refusal;

pub async fn explain_to_browsers(State(app): State<Arc<App>>, request: Request, next: Next) -> Response {
    let accepted = request.headers().get(header::ACCEPT).and_then(|types| types.to_str().ok());
    let wants_page = accepted.is_some_and(|types| types.contains("text/html"))
        && !request.uri().path().starts_with("/api/");
    let frame = Frame::new(&app, request.uri(), request.headers());
    let mut response = next.run(request).await;
    let Some(refusal) = response.extensions_mut().remove::<Refusal>() else { return response };
    if wants_page {
        let mut page = Page::for_refusal(&frame, refusal.into());
        for name in [header::ALLOW, header::CONNECTION] {
            page.headers_mut().extend(response.headers_mut().remove(&name).map(|value| (name, value)));
        }
        response = page;
    }
    response.headers_mut().append(header::VARY, HeaderValue::from_static("accept"));
    response
}
