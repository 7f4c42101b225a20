//! Sign-ins that a game has begun and a browser has yet to finish.

use rusqlite::{Connection, OptionalExtension, Result, Row};

use super::accounts::AccountId;
use crate::base::codes::UserCode;
use crate::base::limits::{CONFIRMED_CODE_SECONDS, DEVICE_CODE_SECONDS};
use crate::base::secret::{Digest, digest};

const PENDING: &str = "user_code = ?1 AND code.expires > unixepoch() AND code.account IS NULL AND NOT denied";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    Pending,
    Confirmed(AccountId),
    Denied,
}

/// False if `code` is in use.
pub fn add(db: &Connection, device: Digest, code: UserCode) -> Result<bool> {
    db.execute("DELETE FROM device_codes WHERE expires <= unixepoch()", [])?;
    let added = db.execute(
        "INSERT OR IGNORE INTO device_codes (hash, user_code, expires) VALUES (?, ?, unixepoch() + ?)",
        (device, code.to_string(), DEVICE_CODE_SECONDS),
    )?;
    Ok(added == 1)
}

/// For the account of the browser that has `cookie`. False if the code is settled or the browser signed out.
pub fn confirm(db: &Connection, code: UserCode, cookie: &str) -> Result<bool> {
    let sql = format!(
        "UPDATE device_codes AS code SET account = browser.account, confirmed_by = browser.id,
             password_typed = browser.password_typed, expires = unixepoch() + ?3
         FROM tokens AS browser WHERE browser.hash = ?2 AND {PENDING}"
    );
    Ok(db.execute(&sql, (code.to_string(), digest(cookie), CONFIRMED_CODE_SECONDS))? == 1)
}

/// False if it is no longer pending.
pub fn deny(db: &Connection, code: UserCode) -> Result<bool> {
    let sql = format!("UPDATE device_codes AS code SET denied = TRUE WHERE {PENDING}");
    Ok(db.execute(&sql, [code.to_string()])? == 1)
}

/// `None` if the code is unknown or expired.
pub fn answer_for_browser(db: &Connection, code: UserCode) -> Result<Option<Answer>> {
    let sql = "SELECT account, denied FROM device_codes WHERE user_code = ? AND expires > unixepoch()";
    db.query_one(sql, [code.to_string()], answer).optional()
}

/// `None` if the code is unknown, collected or expired.
pub fn answer_for_game(db: &Connection, device: Digest) -> Result<Option<Answer>> {
    let sql =
        "SELECT account, denied FROM device_codes WHERE hash = ? AND expires > unixepoch() AND NOT collected";
    db.query_one(sql, [device], answer).optional()
}

fn answer(row: &Row) -> Result<Answer> {
    Ok(match (row.get(0)?, row.get(1)?) {
        (Some(account), _) => Answer::Confirmed(account),
        (None, true) => Answer::Denied,
        (None, false) => Answer::Pending,
    })
}

/// False if it has gone, or was collected before.
pub fn collect(db: &Connection, device: Digest) -> Result<bool> {
    Ok(db.execute("UPDATE device_codes SET collected = TRUE WHERE hash = ? AND NOT collected", [device])?
        == 1)
}
