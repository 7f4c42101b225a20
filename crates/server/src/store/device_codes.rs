//! Sign-ins that a game has begun and a browser has yet to finish.

use rusqlite::{Connection, OptionalExtension, Result};

use super::accounts::AccountId;
use crate::limits::DEVICE_CODE_SECONDS;
use crate::secret::Digest;
use crate::user_code::UserCode;

const PENDING: &str = "expires > unixepoch() AND account IS NULL AND NOT denied";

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

pub fn is_pending(db: &Connection, code: UserCode) -> Result<bool> {
    db.prepare(&format!("SELECT 1 FROM device_codes WHERE user_code = ? AND {PENDING}"))?
        .exists([code.to_string()])
}

/// Confirms the code for an account, or denies it. False if it is no longer pending.
pub fn settle(db: &Connection, code: UserCode, account: Option<AccountId>) -> Result<bool> {
    let sql = format!("UPDATE device_codes SET account = ?, denied = ? WHERE user_code = ? AND {PENDING}");
    Ok(db.execute(&sql, (account, account.is_none(), code.to_string()))? == 1)
}

/// `None` if the code is unknown, used or expired.
pub fn answer(db: &Connection, device: Digest) -> Result<Option<Answer>> {
    let sql = "SELECT account, denied FROM device_codes WHERE hash = ? AND expires > unixepoch()";
    db.query_one(sql, [device], |row| {
        Ok(match (row.get(0)?, row.get(1)?) {
            (Some(account), _) => Answer::Confirmed(account),
            (None, true) => Answer::Denied,
            (None, false) => Answer::Pending,
        })
    })
    .optional()
}

/// False if it had gone already.
pub fn remove(db: &Connection, device: Digest) -> Result<bool> {
    Ok(db.execute("DELETE FROM device_codes WHERE hash = ?", [device])? == 1)
}
