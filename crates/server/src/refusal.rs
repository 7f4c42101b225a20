//! Why a request was not carried out.

use std::fmt::Display;
use std::time::Duration;

use axum::Json;
use axum::extract::rejection::{FormRejection, QueryRejection};
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use halma_ranking::api;

#[derive(Debug)]
pub struct Refusal {
    status: StatusCode,
    body: api::Refusal,
    retry_after: Option<Duration>,
}

impl Refusal {
    pub fn new(status: StatusCode, error: &str, reason: impl Into<String>) -> Refusal {
        let body = api::Refusal { error: error.to_owned(), reason: reason.into(), id: None };
        Refusal { status, body, retry_after: None }
    }

    pub fn bad_request(reason: impl Into<String>) -> Refusal {
        Refusal::new(StatusCode::BAD_REQUEST, "invalid_request", reason)
    }

    pub fn not_found(reason: &str) -> Refusal {
        Refusal::new(StatusCode::NOT_FOUND, "not_found", reason)
    }

    pub fn unprocessable(error: &str, reason: impl Into<String>) -> Refusal {
        Refusal::new(StatusCode::UNPROCESSABLE_ENTITY, error, reason)
    }

    pub fn repeat(earlier: u64) -> Refusal {
        let mut refusal = Refusal::new(StatusCode::CONFLICT, "repeat", "This game has been sent before.");
        refusal.body.id = Some(earlier);
        refusal
    }

    pub fn too_many(reason: impl Into<String>, wait: Duration) -> Refusal {
        Refusal { retry_after: Some(wait), ..Refusal::new(StatusCode::TOO_MANY_REQUESTS, "too_many", reason) }
    }

    pub fn busy(reason: &str, wait: Duration) -> Refusal {
        Refusal { retry_after: Some(wait), ..Refusal::new(StatusCode::SERVICE_UNAVAILABLE, "busy", reason) }
    }

    /// The cause goes to the log and not to the client.
    pub fn internal(cause: impl Display) -> Refusal {
        eprintln!("error: {cause}");
        Refusal::new(StatusCode::INTERNAL_SERVER_ERROR, "server_error", "The server has run into a fault.")
    }

    pub fn reason(&self) -> &str {
        &self.body.reason
    }

    /// Answers with this refusal's status and headers, and another body than its JSON.
    pub fn with_body(&self, body: impl IntoResponse) -> Response {
        let mut response = (self.status, body).into_response();
        let headers = response.headers_mut();
        if let Some(wait) = self.retry_after {
            headers.insert(header::RETRY_AFTER, (wait.as_secs_f64().ceil() as u64).into());
        }
        if self.status == StatusCode::UNAUTHORIZED {
            headers.insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        response
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        self.with_body(Json(&self.body))
    }
}

impl From<rusqlite::Error> for Refusal {
    fn from(error: rusqlite::Error) -> Refusal {
        Refusal::internal(format_args!("database: {error}"))
    }
}

impl From<getrandom::Error> for Refusal {
    fn from(error: getrandom::Error) -> Refusal {
        Refusal::internal(format_args!("no random numbers: {error}"))
    }
}

impl From<tokio::task::JoinError> for Refusal {
    fn from(error: tokio::task::JoinError) -> Refusal {
        Refusal::internal(error)
    }
}

impl From<FormRejection> for Refusal {
    fn from(rejection: FormRejection) -> Refusal {
        Refusal::bad_request(format!("{}.", rejection.body_text()))
    }
}

impl From<QueryRejection> for Refusal {
    fn from(rejection: QueryRejection) -> Refusal {
        Refusal::bad_request(format!("{}.", rejection.body_text()))
    }
}
