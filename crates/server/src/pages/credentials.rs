//! Registering, and proving or replacing a password, within the limits on attempts.

use super::problem::{Attempts, Problem};
use super::visitor::Visitor;
use crate::base::codes::RecoveryCode;
use crate::base::limits::PASSWORD_CHARACTERS;
use crate::base::names;
use crate::store::accounts::{self, Account};
use crate::store::sign_outs;

/// A password that has just been chosen.
pub struct NewPassword<'a> {
    pub typed: &'a str,
    /// Empty if it was typed only once.
    pub repeated: &'a str,
}

pub async fn register(
    visitor: &mut Visitor,
    typed_name: &str,
    password: NewPassword<'_>,
) -> Result<(), Problem> {
    let app = &visitor.app;
    let name = names::validate(typed_name).map_err(Problem::BadName)?;
    count_attempt(visitor)?;
    let (hash, code) = (hash(visitor, password).await?, RecoveryCode::generate()?);
    app.rates.registrations.spend(visitor.client).map_err(Problem::too_many(Attempts::Registrations))?;
    let Some(account) = app.store.write(move |db| Ok(accounts::create(db, &name, &hash, code)?)).await?
    else {
        app.rates.registrations.refund(&visitor.client);
        return Err(Problem::NameTaken);
    };
    visitor.send_recovery_code(code);
    visitor.sign_in(account).await
}

pub async fn sign_in(visitor: &mut Visitor, typed_name: &str, password: &str) -> Result<(), Problem> {
    let account = named(visitor, typed_name).await?;
    prove(visitor, &account, password).await?;
    visitor.sign_in(account).await
}

/// The signed-in account, if this is its password.
pub async fn proven_account(visitor: &Visitor, password: &str) -> Result<Account, Problem> {
    let account = visitor.signed_in()?;
    prove(visitor, account, password).await?;
    Ok(account.clone())
}

pub async fn recover(
    visitor: &mut Visitor,
    typed_name: &str,
    typed_code: &str,
    password: NewPassword<'_>,
) -> Result<(), Problem> {
    let account = named(visitor, typed_name).await?;
    count_attempt(visitor)?;
    let wrong_codes = &visitor.app.rates.wrong_recovery_codes;
    wrong_codes.spend(visitor.client).map_err(Problem::too_many(Attempts::WrongRecoveryCodes))?;
    if !RecoveryCode::parse(typed_code).is_some_and(|code| account.is_recovered_by(code)) {
        return Err(Problem::WrongRecoveryCode);
    }
    wrong_codes.refund(&visitor.client);
    replace_password(visitor, account, password).await
}

/// Whoever knew the old password is signed out, and loses any recovery code that they made with it.
pub async fn replace_password(
    visitor: &mut Visitor,
    old: Account,
    password: NewPassword<'_>,
) -> Result<(), Problem> {
    let (hash, code) = (hash(visitor, password).await?, RecoveryCode::generate()?);
    let replace = move |db: &rusqlite::Connection| {
        let account = accounts::replace_secrets(db, &old, &hash, code)?;
        if account.is_some() {
            sign_outs::everywhere(db, old.id)?;
        }
        Ok(account)
    };
    let account = visitor.app.store.write(replace).await?.ok_or(Problem::StaleForm)?;
    visitor.send_recovery_code(code);
    visitor.sign_in(account).await
}

pub async fn renew_recovery_code(visitor: &mut Visitor, old: Account) -> Result<(), Problem> {
    let code = RecoveryCode::generate()?;
    let renew =
        move |db: &rusqlite::Connection| Ok(accounts::replace_secrets(db, &old, &old.password_hash, code)?);
    visitor.app.store.write(renew).await?.ok_or(Problem::StaleForm)?;
    visitor.send_recovery_code(code);
    Ok(())
}

/// Names are public, so there is nothing to hide about which exist.
async fn named(visitor: &Visitor, typed_name: &str) -> Result<Account, Problem> {
    let name = typed_name.to_owned();
    let Some(account) = visitor.app.store.read(move |db| Ok(accounts::named(db, &name)?)).await? else {
        count_attempt(visitor)?;
        return Err(Problem::UnknownName);
    };
    Ok(account)
}

async fn prove(visitor: &Visitor, account: &Account, password: &str) -> Result<(), Problem> {
    let (rates, from_client) = (&visitor.app.rates, (account.id, visitor.client));
    count_attempt(visitor)?;
    rates
        .wrong_passwords_from_client
        .spend(from_client)
        .map_err(Problem::too_many(Attempts::WrongPasswords))?;
    rates.wrong_passwords.spend(account.id).map_err(Problem::too_many(Attempts::WrongPasswordsForAccount))?;
    let matches = visitor.app.passwords.matches(password, &account.password_hash).await;
    if let Ok(false) = matches {
        return Err(Problem::WrongPassword);
    }
    rates.wrong_passwords_from_client.refund(&from_client);
    rates.wrong_passwords.refund(&account.id);
    Ok(matches.map(drop)?)
}

async fn hash(
    visitor: &Visitor,
    NewPassword { typed, repeated }: NewPassword<'_>,
) -> Result<String, Problem> {
    if !PASSWORD_CHARACTERS.contains(&typed.chars().count()) {
        return Err(Problem::PasswordLength);
    }
    if !repeated.is_empty() && repeated != typed {
        return Err(Problem::PasswordsDiffer);
    }
    Ok(visitor.app.passwords.hash(typed).await?)
}

fn count_attempt(visitor: &Visitor) -> Result<(), Problem> {
    visitor.app.rates.passwords.spend(visitor.client).map_err(Problem::too_many(Attempts::SignIns))
}
