//! The ways to sign out. Each ends confirmed codes too, which are tokens that have yet to be collected.

use super::accounts::AccountId;
use super::driver::{Db, Result};
use crate::base::secret::digest;

/// Ends a game's token and the account's browsers, as they were when the player asked, `seconds_ago`.
///
/// Whatever those browsers have confirmed since goes too. A password typed since then stays good.
pub async fn game(db: &mut Db, token: &str, account: AccountId, seconds_ago: u64) -> Result<()> {
    let asked: f64 = db.value("SELECT unixepoch('subsec') - $1", &[&(seconds_ago as f64)]).await?;
    let sql = "DELETE FROM device_codes WHERE account = $1 AND password_typed <= $2";
    db.execute(sql, &[&account, &asked]).await?;
    let sql = "DELETE FROM tokens WHERE account = $1
               AND (hash = $2 OR password_typed <= $3 AND (holder = 'browser' OR created > $3))";
    db.execute(sql, &[&account, &digest(token), &asked]).await.map(drop)
}

/// Ends a browser's sign-in, and the games that it confirmed.
pub async fn browser(db: &mut Db, cookie: &str) -> Result<()> {
    let (own, hash) = ("(SELECT id FROM tokens WHERE hash = $1 AND holder = 'browser')", digest(cookie));
    db.execute(&format!("DELETE FROM device_codes WHERE confirmed_by = {own}"), &[&hash]).await?;
    db.execute(&format!("DELETE FROM tokens WHERE confirmed_by = {own}"), &[&hash]).await?;
    db.execute(&format!("DELETE FROM tokens WHERE id = {own}"), &[&hash]).await.map(drop)
}

pub async fn everywhere(db: &mut Db, account: AccountId) -> Result<()> {
    db.execute("DELETE FROM device_codes WHERE account = $1", &[&account]).await?;
    db.execute("DELETE FROM tokens WHERE account = $1", &[&account]).await.map(drop)
}
