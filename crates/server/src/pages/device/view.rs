//! The pages on the way from a game's code to its sign-in.

use halma_text::{Language, Phrase, say};
use maud::{Markup, html};

use super::action::Action;
use crate::base::codes::UserCode;
use crate::pages::layout::Page;
use crate::pages::visitor::Visitor;
use crate::pages::words::with_name;
use crate::pages::{form, recovery};

pub fn enter_code(language: Language, typed: &str) -> Page {
    let body = html! {
        p.lead { (language.text(&say!(site_enter_code))) }
        form.card action="device" {
            label for="code" { (language.text(&say!(site_code))) }
            input.code #code name="code" value=(typed) required autofocus
                autocomplete="off" autocapitalize="characters" autocorrect="off" spellcheck="false";
            button { (language.text(&say!(site_continue))) }
        }
    };
    Page { title: say!(site_sign_in), body }
}

pub fn confirm(visitor: &Visitor, code: UserCode, action: Action, name: &str) -> Page {
    let language = visitor.frame.language;
    let address = |way: &str| format!("device?code={code}&{way}=1");
    let offer = |question: Phrase, way: &str, label: Phrase| {
        html! { p.lead { (language.text(&question)) " " a href=(address(way)) { (language.text(&label)) } } }
    };
    let card = |fields: Markup| {
        let contents = html! {
            input type="hidden" name="code" value=(code);
            (fields)
            button.quiet name="action" value="deny" formnovalidate { (language.text(&say!(site_deny))) }
        };
        html! { div.card { (code_to_compare(language, code)) (form::guarded(visitor, "device", contents)) } }
    };
    match (action, &visitor.account) {
        (Action::Register, _) => Page {
            title: say!(site_create_an_account),
            body: html! {
                (offer(say!(site_have_account), "other", say!(site_sign_in)))
                (card(form::register(language, name)))
            },
        },
        (Action::Recover, _) => Page {
            title: say!(site_reset_your_password),
            body: html! {
                (offer(say!(site_remember_password), "other", say!(site_sign_in)))
                (card(recovery::fields(language, name)))
            },
        },
        (Action::Confirm | Action::Deny, Some(account)) => Page {
            title: say!(site_confirm_code),
            body: card(html! {
                p.centred { (with_name(language, &account.name, |name| say!(site_will_sign_in_as, name))) }
                p.hint.centred {
                    (language.text(&say!(site_not_you))) " "
                    a href=(address("other")) { (language.text(&say!(site_use_another_account))) }
                }
                (form::submit(language, "confirm", say!(site_confirm)))
            }),
        },
        _ => Page {
            title: say!(site_sign_in),
            body: html! {
                (offer(say!(site_new_here), "new", say!(site_create_an_account)))
                (card(form::sign_in(language, name)))
                (recovery::link(language, &address("forgot")))
            },
        },
    }
}

/// The code to compare with the game's. It is the player's only defence against a link that someone else has
/// sent: RFC 8628, section 5.4.
fn code_to_compare(language: Language, code: UserCode) -> Markup {
    html! {
        div.compare {
            p.code translate="no" { (code) }
            p.hint { (language.text(&say!(site_compare_code))) }
        }
    }
}

pub fn confirmed(visitor: &mut Visitor) -> Page {
    let (language, recovery_code) = (visitor.frame.language, recovery::new_code_card(visitor));
    let Some(account) = &visitor.account else { return enter_code(language, "") };
    let body = html! {
        p.card.centred { (with_name(language, &account.name, |name| say!(site_welcome, name))) }
        (recovery_code)
        p.hint.centred { (language.text(&say!(site_back_to_game))) }
    };
    Page { title: say!(site_signed_in), body }
}

pub fn denied(language: Language) -> Page {
    Page { title: say!(site_denied), body: html! { p.lead { (language.text(&say!(site_denied_hint))) } } }
}
