//! The parts that forms are made of.

use halma_text::{Language, Phrase, say};
use maud::{Markup, html};

use super::visitor::Visitor;
use crate::base::limits::{NAME_CHARACTERS, PASSWORD_CHARACTERS};

/// A form that is posted, and so carries the token against forgery.
pub fn guarded(visitor: &Visitor, target: &str, contents: Markup) -> Markup {
    html! {
        form method="post" action=(target) {
            input type="hidden" name="csrf" value=(visitor.form_token());
            input type="hidden" name="page" value=(visitor.page_id);
            (contents)
        }
    }
}

pub fn submit(language: Language, action: &str, label: Phrase) -> Markup {
    html! { button name="action" value=(action) { (language.text(&label)) } }
}

pub fn sign_in(language: Language, name: &str) -> Markup {
    html! {
        (own_name(language, name))
        (current_password(language, "password", say!(site_password)))
        (submit(language, "sign-in", say!(site_sign_in)))
    }
}

pub fn register(language: Language, name: &str) -> Markup {
    html! {
        (new_name(language, "name", say!(site_player_name), name))
        (new_password(language, "password", say!(site_password)))
        (submit(language, "register", say!(site_create_account)))
    }
}

pub fn own_name(language: Language, name: &str) -> Markup {
    name_field(language, "name", say!(site_player_name), name, None)
}

pub fn new_name(language: Language, field: &str, label: Phrase, name: &str) -> Markup {
    html! {
        (name_field(language, field, label, name, Some("name-hint")))
        p.hint #name-hint { (language.text(&say!(site_name_hint, most = NAME_CHARACTERS))) }
    }
}

fn name_field(language: Language, field: &str, label: Phrase, name: &str, hint: Option<&str>) -> Markup {
    html! {
        label for=(field) { (language.text(&label)) }
        input.name id=(field) name=(field) value=(name) required aria-describedby=[hint]
            autocomplete="username" autocapitalize="none" autocorrect="off" spellcheck="false";
    }
}

pub fn current_password(language: Language, id: &str, label: Phrase) -> Markup {
    let input = html! {
        input id=(id) type="password" name="password" required autocomplete="current-password"
            autocapitalize="none" autocorrect="off" spellcheck="false";
    };
    showable(language, id, label, input)
}

/// A field for a new password. Without a script the password cannot be shown, so it may be repeated.
pub fn new_password(language: Language, field: &str, label: Phrase) -> Markup {
    let least = *PASSWORD_CHARACTERS.start();
    let input = html! {
        input id=(field) type="password" name=(field) required minlength=(least) autocomplete="new-password"
            aria-describedby="password-hint" autocapitalize="none" autocorrect="off" spellcheck="false";
    };
    html! {
        (showable(language, field, label, input))
        p.hint #password-hint { (language.text(&say!(site_password_hint, least))) }
        noscript {
            label for="repeated" { (language.text(&say!(site_repeat_password))) }
            input #repeated type="password" name="repeated" autocomplete="new-password";
        }
    }
}

/// A password's field, with a hidden button to show it, which `show-password.js` brings out.
fn showable(language: Language, id: &str, label: Phrase, input: Markup) -> Markup {
    let hide = language.text(&say!(site_hide_password));
    html! {
        div.password {
            label for=(id) { (language.text(&label)) }
            (input)
            button type="button" hidden aria-controls=(id) data-hide=(hide) {
                (language.text(&say!(site_show_password)))
            }
        }
    }
}
