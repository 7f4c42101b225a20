//! The frame that every page is set in.

use axum::response::{Html, IntoResponse, Response};
use maud::{DOCTYPE, Markup, html};

use super::visitor::Visitor;
use crate::refusal::Refusal;

pub struct Page {
    pub title: &'static str,
    pub body: Markup,
}

impl Page {
    pub fn trouble() -> Page {
        Page { title: "That did not work", body: html! {} }
    }

    /// With a refusal, the page takes its status and opens with its reason.
    pub fn show(self, visitor: &Visitor, refusal: Option<Refusal>) -> Response {
        let html = Html(self.frame(visitor, refusal.as_ref().map(Refusal::reason)).into_string());
        visitor.with_cookie(match refusal {
            Some(refusal) => refusal.with_body(html),
            None => html.into_response(),
        })
    }

    fn frame(self, visitor: &Visitor, alert: Option<&str>) -> Markup {
        html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    meta name="theme-color" content="#0e181e";
                    title { (self.title) " · Halma & Chinese Checkers" }
                    link rel="icon" href="pages/favicon.png";
                    link rel="stylesheet" href="pages/style.css";
                }
                body {
                    header {
                        div.marbles {
                            @for colour in ["pink", "blue", "jade"] {
                                img src={ "pages/" (colour) ".webp" } alt="" width="28" height="28";
                            }
                        }
                        "Halma " span.gold { "&" } " Chinese Checkers"
                    }
                    main {
                        h1 { (self.title) }
                        @if let Some(reason) = alert { p.alert role="alert" { (reason) } }
                        (self.body)
                    }
                    footer {
                        @if visitor.app.options.site.is_some() { a href="./" { "Play" } }
                        a href="leaderboard" { "Leaderboard" }
                        a href="account" { "Account" }
                    }
                }
            }
        }
    }
}

/// As in "1,234 points".
pub fn counted(count: u32, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

pub fn grouped(number: u32) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", grouped(number / 1000), number % 1000)
    }
}
