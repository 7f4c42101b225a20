//! Registering, and proving or replacing a password, within the limits on attempts.

use halma_text::say;

use super::refusal::PageRefusal;
use super::visitor::Visitor;
use crate::app::App;
use crate::base::codes::RecoveryCode;
use crate::base::limits::PASSWORD_CHARACTERS;
use crate::base::names;
use crate::store::accounts::{self, Account};
use crate::store::sign_outs;

/// A password that has just been chosen.
pub struct NewPassword<'a> {
    pub typed: &'a str,
    /// The password typed again, or empty if it was typed only once.
    pub repeated: &'a str,
}

pub async fn register(
    visitor: &mut Visitor,
    typed_name: &str,
    password: NewPassword<'_>,
) -> Result<(), PageRefusal> {
    let app = &visitor.app;
    let name = names::validate(typed_name).map_err(PageRefusal::BadName)?;
    count_attempt(visitor).await?;
    let (hash, code) = (hash(visitor, password).await?, RecoveryCode::generate()?);
    let refuse = PageRefusal::too_many(say!(site_too_many_accounts));
    let registration = app.rates.registrations.attempt(&app.store, visitor.client, refuse).await?;
    let mut db = app.store.write_accounts().await?;
    let account = accounts::create(&mut db, &name, &hash, code).await?;
    db.commit().await?;
    let Some(account) = account else {
        registration.refund(&app.store).await?;
        return Err(PageRefusal::NameTaken);
    };
    visitor.send_recovery_code(code);
    visitor.sign_in(account).await
}

pub async fn sign_in(visitor: &mut Visitor, typed_name: &str, password: &str) -> Result<(), PageRefusal> {
    let account = named(visitor, typed_name).await?;
    prove(visitor, &account, password).await?;
    visitor.sign_in(account).await
}

/// The signed-in account, if this is its password.
pub async fn proven_account(visitor: &Visitor, password: &str) -> Result<Account, PageRefusal> {
    let account = visitor.signed_in()?;
    prove(visitor, account, password).await?;
    Ok(account.clone())
}

pub async fn recover(
    visitor: &mut Visitor,
    typed_name: &str,
    typed_code: &str,
    password: NewPassword<'_>,
) -> Result<(), PageRefusal> {
    let account = named(visitor, typed_name).await?;
    count_attempt(visitor).await?;
    let (wrong_codes, store) = (&visitor.app.rates.wrong_recovery_codes, &visitor.app.store);
    let refuse = PageRefusal::too_many(say!(site_too_many_recovery_codes));
    let guess = wrong_codes.attempt(store, visitor.client, refuse).await?;
    if !RecoveryCode::parse(typed_code).is_some_and(|code| account.is_recovered_by(code)) {
        return Err(PageRefusal::WrongRecoveryCode);
    }
    guess.refund(store).await?;
    replace_password(visitor, account, password).await
}

/// Sets a new password. Whoever knew the old password is signed out, and loses any recovery code that they
/// made with it.
pub async fn replace_password(
    visitor: &mut Visitor,
    old: Account,
    password: NewPassword<'_>,
) -> Result<(), PageRefusal> {
    let (hash, code) = (hash(visitor, password).await?, RecoveryCode::generate()?);
    let mut db = visitor.app.store.write_accounts().await?;
    let account =
        accounts::replace_secrets(&mut db, &old, &hash, code).await?.ok_or(PageRefusal::StaleForm)?;
    sign_outs::everywhere(&mut db, old.id).await?;
    db.commit().await?;
    visitor.send_recovery_code(code);
    visitor.sign_in(account).await
}

pub async fn renew_recovery_code(visitor: &mut Visitor, old: Account) -> Result<(), PageRefusal> {
    let code = RecoveryCode::generate()?;
    let mut db = visitor.app.store.write_accounts().await?;
    accounts::replace_secrets(&mut db, &old, &old.password_hash, code)
        .await?
        .ok_or(PageRefusal::StaleForm)?;
    db.commit().await?;
    visitor.send_recovery_code(code);
    Ok(())
}

/// Finds an account by its name. Names are public, so there is nothing to hide about which exist.
async fn named(visitor: &Visitor, typed_name: &str) -> Result<Account, PageRefusal> {
    let account = accounts::named(&mut visitor.app.store.read().await?, typed_name).await?;
    let Some(account) = account else {
        count_attempt(visitor).await?;
        return Err(PageRefusal::UnknownName);
    };
    Ok(account)
}

async fn prove(visitor: &Visitor, account: &Account, password: &str) -> Result<(), PageRefusal> {
    let App { rates, store, .. } = &*visitor.app;
    let from_client = format!("{} {}", account.id, visitor.client);
    count_attempt(visitor).await?;
    let refuse = PageRefusal::too_many(say!(site_too_many_passwords));
    let of_client = rates.wrong_passwords_from_client.attempt(store, from_client, refuse).await?;
    let refuse = PageRefusal::too_many(say!(site_too_many_passwords_for_account));
    let of_account = rates.wrong_passwords.attempt(store, account.id, refuse).await?;
    let matches = visitor.app.passwords.matches(password, &account.password_hash).await;
    if let Ok(false) = matches {
        return Err(PageRefusal::WrongPassword);
    }
    of_client.refund(store).await?;
    of_account.refund(store).await?;
    Ok(matches.map(drop)?)
}

async fn hash(
    visitor: &Visitor,
    NewPassword { typed, repeated }: NewPassword<'_>,
) -> Result<String, PageRefusal> {
    if !PASSWORD_CHARACTERS.contains(&typed.chars().count()) {
        return Err(PageRefusal::PasswordLength);
    }
    if !repeated.is_empty() && repeated != typed {
        return Err(PageRefusal::PasswordsDiffer);
    }
    Ok(visitor.app.passwords.hash(typed).await?)
}

async fn count_attempt(visitor: &Visitor) -> Result<(), PageRefusal> {
    let App { rates, store, .. } = &*visitor.app;
    rates.passwords.spend(store, visitor.client, PageRefusal::too_many(say!(site_too_many_sign_ins))).await
}
