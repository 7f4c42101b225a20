//! Who is signed in: games by a bearer token, browsers by a cookie.

use rusqlite::{Connection, OptionalExtension, Result};

use super::accounts::{Account, AccountId};
use crate::limits::{BROWSER_SESSION_SECONDS, SIGN_INS_KEPT};
use crate::secret::digest;

/// A game's token does not open the account page, and a cookie does not open the API.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Holder {
    Game,
    Browser,
}

impl Holder {
    fn name(self) -> &'static str {
        match self {
            Holder::Game => "game",
            Holder::Browser => "browser",
        }
    }
}

pub fn add(db: &Connection, token: &str, holder: Holder, account: AccountId) -> Result<()> {
    let lifetime = (holder == Holder::Browser).then_some(BROWSER_SESSION_SECONDS);
    db.execute(
        "INSERT INTO tokens (hash, account, holder, expires) VALUES (?, ?, ?, unixepoch() + ?)",
        (digest(token), account, holder.name(), lifetime),
    )?;
    db.execute(
        "DELETE FROM tokens WHERE id IN
         (SELECT id FROM tokens WHERE account = ? AND holder = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
        (account, holder.name(), SIGN_INS_KEPT),
    )
    .map(drop)
}

pub fn owner(db: &Connection, token: &str, holder: Holder) -> Result<Option<Account>> {
    db.prepare_cached(
        "SELECT accounts.* FROM tokens JOIN accounts ON accounts.id = account
         WHERE hash = ? AND holder = ? AND (expires IS NULL OR expires > unixepoch())",
    )?
    .query_one((digest(token), holder.name()), Account::from_row)
    .optional()
}

pub fn revoke(db: &Connection, token: &str) -> Result<()> {
    db.execute("DELETE FROM tokens WHERE hash = ?", [digest(token)]).map(drop)
}

pub fn revoke_all(db: &Connection, account: AccountId) -> Result<()> {
    // A confirmed code is a token that has not been collected yet.
    db.execute("DELETE FROM device_codes WHERE account = ?", [account])?;
    db.execute("DELETE FROM tokens WHERE account = ?", [account]).map(drop)
}
