//! A form that is sent twice is carried out once, and answered twice alike.
//!
//! At a second click the browser drops the first answer, perhaps before taking its cookie. Carried out again,
//! the form would find its name taken, its code used or its password changed.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::body::to_bytes;
use axum::extract::{Request, State};
use axum::http::{HeaderMap, Method, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use tokio::sync::Mutex;

use super::cookies;
use crate::base::limits::BODY_BYTES;
use crate::base::refusal::Refusal;
use crate::base::secret::{self, Digest};

const REMEMBERED_FOR: Duration = Duration::from_mins(2);
const MOST_REMEMBERED: usize = 1000;

/// The forms that were sent lately, the oldest first.
#[derive(Default)]
pub struct RecentForms(Mutex<VecDeque<SentForm>>);

struct SentForm {
    contents: Digest,
    sent: Instant,
    /// The form's answer, which is locked while the form is being carried out.
    success: Arc<Mutex<Option<Success>>>,
}

/// The redirect that a form was answered with.
struct Success {
    headers: HeaderMap,
    sender: String,
}

impl Success {
    /// Whether this browser sent the form. Without this check, another site could hand a browser the answer
    /// to its own sign-in.
    fn belongs_to(&self, cookie: &str) -> bool {
        let renewed = cookies::session(&self.headers, header::SET_COOKIE);
        [Some(&self.sender), renewed.as_ref()].into_iter().flatten().any(|own| secret::are_equal(own, cookie))
    }
}

impl RecentForms {
    async fn success_of(&self, contents: Digest) -> Arc<Mutex<Option<Success>>> {
        let mut forms = self.0.lock().await;
        forms.retain(|form| form.sent.elapsed() < REMEMBERED_FOR);
        if let Some(form) = forms.iter().find(|form| form.contents == contents) {
            return form.success.clone();
        }
        if forms.len() == MOST_REMEMBERED {
            forms.pop_front();
        }
        let success = Arc::default();
        forms.push_back(SentForm { contents, sent: Instant::now(), success: Arc::clone(&success) });
        success
    }
}

pub async fn answer_alike(
    State(recent): State<Arc<RecentForms>>,
    request: Request,
    next: Next,
) -> Result<Response, Refusal> {
    let cookie = cookies::session(request.headers(), header::COOKIE);
    let Some(cookie) = cookie.filter(|_| request.method() == Method::POST) else {
        return Ok(next.run(request).await);
    };
    let (head, body) = request.into_parts();
    let body = to_bytes(body, BODY_BYTES).await.map_err(Refusal::internal)?;
    let contents = secret::digest(&format!("{} {}", head.uri, body.escape_ascii()));
    // A task of its own, so that the first click is carried through although the browser hangs up on it.
    let answer = tokio::spawn(async move {
        let mut success = recent.success_of(contents).await.lock_owned().await;
        if let Some(earlier) = success.as_ref().filter(|earlier| earlier.belongs_to(&cookie)) {
            return (StatusCode::SEE_OTHER, earlier.headers.clone()).into_response();
        }
        let response = next.run(Request::from_parts(head, body.into())).await;
        if response.status() == StatusCode::SEE_OTHER {
            *success = Some(Success { headers: response.headers().clone(), sender: cookie });
        }
        response
    });
    Ok(answer.await?)
}
