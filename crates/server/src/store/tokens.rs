//! Who is signed in: games by a bearer token, browsers by a cookie.

use rusqlite::{Connection, OptionalExtension, Result};

use super::accounts::{Account, AccountId};
use crate::base::limits::{BROWSER_SESSION_SECONDS, SIGN_INS_KEPT};
use crate::base::secret::{Digest, digest};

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

/// Signs a browser in with `cookie`, in place of `old_cookie`.
pub fn add_browser(db: &Connection, cookie: &str, old_cookie: &str, account: AccountId) -> Result<()> {
    // The same account keeps its row, and so the games that it has confirmed.
    db.execute(
        "DELETE FROM tokens WHERE hash = ? AND holder = 'browser' AND account != ?",
        (digest(old_cookie), account),
    )?;
    db.execute(
        "INSERT INTO tokens (id, hash, account, holder, expires, created, password_typed)
         VALUES ((SELECT id FROM tokens WHERE hash = ?1 AND holder = 'browser'), ?2, ?3, 'browser',
                 unixepoch() + ?4, unixepoch('subsec'), unixepoch('subsec'))
         ON CONFLICT (id) DO UPDATE
         SET hash = excluded.hash, expires = excluded.expires, password_typed = excluded.password_typed",
        (digest(old_cookie), digest(cookie), account, BROWSER_SESSION_SECONDS),
    )?;
    keep_newest(db, account, Holder::Browser)
}

/// Signs in the game whose `device` code was confirmed for `account`.
pub fn add_game(db: &Connection, token: &str, device: Digest, account: AccountId) -> Result<()> {
    db.execute(
        "INSERT INTO tokens (hash, account, holder, created, password_typed, confirmed_by)
         SELECT ?, account, 'game', unixepoch('subsec'), password_typed, confirmed_by
         FROM device_codes WHERE hash = ?",
        (digest(token), device),
    )?;
    keep_newest(db, account, Holder::Game)
}

fn keep_newest(db: &Connection, account: AccountId, holder: Holder) -> Result<()> {
    db.execute(
        "DELETE FROM tokens WHERE id IN (SELECT id FROM tokens WHERE account = ? AND holder = ?
                                         ORDER BY expires DESC, id DESC LIMIT -1 OFFSET ?)",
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
