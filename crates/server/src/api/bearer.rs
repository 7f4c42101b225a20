//! The token that a signed-in game sends.

use std::sync::Arc;

use axum::extract::{FromRequestParts, OptionalFromRequestParts};
use axum::http::request::Parts;
use axum::http::{HeaderMap, header};

use crate::app::App;
use crate::base::refusal::Refusal;
use crate::store::accounts::Account;
use crate::store::tokens::{self, Holder};

/// The account that a request's bearer token belongs to.
pub struct Bearer {
    pub account: Account,
    pub token: String,
}

pub fn token(headers: &HeaderMap) -> Option<&str> {
    let (scheme, token) = headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
}

impl FromRequestParts<Arc<App>> for Bearer {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Bearer, Refusal> {
        let token = token(&parts.headers).ok_or(Refusal::InvalidToken)?.to_owned();
        let account = tokens::owner(&mut app.store.read().await?, &token, Holder::Game).await?;
        Ok(Bearer { account: account.ok_or(Refusal::InvalidToken)?, token })
    }
}

/// A token may be missing, but not wrong: the game learns from the refusal that it was signed out.
impl OptionalFromRequestParts<Arc<App>> for Bearer {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Option<Bearer>, Refusal> {
        if !parts.headers.contains_key(header::AUTHORIZATION) {
            return Ok(None);
        }
        <Bearer as FromRequestParts<_>>::from_request_parts(parts, app).await.map(Some)
    }
}
