//! The browser behind a request: its cookie, its account, and proof that a form is its own.

use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderMap, Method, StatusCode, header};
use axum::response::{IntoResponse, Redirect, Response};

use crate::app::App;
use crate::client::Client;
use crate::limits::BROWSER_SESSION_SECONDS;
use crate::refusal::Refusal;
use crate::secret;
use crate::store::accounts::Account;
use crate::store::sign_outs;
use crate::store::tokens::{self, Holder};

const COOKIE_PREFIX: &str = "halma=";

pub struct Visitor {
    pub app: Arc<App>,
    pub client: Client,
    pub account: Option<Account>,
    /// Everyone has one, as the sign-in form needs protecting too. It is stored only once signed in.
    pub cookie: String,
    cookie_is_new: bool,
    posted_from_elsewhere: bool,
}

impl FromRequestParts<Arc<App>> for Visitor {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Visitor, Refusal> {
        let sent = sent_cookie(&parts.headers);
        let cookie_is_new = sent.is_none();
        let cookie = sent.map_or_else(secret::generate, Ok)?;
        let token = cookie.clone();
        let site = parts.headers.get("sec-fetch-site");
        Ok(Visitor {
            posted_from_elsewhere: parts.method == Method::POST
                && site.is_some_and(|site| site == "cross-site" || site == "same-site"),
            app: app.clone(),
            client: Client::from_request_parts(parts, app).await?,
            account: app.store.read(move |db| Ok(tokens::owner(db, &token, Holder::Browser)?)).await?,
            cookie,
            cookie_is_new,
        })
    }
}

/// Other programs on the host may set cookies that are not UTF-8.
fn sent_cookie(headers: &HeaderMap) -> Option<String> {
    let pairs =
        headers.get_all(header::COOKIE).iter().flat_map(|line| line.as_bytes().split(|&byte| byte == b';'));
    let mut values = pairs.filter_map(|pair| str::from_utf8(pair).ok()?.trim().strip_prefix(COOKIE_PREFIX));
    values.find(|value| secret::is_well_formed(value)).map(str::to_owned)
}

impl Visitor {
    /// Another site can neither read this nor work it out, as it cannot read the cookie.
    pub fn form_token(&self) -> String {
        hex::encode(secret::digest(&format!("form {}", self.cookie)))
    }

    pub fn check_form_token(&self, sent: &str) -> Result<(), Refusal> {
        // Comparing hashes, the time taken says nothing about the token.
        if secret::digest(sent) == secret::digest(&self.form_token()) && !self.posted_from_elsewhere {
            return Ok(());
        }
        let reason = "The form was out of date, or cookies are blocked. Nothing was changed; try again.";
        Err(Refusal::new(StatusCode::FORBIDDEN, "forged_form", reason))
    }

    pub fn signed_in(&self) -> Result<&Account, Refusal> {
        self.account
            .as_ref()
            .ok_or_else(|| Refusal::new(StatusCode::FORBIDDEN, "signed_out", "Sign in first."))
    }

    /// With a new cookie, so that one planted beforehand gains nothing.
    pub async fn sign_in(&mut self, account: Account) -> Result<(), Refusal> {
        let cookie = secret::generate()?;
        let (old, new) = (self.cookie.clone(), cookie.clone());
        let replace = move |db: &rusqlite::Connection| Ok(tokens::add_browser(db, &new, &old, account.id)?);
        self.app.store.write(replace).await?;
        (self.cookie, self.cookie_is_new, self.account) = (cookie, true, Some(account));
        Ok(())
    }

    pub async fn sign_out(&mut self) -> Result<(), Refusal> {
        let cookie = self.cookie.clone();
        self.app.store.write(move |db| Ok(sign_outs::browser(db, &cookie)?)).await?;
        self.account = None;
        Ok(())
    }

    pub fn redirect(&self, to: &str) -> Response {
        self.with_cookie(Redirect::to(to))
    }

    /// The cookie names no path, so browsers keep it to the sub-path that the pages are under.
    pub fn with_cookie(&self, response: impl IntoResponse) -> Response {
        let secure = if self.app.options.is_https() { "; Secure" } else { "" };
        let attributes = format!("Max-Age={BROWSER_SESSION_SECONDS}; HttpOnly; SameSite=Lax{secure}");
        let cookie = [(header::SET_COOKIE, format!("{COOKIE_PREFIX}{}; {attributes}", self.cookie))];
        // Another site's form comes without the cookie, and a new one would sign the player out.
        let is_due = self.cookie_is_new && !self.posted_from_elsewhere;
        (is_due.then_some(cookie), response).into_response()
    }
}
