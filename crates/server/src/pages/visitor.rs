//! The browser behind a request: its cookies, its account, and proof that a form is its own.

use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderName, Method, header};
use axum::response::{AppendHeaders, IntoResponse, Redirect, Response};

use super::layout::{Frame, Page};
use super::refusal::PageRefusal;
use super::{cookies, language};
use crate::app::App;
use crate::app::client::Client;
use crate::base::codes::RecoveryCode;
use crate::base::limits::{BROWSER_SESSION_SECONDS, LANGUAGE_COOKIE_SECONDS, RECOVERY_COOKIE_SECONDS};
use crate::base::refusal::Refusal;
use crate::base::secret;
use crate::store::accounts::Account;
use crate::store::tokens::{self, Holder};

/// The browser behind a request for a page.
pub struct Visitor {
    pub app: Arc<App>,
    pub client: Client,
    pub frame: Frame,
    pub account: Option<Account>,
    /// The session's cookie. Everyone has one, as the sign-in form needs protecting too. It is stored only
    /// once signed in.
    pub cookie: String,
    /// A number that is new for each page, which tells a form that is filled in afresh from a double click.
    pub page_id: u64,
    unseen_recovery_code: Option<RecoveryCode>,
    new_session: Option<(HeaderName, String)>,
    new_recovery_cookie: Option<(HeaderName, String)>,
    new_language_cookie: Option<(HeaderName, String)>,
    posted_from_elsewhere: bool,
}

impl FromRequestParts<Arc<App>> for Visitor {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Visitor, Refusal> {
        let cookie = cookies::session(&parts.headers, header::COOKIE);
        let site = parts.headers.get("sec-fetch-site");
        let posted_from_elsewhere = parts.method == Method::POST
            && site.is_some_and(|site| site == "cross-site" || site == "same-site");
        let unseen_recovery_code = cookies::values(&parts.headers, header::COOKIE, cookies::RECOVERY_CODE)
            .find_map(RecoveryCode::parse);
        let mut visitor = Visitor {
            app: app.clone(),
            client: Client::from_request_parts(parts, app).await?,
            frame: Frame::new(app, &parts.uri, &parts.headers),
            account: None,
            cookie: cookie.clone().map_or_else(secret::generate, Ok)?,
            page_id: getrandom::u64()?,
            unseen_recovery_code,
            new_session: None,
            new_recovery_cookie: None,
            new_language_cookie: language::named_in(&parts.uri).map(|language| {
                cookies::set(
                    cookies::LANGUAGE,
                    language.tag(),
                    LANGUAGE_COOKIE_SECONDS,
                    app.options.is_https(),
                )
            }),
            posted_from_elsewhere,
        };
        if let Some(cookie) = cookie {
            visitor.account = tokens::owner(&mut app.store.read().await?, &cookie, Holder::Browser).await?;
        // Another site's form comes without the cookie, and a new one would sign the player out.
        } else if !posted_from_elsewhere {
            visitor.send_session();
        }
        Ok(visitor)
    }
}

impl Visitor {
    /// The token that proves a form to be this browser's. Another site can neither read this nor work it out,
    /// as it cannot read the cookie.
    pub fn form_token(&self) -> String {
        hex::encode(secret::digest(&format!("form {}", self.cookie)))
    }

    pub fn check_form_token(&self, sent: &str) -> Result<(), PageRefusal> {
        let is_own = secret::are_equal(sent, &self.form_token()) && !self.posted_from_elsewhere;
        is_own.then_some(()).ok_or(PageRefusal::StaleForm)
    }

    pub fn signed_in(&self) -> Result<&Account, PageRefusal> {
        self.account.as_ref().ok_or(PageRefusal::SignedOut)
    }

    /// Signs the browser in with a new cookie, so that one planted beforehand gains nothing.
    pub async fn sign_in(&mut self, account: Account) -> Result<(), PageRefusal> {
        let cookie = secret::generate()?;
        let mut db = self.app.store.write_accounts().await?;
        tokens::add_browser(&mut db, &cookie, &self.cookie, account.id).await?;
        db.commit().await?;
        (self.cookie, self.account) = (cookie, Some(account));
        self.send_session();
        Ok(())
    }

    /// Puts a new code in a cookie, for the next page to show.
    pub fn send_recovery_code(&mut self, code: RecoveryCode) {
        self.send_recovery_cookie(&code.to_string(), RECOVERY_COOKIE_SECONDS);
    }

    /// Gives a new code once, and only to the account that it opens.
    pub fn take_recovery_code(&mut self) -> Option<RecoveryCode> {
        let code = self.unseen_recovery_code.take()?;
        self.send_recovery_cookie("", 0);
        self.account.as_ref()?.is_recovered_by(code).then_some(code)
    }

    pub fn show(&self, page: Page, refusal: Option<PageRefusal>) -> Response {
        self.with_cookies(page.respond(&self.frame, refusal))
    }

    pub fn show_refusal(&self, refusal: PageRefusal) -> Response {
        self.with_cookies(Page::for_refusal(&self.frame, refusal))
    }

    pub fn redirect(&self, to: &str) -> Response {
        self.with_cookies(([(header::CACHE_CONTROL, "no-store")], Redirect::to(to)))
    }

    fn send_session(&mut self) {
        let is_https = self.app.options.is_https();
        self.new_session =
            Some(cookies::set(cookies::SESSION, &self.cookie, BROWSER_SESSION_SECONDS, is_https));
    }

    fn send_recovery_cookie(&mut self, value: &str, seconds: u32) {
        let is_https = self.app.options.is_https();
        self.new_recovery_cookie = Some(cookies::set(cookies::RECOVERY_CODE, value, seconds, is_https));
    }

    fn with_cookies(&self, response: impl IntoResponse) -> Response {
        let cookies =
            self.new_session.iter().chain(&self.new_recovery_cookie).chain(&self.new_language_cookie);
        (AppendHeaders(cookies.cloned()), response).into_response()
    }
}
