//! What the account page's buttons do.

use serde::Deserialize;

use crate::base::names;
use crate::pages::credentials::{self, NewPassword};
use crate::pages::fields::Fields;
use crate::pages::refusal::PageRefusal;
use crate::pages::visitor::Visitor;
use crate::store::{accounts, sign_outs};

/// The button of the account page that was pressed.
#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    #[default]
    SignIn,
    Recover,
    SignOut,
    SignOutEverywhere,
    Rename,
    ChangePassword,
    RenewRecoveryCode,
    Delete,
}

/// Carries out a form, and returns where to go next. `here` is the page's own address.
pub async fn carry_out<'a>(
    visitor: &mut Visitor,
    fields: &Fields<Action>,
    here: &'a str,
) -> Result<&'a str, PageRefusal> {
    visitor.check_form_token(&fields.csrf)?;
    let Fields { name, password, recovery_code, .. } = fields;
    let new_password = NewPassword { typed: &fields.new_password, repeated: &fields.repeated };
    match fields.action {
        Action::SignIn => credentials::sign_in(visitor, name, password).await.map(|()| here),
        Action::Recover => {
            credentials::recover(visitor, name, recovery_code, new_password).await?;
            Ok("account?done=change-password")
        }
        Action::SignOut => {
            let mut db = visitor.app.store.write_accounts().await?;
            sign_outs::browser(&mut db, &visitor.cookie).await?;
            db.commit().await?;
            Ok("account?done=sign-out")
        }
        Action::SignOutEverywhere => {
            let id = visitor.signed_in()?.id;
            let mut db = visitor.app.store.write_accounts().await?;
            sign_outs::everywhere(&mut db, id).await?;
            db.commit().await?;
            Ok("account?done=sign-out-everywhere")
        }
        Action::Rename => rename(visitor, &fields.new_name, password).await.map(|()| "account?done=rename"),
        Action::ChangePassword => {
            let account = credentials::proven_account(visitor, password).await?;
            credentials::replace_password(visitor, account, new_password).await?;
            Ok("account?done=change-password")
        }
        Action::RenewRecoveryCode => {
            let account = credentials::proven_account(visitor, password).await?;
            credentials::renew_recovery_code(visitor, account).await.map(|()| here)
        }
        Action::Delete => {
            let id = credentials::proven_account(visitor, password).await?.id;
            let mut db = visitor.app.store.write_accounts().await?;
            accounts::delete(&mut db, id).await?;
            db.commit().await?;
            Ok("account?done=delete")
        }
    }
}

/// Renames the account. That takes the password, as the owner could not sign in under a name that someone
/// else chose.
async fn rename(visitor: &Visitor, typed_name: &str, password: &str) -> Result<(), PageRefusal> {
    let name = names::validate(typed_name).map_err(PageRefusal::BadName)?;
    let id = credentials::proven_account(visitor, password).await?.id;
    let mut db = visitor.app.store.write_accounts().await?;
    let is_renamed = accounts::rename(&mut db, id, &name).await?;
    db.commit().await?;
    is_renamed.then_some(()).ok_or(PageRefusal::NameTaken)
}
