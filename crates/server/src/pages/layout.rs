//! The frame that every page is set in.

use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{Html, IntoResponse, Response};
use halma_text::{Language, Phrase, say};
use maud::{DOCTYPE, Markup, html};

use super::language;
use super::refusal::PageRefusal;
use crate::app::App;
use crate::base::refusal::retry_after;

const CONTENT_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
                              font-src 'self'; form-action 'self'; frame-ancestors 'none'; base-uri 'none'";

/// What every page's header and footer depend on.
pub struct Frame {
    pub language: Language,
    has_game: bool,
    /// The path that leads from the page's address to the server's own, as a mistyped one may be several
    /// folders deep.
    root: String,
}

impl Frame {
    pub fn new(app: &App, address: &Uri, headers: &HeaderMap) -> Frame {
        let depth = address.path().matches('/').count().saturating_sub(1);
        let language = language::named_in(address).unwrap_or_else(|| language::of_browser(headers));
        Frame { language, has_game: app.options.site.is_some(), root: "../".repeat(depth) }
    }
}

/// A page's own title and content.
pub struct Page {
    pub title: Phrase,
    pub body: Markup,
}

impl Page {
    /// The page for a refusal that leaves nothing else to show.
    pub fn for_refusal(frame: &Frame, refusal: PageRefusal) -> Response {
        let is_missing = refusal.status() == StatusCode::NOT_FOUND;
        let title = if is_missing { say!(site_not_found) } else { say!(site_trouble) };
        let body = html! {
            a.button href={ (frame.root) "leaderboard" } { (frame.language.text(&say!(site_to_leaderboard))) }
        };
        Page { title, body }.respond(frame, Some(refusal))
    }

    /// Sets the page in its frame. With a refusal, the page takes its status and opens with its message.
    pub fn respond(self, frame: &Frame, refusal: Option<PageRefusal>) -> Response {
        let headers = [
            (header::CONTENT_SECURITY_POLICY, CONTENT_POLICY),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
            (header::REFERRER_POLICY, "same-origin"),
            (header::CACHE_CONTROL, "no-store"),
        ];
        let refusal = refusal.as_ref();
        let html = Html(self.set_in(frame, refusal.map(PageRefusal::message)).into_string());
        let status = refusal.map_or(StatusCode::OK, PageRefusal::status);
        (status, headers, retry_after(refusal.and_then(PageRefusal::wait)), html).into_response()
    }

    fn set_in(self, Frame { language, has_game, root }: &Frame, alert: Option<Phrase>) -> Markup {
        html! {
            (DOCTYPE)
            html lang=(language.tag()) {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    meta name="theme-color" content="#0d2021";
                    title { (language.text(&say!(site_title, page = self.title.clone()))) }
                    link rel="icon" href={ (root) "pages/favicon.png" };
                    link rel="stylesheet" href={ (root) "pages/style.css" };
                    script type="module" src={ (root) "pages/show-password.js" } {}
                }
                body {
                    (banner(*language, root))
                    main {
                        h1 { (language.text(&self.title)) }
                        @if let Some(alert) = alert { p.alert role="alert" { (language.text(&alert)) } }
                        (self.body)
                    }
                    footer {
                        @if *has_game { a href={ "./" (root) } { (language.text(&say!(site_play))) } }
                        a href={ (root) "leaderboard" } { (language.text(&say!(site_leaderboard))) }
                        a href={ (root) "account" } { (language.text(&say!(site_account))) }
                    }
                }
            }
        }
    }
}

fn banner(language: Language, root: &str) -> Markup {
    html! {
        header {
            div.marbles {
                @for colour in ["pink", "blue", "jade"] {
                    img src={ (root) "pages/" (colour) ".webp" } alt="" width="28" height="28";
                }
            }
            @for (index, part) in language.text(&say!(site_name)).split('&').enumerate() {
                @if index > 0 { span.gold { "&" } }
                (part)
            }
        }
    }
}
