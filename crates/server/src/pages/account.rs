//! The account page: signing out, changing the password and deleting the account.

use axum::Form;
use axum::extract::Query;
use axum::extract::rejection::{FormRejection, QueryRejection};
use axum::response::Response;
use halma_ranking::api::Entry;
use maud::{Markup, html};
use serde::Deserialize;

use super::layout::{Page, counted, grouped};
use super::visitor::Visitor;
use super::{credentials, form};
use crate::refusal::Refusal;
use crate::store::accounts::{self, Account};
use crate::store::{sign_outs, standings};

#[derive(Deserialize)]
pub struct Address {
    done: Option<Action>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Fields {
    csrf: String,
    name: String,
    password: String,
    new_password: String,
    action: Action,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Action {
    #[default]
    SignIn,
    SignOut,
    SignOutEverywhere,
    ChangePassword,
    Delete,
}

pub async fn show(visitor: Visitor, address: Result<Query<Address>, QueryRejection>) -> Response {
    let notice = match (address.ok().and_then(|address| address.done), &visitor.account) {
        (Some(Action::SignOut), None) => Some("This browser is signed out."),
        (Some(Action::SignOutEverywhere), None) => Some("Every game and browser is signed out."),
        (Some(Action::Delete), None) => Some("The account and its wins are deleted."),
        (Some(Action::ChangePassword), Some(_)) => {
            Some("The password is changed. Your games must sign in again.")
        }
        _ => None,
    };
    respond(&visitor, &Fields::default(), notice, None).await
}

pub async fn submit(mut visitor: Visitor, fields: Result<Form<Fields>, FormRejection>) -> Response {
    let fields = match fields {
        Ok(Form(fields)) => fields,
        Err(rejection) => return Page::trouble().show(&visitor, Some(rejection.into())),
    };
    match act(&mut visitor, &fields).await {
        Ok(next) => visitor.redirect(next),
        Err(refusal) => respond(&visitor, &fields, None, Some(refusal)).await,
    }
}

/// Returns where to go next.
async fn act(visitor: &mut Visitor, fields: &Fields) -> Result<&'static str, Refusal> {
    visitor.check_form_token(&fields.csrf)?;
    match fields.action {
        Action::SignIn => {
            credentials::sign_in(visitor, &fields.name, &fields.password).await.map(|()| "account")
        }
        Action::SignOut => visitor.sign_out().await.map(|()| "account?done=sign-out"),
        Action::SignOutEverywhere => {
            let id = visitor.signed_in()?.id;
            visitor.app.store.write(move |db| Ok(sign_outs::everywhere(db, id)?)).await?;
            Ok("account?done=sign-out-everywhere")
        }
        Action::ChangePassword => {
            change_password(visitor, fields).await.map(|()| "account?done=change-password")
        }
        Action::Delete => {
            let account = visitor.signed_in()?;
            credentials::prove(visitor, account, &fields.password).await?;
            let id = account.id;
            visitor.app.store.write(move |db| Ok(accounts::delete(db, id)?)).await?;
            Ok("account?done=delete")
        }
    }
}

/// Signs out everyone else, who may have known the old one.
async fn change_password(visitor: &mut Visitor, fields: &Fields) -> Result<(), Refusal> {
    let account = visitor.signed_in()?.clone();
    credentials::prove(visitor, &account, &fields.password).await?;
    let hash = visitor.app.passwords.hash(&fields.new_password).await?;
    let replace = move |db: &rusqlite::Connection| {
        accounts::set_password(db, account.id, &hash)?;
        Ok(sign_outs::everywhere(db, account.id)?)
    };
    visitor.app.store.write(replace).await?;
    visitor.sign_in(account).await
}

async fn respond(
    visitor: &Visitor,
    sent: &Fields,
    notice: Option<&str>,
    refusal: Option<Refusal>,
) -> Response {
    let contents = match &visitor.account {
        None => sign_in_card(visitor, &sent.name),
        Some(account) => {
            let id = account.id;
            match visitor.app.store.read(move |db| Ok(standings::entry_of(db, None, id)?)).await {
                Ok(standing) => account_cards(visitor, account, standing, sent.action),
                Err(fault) => return Page::trouble().show(visitor, Some(fault)),
            }
        }
    };
    let body = html! {
        @if let Some(notice) = notice { p.notice role="status" { (notice) } }
        (contents)
    };
    Page { title: "Your account", body }.show(visitor, refusal)
}

fn sign_in_card(visitor: &Visitor, name: &str) -> Markup {
    html! {
        div.card { (form::guarded(visitor, "account", form::sign_in(name))) }
        p.hint.centred { "New here? Create an account from the game." }
    }
}

/// The form that was `attempted` stays open, so that its refusal makes sense.
fn account_cards(visitor: &Visitor, account: &Account, standing: Option<Entry>, attempted: Action) -> Markup {
    // Tells a password manager whose password is meant.
    let username = html! { input hidden name="name" value=(account.name) autocomplete="username"; };
    let sign_out = html! {
        button.quiet name="action" value="sign-out" { "Sign out of this browser" }
        button.quiet name="action" value="sign-out-everywhere" { "Sign out everywhere" }
    };
    let change = html! {
        (username)
        (form::current_password("current-password", "Current password"))
        (form::new_password("new_password", "New password"))
        button name="action" value="change-password" { "Change password" }
    };
    let delete = html! {
        p.hint { "This removes your name, wins and rank for good. The scores on your devices stay." }
        (username)
        (form::current_password("password", "Password"))
        button.danger name="action" value="delete" { "Delete account" }
    };
    html! {
        div.card {
            h2.name.centred { (account.name) }
            p.hint.centred {
                @if let Some(Entry { rank, points, wins, .. }) = standing {
                    "Rank " (grouped(rank)) " · " (counted(points, "point")) " · " (counted(wins, "win"))
                } @else {
                    "No wins yet. Beat the computer to earn points."
                }
            }
            (form::guarded(visitor, "account", sign_out))
        }
        details.card open[attempted == Action::ChangePassword] {
            summary { "Change your password" }
            (form::guarded(visitor, "account", change))
        }
        details.card open[attempted == Action::Delete] {
            summary { "Delete your account" }
            (form::guarded(visitor, "account", delete))
        }
    }
}
