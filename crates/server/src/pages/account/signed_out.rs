//! The account page for a browser that is not signed in to the account.

use halma_text::say;
use maud::{Markup, html};

use crate::pages::layout::Page;
use crate::pages::visitor::Visitor;
use crate::pages::words::with_name;
use crate::pages::{form, recovery};

pub fn sign_in(visitor: &Visitor, here: &str, games_name: Option<&str>, name: &str) -> Markup {
    let language = visitor.frame.language;
    let why =
        if visitor.account.is_some() { say!(site_browser_has_other) } else { say!(site_browser_has_none) };
    html! {
        div.card {
            @if let Some(games_name) = games_name {
                div.compare {
                    p { (with_name(language, games_name, |name| say!(site_games_account, name))) }
                    p.hint { (language.text(&why)) }
                }
            }
            (form::guarded(visitor, here, form::sign_in(language, name)))
        }
        (recovery::link(language, &recovery_address(here)))
        @if games_name.is_none() { p.hint.centred { (language.text(&say!(site_create_from_game))) } }
    }
}

pub fn recover(visitor: &Visitor, here: &str, name: &str) -> Page {
    let language = visitor.frame.language;
    let body = html! {
        p.lead {
            (language.text(&say!(site_remember_password))) " "
            a href=(here) { (language.text(&say!(site_sign_in))) }
        }
        div.card { (form::guarded(visitor, here, recovery::fields(language, name))) }
    };
    Page { title: say!(site_reset_your_password), body }
}

pub fn recovery_address(here: &str) -> String {
    format!("{here}{}forgot=1", if here.contains('?') { '&' } else { '?' })
}
