//! The browser's half of the device flow: one form signs the player in and confirms the game's code.

mod action;
mod view;

use axum::Form;
use axum::extract::Query;
use axum::extract::rejection::{FormRejection, QueryRejection};
use axum::response::Response;
use halma_text::say;
use serde::Deserialize;

use self::action::Action;
use crate::base::codes::UserCode;
use crate::pages::credentials::{self, NewPassword};
use crate::pages::fields::Fields;
use crate::pages::refusal::PageRefusal;
use crate::pages::visitor::Visitor;
use crate::store::device_codes::{self, Answer};

/// The sign-in page's query string.
#[derive(Default, Deserialize)]
pub struct Address {
    code: Option<String>,
    /// This is present to register.
    new: Option<String>,
    /// This is present to sign in although the browser is signed in.
    other: Option<String>,
    /// This is present to use a recovery code.
    forgot: Option<String>,
    done: Option<Done>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Done {
    Confirmed,
    Denied,
}

enum Progress {
    Pending(UserCode),
    Done(Done),
}

pub async fn show(mut visitor: Visitor, address: Result<Query<Address>, QueryRejection>) -> Response {
    let address = address.map(|Query(address)| address).unwrap_or_default();
    let language = visitor.frame.language;
    let progress = match (address.done, &address.code) {
        (Some(done), _) => Progress::Done(done),
        (None, None) => return visitor.show(view::enter_code(language, ""), None),
        (None, Some(typed)) => match look_up(&visitor, typed).await {
            Ok(progress) => progress,
            Err(refusal) => return visitor.show(view::enter_code(language, typed), Some(refusal)),
        },
    };
    let action = match address {
        Address { new: Some(_), .. } => Action::Register,
        Address { other: Some(_), .. } => Action::SignIn,
        Address { forgot: Some(_), .. } => Action::Recover,
        _ => Action::Confirm,
    };
    let page = match progress {
        Progress::Pending(code) => view::confirm(&visitor, code, action, ""),
        Progress::Done(Done::Confirmed) => view::confirmed(&mut visitor),
        Progress::Done(Done::Denied) => view::denied(language),
    };
    visitor.show(page, None)
}

pub async fn submit(mut visitor: Visitor, fields: Result<Form<Fields<Action>>, FormRejection>) -> Response {
    let Ok(Form(fields)) = fields else { return visitor.show_refusal(PageRefusal::BadForm) };
    let done = match look_up(&visitor, &fields.code).await {
        Ok(Progress::Done(done)) => done,
        Ok(Progress::Pending(code)) => match settle(&mut visitor, code, &fields).await {
            Ok(done) => done,
            Err(refusal) => {
                return visitor
                    .show(view::confirm(&visitor, code, fields.action, &fields.name), Some(refusal));
            }
        },
        Err(refusal) => return visitor.show(view::enter_code(visitor.frame.language, ""), Some(refusal)),
    };
    visitor.redirect(match done {
        Done::Confirmed => "device?done=confirmed",
        Done::Denied => "device?done=denied",
    })
}

/// Finds how far a code has come. A code that this account has confirmed is no mistake: Back and reloading
/// lead to it again.
async fn look_up(visitor: &Visitor, typed: &str) -> Result<Progress, PageRefusal> {
    let (code, app) = (UserCode::parse(typed).ok_or(PageRefusal::BadCode)?, &visitor.app);
    let refuse = PageRefusal::too_many(say!(site_too_many_codes));
    let guess = app.rates.wrong_codes.attempt(&app.store, visitor.client, refuse).await?;
    let own = visitor.account.as_ref().map(|account| account.id);
    let answer = device_codes::answer_for_browser(&mut app.store.read().await?, code).await?;
    let progress = match answer {
        Some(Answer::Pending) => Progress::Pending(code),
        Some(Answer::Confirmed(account)) if Some(account) == own => Progress::Done(Done::Confirmed),
        Some(Answer::Denied) => Progress::Done(Done::Denied),
        _ => return Err(PageRefusal::UnknownCode),
    };
    guess.refund(&app.store).await?;
    Ok(progress)
}

async fn settle(visitor: &mut Visitor, code: UserCode, fields: &Fields<Action>) -> Result<Done, PageRefusal> {
    visitor.check_form_token(&fields.csrf)?;
    let Fields { name, password, new_password, repeated, recovery_code, .. } = fields;
    match fields.action {
        Action::Register => {
            credentials::register(visitor, name, NewPassword { typed: password, repeated }).await?
        }
        Action::SignIn => credentials::sign_in(visitor, name, password).await?,
        Action::Recover => {
            let password = NewPassword { typed: new_password, repeated };
            credentials::recover(visitor, name, recovery_code, password).await?;
        }
        Action::Confirm => _ = visitor.signed_in()?,
        Action::Deny => {
            let mut db = visitor.app.store.write_accounts().await?;
            let is_denied = device_codes::deny(&mut db, code).await?;
            db.commit().await?;
            return is_denied.then_some(Done::Denied).ok_or(PageRefusal::UnknownCode);
        }
    }
    let mut db = visitor.app.store.write_accounts().await?;
    let is_confirmed = device_codes::confirm(&mut db, code, &visitor.cookie).await?;
    db.commit().await?;
    is_confirmed.then_some(Done::Confirmed).ok_or(PageRefusal::UnknownCode)
}
