//! The browser's half of the device flow: one form signs the player in and confirms the game's code.

use axum::Form;
use axum::extract::Query;
use axum::extract::rejection::{FormRejection, QueryRejection};
use axum::response::Response;
use maud::{Markup, html};
use serde::Deserialize;

use super::layout::Page;
use super::visitor::Visitor;
use super::{credentials, form};
use crate::refusal::Refusal;
use crate::store::device_codes;
use crate::user_code::UserCode;

#[derive(Default, Deserialize)]
pub struct Address {
    code: Option<String>,
    /// Present to register.
    new: Option<String>,
    /// Present to sign in although the browser is signed in.
    other: Option<String>,
    done: Option<Done>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Done {
    Confirmed,
    Denied,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Fields {
    csrf: String,
    code: String,
    name: String,
    password: String,
    action: Action,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Action {
    Register,
    #[default]
    SignIn,
    Confirm,
    Deny,
}

pub async fn show(visitor: Visitor, address: Result<Query<Address>, QueryRejection>) -> Response {
    let address = address.map(|Query(address)| address).unwrap_or_default();
    let typed = match (address.done, address.code) {
        (Some(done), _) => return done_page(&visitor, done).show(&visitor, None),
        (None, None) => return code_page("").show(&visitor, None),
        (None, Some(typed)) => typed,
    };
    let action = match (address.new, address.other) {
        (Some(_), _) => Action::Register,
        (None, Some(_)) => Action::SignIn,
        (None, None) => Action::Confirm,
    };
    match pending_code(&visitor, &typed).await {
        Ok(code) => confirm_page(&visitor, code, action, "").show(&visitor, None),
        Err(refusal) => code_page(&typed).show(&visitor, Some(refusal)),
    }
}

pub async fn submit(mut visitor: Visitor, fields: Result<Form<Fields>, FormRejection>) -> Response {
    let fields = match fields {
        Ok(Form(fields)) => fields,
        Err(rejection) => return Page::trouble().show(&visitor, Some(rejection.into())),
    };
    let code = match pending_code(&visitor, &fields.code).await {
        Ok(code) => code,
        Err(refusal) => return code_page("").show(&visitor, Some(refusal)),
    };
    match settle(&mut visitor, code, &fields).await {
        Ok(()) if fields.action == Action::Deny => visitor.redirect("device?done=denied"),
        Ok(()) => visitor.redirect("device?done=confirmed"),
        Err(refusal) => {
            confirm_page(&visitor, code, fields.action, &fields.name).show(&visitor, Some(refusal))
        }
    }
}

async fn pending_code(visitor: &Visitor, typed: &str) -> Result<UserCode, Refusal> {
    let code = UserCode::parse(typed).ok_or_else(|| {
        Refusal::unprocessable("invalid_code", "A code is eight consonants, such as BCDF-GHJK.")
    })?;
    let app = &visitor.app;
    app.rates.wrong_codes.spend(visitor.client)?;
    if !app
        .store
        .read(
            move |db| Ok(device_codes::answer_for_browser(db, code)? == Some(device_codes::Answer::Pending)),
        )
        .await?
    {
        return Err(unknown_code());
    }
    app.rates.wrong_codes.refund(&visitor.client);
    Ok(code)
}

fn unknown_code() -> Refusal {
    Refusal::not_found("That code is mistyped, used or expired. Check it, or get a new one in the game.")
}

async fn settle(visitor: &mut Visitor, code: UserCode, fields: &Fields) -> Result<(), Refusal> {
    visitor.check_form_token(&fields.csrf)?;
    match fields.action {
        Action::Register => credentials::register(visitor, &fields.name, &fields.password).await?,
        Action::SignIn => credentials::sign_in(visitor, &fields.name, &fields.password).await?,
        Action::Confirm | Action::Deny => {}
    }
    let settled = if fields.action == Action::Deny {
        visitor.app.store.write(move |db| Ok(device_codes::deny(db, code)?)).await?
    } else {
        visitor.signed_in()?;
        let cookie = visitor.cookie.clone();
        visitor.app.store.write(move |db| Ok(device_codes::confirm(db, code, &cookie)?)).await?
    };
    if settled { Ok(()) } else { Err(unknown_code()) }
}

fn code_page(typed: &str) -> Page {
    let body = html! {
        p.lead { "Enter the code that the game shows." }
        form.card action="device" {
            label for="code" { "Code" }
            input.code #code name="code" value=(typed) required autofocus
                autocomplete="off" autocapitalize="characters" autocorrect="off" spellcheck="false";
            button { "Continue" }
        }
    };
    Page { title: "Sign in", body }
}

fn confirm_page(visitor: &Visitor, code: UserCode, action: Action, name: &str) -> Page {
    let here = format!("device?code={code}");
    let (title, fields, other_way) = match (action, &visitor.account) {
        (Action::Register, _) => (
            "Create an account",
            form::register(name),
            html! { "Have an account? " a href={ (here) "&other=1" } { "Sign in" } },
        ),
        (Action::Confirm | Action::Deny, Some(account)) => (
            "Confirm the code",
            html! {
                p.centred { "The game will be signed in as " strong.name { (account.name) } }
                button name="action" value="confirm" { "Confirm" }
            },
            html! { "Not you? " a href={ (here) "&other=1" } { "Use another account" } },
        ),
        _ => (
            "Sign in",
            form::sign_in(name),
            html! { "New here? " a href={ (here) "&new=1" } { "Create an account" } },
        ),
    };
    let contents = html! {
        input type="hidden" name="code" value=(code);
        (fields)
        button.quiet name="action" value="deny" formnovalidate { "Deny" }
    };
    let body = html! {
        p.lead { (other_way) }
        div.card { (code_to_compare(code)) (form::guarded(visitor, "device", contents)) }
    };
    Page { title, body }
}

/// The player's only defence against a link that someone else has sent: RFC 8628, section 5.4.
fn code_to_compare(code: UserCode) -> Markup {
    html! {
        div.compare {
            p.code { (code) }
            p.hint { "Go on only if your own game shows this code." }
        }
    }
}

fn done_page(visitor: &Visitor, done: Done) -> Page {
    match (done, &visitor.account) {
        (Done::Confirmed, Some(account)) => Page {
            title: "You are signed in",
            body: html! {
                div.card.centred {
                    p { "Welcome, " strong.name { (account.name) } }
                    p.hint { "Close this page and go back to the game. It will send your wins by itself." }
                }
            },
        },
        (Done::Confirmed, None) => code_page(""),
        (Done::Denied, _) => Page {
            title: "Sign-in denied",
            body: html! { p.lead { "The game was not signed in. You can close this page." } },
        },
    }
}
