//! The ways to sign out. Each ends confirmed codes too, which are tokens that have yet to be collected.

use rusqlite::{Connection, Result};

use super::accounts::AccountId;
use crate::base::secret::digest;

/// Ends a game's token and the account's browsers, as they were when the player asked, `seconds_ago`.
///
/// Whatever those browsers have confirmed since goes too. A password typed since then stays good.
pub fn game(db: &Connection, token: &str, account: AccountId, seconds_ago: u64) -> Result<()> {
    let asked: f64 =
        db.query_one("SELECT unixepoch('subsec') - ?", [seconds_ago as f64], |row| row.get(0))?;
    db.execute("DELETE FROM device_codes WHERE account = ? AND password_typed <= ?", (account, asked))?;
    db.execute(
        "DELETE FROM tokens WHERE account = ?1
         AND (hash = ?2 OR password_typed <= ?3 AND (holder = 'browser' OR created > ?3))",
        (account, digest(token), asked),
    )
    .map(drop)
}

/// Ends a browser's sign-in, and the games that it confirmed.
pub fn browser(db: &Connection, cookie: &str) -> Result<()> {
    let own = "(SELECT id FROM tokens WHERE hash = ? AND holder = 'browser')";
    db.execute(&format!("DELETE FROM device_codes WHERE confirmed_by = {own}"), [digest(cookie)])?;
    db.execute(&format!("DELETE FROM tokens WHERE confirmed_by = {own}"), [digest(cookie)])?;
    db.execute(&format!("DELETE FROM tokens WHERE id = {own}"), [digest(cookie)]).map(drop)
}

pub fn everywhere(db: &Connection, account: AccountId) -> Result<()> {
    db.execute("DELETE FROM device_codes WHERE account = ?", [account])?;
    db.execute("DELETE FROM tokens WHERE account = ?", [account]).map(drop)
}
