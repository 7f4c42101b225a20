//! The account page. The game opens it with its own account's id, which may not be the browser's.

mod action;
mod settings;
mod signed_out;

use axum::Form;
use axum::extract::Query;
use axum::extract::rejection::{FormRejection, QueryRejection};
use axum::response::Response;
use halma_protocol::Entry;
use halma_text::{Phrase, say};
use maud::html;
use serde::Deserialize;

use self::action::Action;
use crate::pages::fields::Fields;
use crate::pages::layout::Page;
use crate::pages::recovery;
use crate::pages::refusal::PageRefusal;
use crate::pages::visitor::Visitor;
use crate::store::accounts::{self, Account};
use crate::store::standings;

/// The account page's query string.
#[derive(Deserialize)]
pub struct Address {
    id: Option<String>,
    /// This is present to use a recovery code.
    forgot: Option<String>,
    done: Option<String>,
}

/// What the address asks for.
struct AccountRequest {
    games_account: Option<Account>,
    /// The page's own address, which keeps that account's id.
    here: String,
    to_recover: bool,
    done: Option<String>,
}

type SentAddress = Result<Query<Address>, QueryRejection>;

pub async fn show(mut visitor: Visitor, address: SentAddress) -> Response {
    match read(&visitor, address).await {
        Ok(wanted) => respond(&mut visitor, wanted, &Fields::default(), None).await,
        Err(refusal) => visitor.show_refusal(refusal),
    }
}

pub async fn submit(
    mut visitor: Visitor,
    address: SentAddress,
    fields: Result<Form<Fields<Action>>, FormRejection>,
) -> Response {
    let Ok(Form(fields)) = fields else { return visitor.show_refusal(PageRefusal::BadForm) };
    let wanted = match read(&visitor, address).await {
        Ok(wanted) => wanted,
        Err(refusal) => return visitor.show_refusal(refusal),
    };
    match action::carry_out(&mut visitor, &fields, &wanted.here).await {
        Ok(next) => visitor.redirect(next),
        Err(refusal) => respond(&mut visitor, wanted, &fields, Some(refusal)).await,
    }
}

async fn read(visitor: &Visitor, address: SentAddress) -> Result<AccountRequest, PageRefusal> {
    let Query(Address { id, forgot, done }) = address.map_err(|_| PageRefusal::BadAddress)?;
    let mut wanted = AccountRequest {
        games_account: None,
        here: "account".to_owned(),
        to_recover: forgot.is_some(),
        done,
    };
    if let Some(id) = id.filter(|id| !id.is_empty()) {
        let account = accounts::with_public_id(&mut visitor.app.store.read().await?, &id).await?;
        let account = account.ok_or(PageRefusal::UnknownAccount)?;
        wanted.here = format!("account?id={}", account.public_id);
        wanted.games_account = Some(account);
    }
    Ok(wanted)
}

async fn respond(
    visitor: &mut Visitor,
    wanted: AccountRequest,
    sent: &Fields<Action>,
    refusal: Option<PageRefusal>,
) -> Response {
    let AccountRequest { games_account, here, to_recover, done } = wanted;
    let games_name = games_account.as_ref().map(|account| account.name.as_str());
    let name = games_name.filter(|_| sent.name.is_empty()).unwrap_or(&sent.name);
    if to_recover || sent.action == Action::Recover {
        return visitor.show(signed_out::recover(visitor, &here, name), refusal);
    }
    let is_wanted = |own: &Account| games_account.as_ref().is_none_or(|games| games.id == own.id);
    let contents = match visitor.account.clone().filter(is_wanted) {
        None => signed_out::sign_in(visitor, &here, games_name, name),
        Some(account) => {
            let standing = match standing(visitor, &account).await {
                Ok(standing) => standing,
                Err(refusal) => return visitor.show_refusal(refusal),
            };
            html! {
                (recovery::new_code_card(visitor))
                (settings::cards(visitor, &here, &account, standing, sent))
            }
        }
    };
    let body = html! {
        @if let Some(notice) = done.and_then(|done| notice(&done, visitor.account.is_some())) {
            p.notice role="status" { (visitor.frame.language.text(&notice)) }
        }
        (contents)
    };
    visitor.show(Page { title: say!(site_your_account), body }, refusal)
}

async fn standing(visitor: &Visitor, account: &Account) -> Result<Option<Entry>, PageRefusal> {
    Ok(standings::entry_of(&mut visitor.app.store.read().await?, None, account.id).await?)
}

/// The notice of what was done. It shows only while it can still be true, as Back may lead to an old address.
fn notice(done: &str, is_signed_in: bool) -> Option<Phrase> {
    match (done, is_signed_in) {
        ("sign-out", false) => Some(say!(site_signed_out)),
        ("sign-out-everywhere", false) => Some(say!(site_signed_out_everywhere)),
        ("delete", false) => Some(say!(site_deleted)),
        ("rename", true) => Some(say!(site_renamed)),
        ("change-password", true) => Some(say!(site_password_changed)),
        _ => None,
    }
}
