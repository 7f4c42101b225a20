//! Sign-ins that a game has begun and a browser has yet to finish.

use super::accounts::AccountId;
use super::driver::{Db, Result, Row};
use crate::base::codes::UserCode;
use crate::base::limits::{CONFIRMED_CODE_SECONDS, DEVICE_CODE_SECONDS};
use crate::base::secret::{Digest, digest};

const PENDING: &str = "user_code = $1 AND code.expires > unixepoch() AND code.account IS NULL AND denied = 0";

/// What the player has said to a sign-in code in the browser.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    Pending,
    Confirmed(AccountId),
    Denied,
}

/// Stores a new code. Returns false if `code` is in use.
pub async fn add(db: &mut Db, device: Digest, code: UserCode) -> Result<bool> {
    db.execute("DELETE FROM device_codes WHERE expires <= unixepoch()", &[]).await?;
    let sql = "INSERT INTO device_codes (hash, user_code, expires) VALUES ($1, $2, unixepoch() + $3)
               ON CONFLICT DO NOTHING";
    Ok(db.execute(sql, &[&device, &code.to_string(), &DEVICE_CODE_SECONDS]).await? == 1)
}

/// Confirms a code for the account of the browser that has `cookie`. Returns false if the code is settled or
/// the browser signed out.
pub async fn confirm(db: &mut Db, code: UserCode, cookie: &str) -> Result<bool> {
    let sql = format!(
        "UPDATE device_codes AS code SET account = browser.account, confirmed_by = browser.id,
             password_typed = browser.password_typed, expires = unixepoch() + $3
         FROM tokens AS browser WHERE browser.hash = $2 AND {PENDING}"
    );
    Ok(db.execute(&sql, &[&code.to_string(), &digest(cookie), &CONFIRMED_CODE_SECONDS]).await? == 1)
}

/// Denies a code. Returns false if it is no longer pending.
pub async fn deny(db: &mut Db, code: UserCode) -> Result<bool> {
    let sql = format!("UPDATE device_codes AS code SET denied = 1 WHERE {PENDING}");
    Ok(db.execute(&sql, &[&code.to_string()]).await? == 1)
}

/// The answer to a code, or `None` if the code is unknown or expired.
pub async fn answer_for_browser(db: &mut Db, code: UserCode) -> Result<Option<Answer>> {
    let sql = "SELECT account, denied FROM device_codes WHERE user_code = $1 AND expires > unixepoch()";
    db.optional(sql, &[&code.to_string()], answer).await
}

/// The answer to a game's code, or `None` if the code is unknown, collected or expired.
pub async fn answer_for_game(db: &mut Db, device: Digest) -> Result<Option<Answer>> {
    let sql = "SELECT account, denied FROM device_codes WHERE hash = $1 AND expires > unixepoch() AND collected = 0";
    db.optional(sql, &[&device], answer).await
}

fn answer(row: &Row) -> Result<Answer> {
    Ok(match (row.get(0)?, row.get(1)?) {
        (Some(account), _) => Answer::Confirmed(account),
        (None, true) => Answer::Denied,
        (None, false) => Answer::Pending,
    })
}

/// Marks a code as exchanged for a token. Returns false if it has gone, or was collected before.
pub async fn collect(db: &mut Db, device: Digest) -> Result<bool> {
    let sql = "UPDATE device_codes SET collected = 1 WHERE hash = $1 AND collected = 0";
    Ok(db.execute(sql, &[&device]).await? == 1)
}
