//! The parts that forms are made of.

use maud::{Markup, html};

use super::visitor::Visitor;
use crate::limits::{NAME_CHARACTERS, PASSWORD_CHARACTERS};

/// A form that is posted, and so carries the token against forgery.
pub fn guarded(visitor: &Visitor, target: &str, contents: Markup) -> Markup {
    html! {
        form method="post" action=(target) {
            input type="hidden" name="csrf" value=(visitor.form_token());
            (contents)
        }
    }
}

pub fn sign_in(name: &str) -> Markup {
    html! {
        (name_field(name, None))
        (current_password("password", "Password"))
        button name="action" value="sign-in" { "Sign in" }
    }
}

pub fn register(name: &str) -> Markup {
    html! {
        (name_field(name, Some("name-hint")))
        p.hint #name-hint { "Everyone sees it. Up to " (NAME_CHARACTERS) " characters." }
        (new_password("password", "Password"))
        button name="action" value="register" { "Create account" }
    }
}

fn name_field(name: &str, hint: Option<&str>) -> Markup {
    html! {
        label for="name" { "Name" }
        input #name name="name" value=(name) required aria-describedby=[hint]
            autocomplete="username" autocapitalize="none" autocorrect="off" spellcheck="false";
    }
}

pub fn current_password(id: &str, label: &str) -> Markup {
    html! {
        label for=(id) { (label) }
        input id=(id) type="password" name="password" required autocomplete="current-password";
    }
}

pub fn new_password(field: &str, label: &str) -> Markup {
    let least = PASSWORD_CHARACTERS.start();
    html! {
        label for=(field) { (label) }
        input id=(field) type="password" name=(field) required minlength=(least)
            autocomplete="new-password" aria-describedby="password-hint";
        p.hint #password-hint { "At least " (least) " characters. It cannot be reset." }
    }
}
