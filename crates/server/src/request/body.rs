//! Holding every request's body to a size and a time.

use axum::body::{Body, Bytes, HttpBody, to_bytes};
use axum::extract::Request;
use axum::http::header;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use tokio::time::timeout;

use crate::base::limits::{BODY_BYTES, READ_TIME};
use crate::base::refusal::Refusal;

pub async fn read_whole(request: Request, next: Next) -> Response {
    let (head, body) = request.into_parts();
    match read(body).await {
        Ok(bytes) => next.run(Request::from_parts(head, bytes.into())).await,
        // An unread body ends the connection. Unless told, the client would send its next request there.
        Err(refusal) => ([(header::CONNECTION, "close")], refusal).into_response(),
    }
}

async fn read(body: Body) -> Result<Bytes, Refusal> {
    if body.size_hint().lower() > BODY_BYTES as u64 {
        return Err(Refusal::TooLarge);
    }
    timeout(READ_TIME, to_bytes(body, BODY_BYTES)).await.map_err(|_| Refusal::TooSlow)?.map_err(|error| {
        let broke_off = error.into_inner().source().is_some_and(|cause| cause.is::<hyper::Error>());
        if broke_off { Refusal::IncompleteBody } else { Refusal::TooLarge }
    })
}
