//! Registering and proving a password, within the limits on attempts.

use axum::http::StatusCode;

use super::visitor::Visitor;
use crate::names;
use crate::refusal::Refusal;
use crate::store::accounts::{self, Account};

pub async fn register(visitor: &mut Visitor, typed_name: &str, password: &str) -> Result<(), Refusal> {
    let app = &visitor.app;
    let name =
        names::validate(typed_name).map_err(|bad| Refusal::unprocessable("invalid_name", bad.to_string()))?;
    app.rates.passwords.spend(visitor.client)?;
    let hash = app.passwords.hash(password).await?;
    app.rates.registrations.spend(visitor.client)?;
    let Some(account) = app.store.write(move |db| Ok(accounts::create(db, &name, &hash)?)).await? else {
        app.rates.registrations.refund(&visitor.client);
        let reason = "That name is taken. Choose another, or sign in if it is yours.";
        return Err(Refusal::new(StatusCode::CONFLICT, "name_taken", reason));
    };
    visitor.sign_in(account).await
}

pub async fn sign_in(visitor: &mut Visitor, typed_name: &str, password: &str) -> Result<(), Refusal> {
    let name = typed_name.to_owned();
    // Names are public, so there is nothing to hide about which exist.
    let Some(account) = visitor.app.store.read(move |db| Ok(accounts::named(db, &name)?)).await? else {
        visitor.app.rates.passwords.spend(visitor.client)?;
        return Err(Refusal::new(StatusCode::FORBIDDEN, "unknown_name", "No account has that name."));
    };
    prove(visitor, &account, password).await?;
    visitor.sign_in(account).await
}

pub async fn prove(visitor: &Visitor, account: &Account, password: &str) -> Result<(), Refusal> {
    let (rates, from_client) = (&visitor.app.rates, (account.id, visitor.client));
    rates.passwords.spend(visitor.client)?;
    rates.wrong_passwords_from_client.spend(from_client)?;
    rates.wrong_passwords.spend(account.id)?;
    let matches = visitor.app.passwords.matches(password, &account.password_hash).await;
    if let Ok(false) = matches {
        return Err(Refusal::new(StatusCode::FORBIDDEN, "wrong_password", "The password is wrong."));
    }
    rates.wrong_passwords_from_client.refund(&from_client);
    rates.wrong_passwords.refund(&account.id);
    matches.map(drop)
}
