//! Who is signed in: games by a bearer token, browsers by a cookie.

use super::accounts::{Account, AccountId};
use super::driver::{Db, Result};
use crate::base::limits::{BROWSER_SESSION_SECONDS, SIGN_INS_KEPT};
use crate::base::secret::{Digest, digest};

/// Who holds a token. A game's token does not open the account page, and a cookie does not open the API.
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
pub async fn add_browser(db: &mut Db, cookie: &str, old_cookie: &str, account: AccountId) -> Result<()> {
    let (new, old) = (digest(cookie), digest(old_cookie));
    // The same account keeps its row, and so the games that it has confirmed.
    let sql = "DELETE FROM tokens WHERE hash = $1 AND holder = 'browser' AND account != $2";
    db.execute(sql, &[&old, &account]).await?;
    let renew =
        "UPDATE tokens SET hash = $1, expires = unixepoch() + $2, password_typed = unixepoch('subsec')
                 WHERE hash = $3 AND holder = 'browser'";
    if db.execute(renew, &[&new, &BROWSER_SESSION_SECONDS, &old]).await? == 0 {
        let sql = "INSERT INTO tokens (hash, account, holder, expires, created, password_typed)
                   VALUES ($1, $2, 'browser', unixepoch() + $3, unixepoch('subsec'), unixepoch('subsec'))";
        db.execute(sql, &[&new, &account, &BROWSER_SESSION_SECONDS]).await?;
    }
    keep_newest(db, account, Holder::Browser).await
}

/// Signs in the game whose `device` code was confirmed for `account`.
pub async fn add_game(db: &mut Db, token: &str, device: Digest, account: AccountId) -> Result<()> {
    let sql = "INSERT INTO tokens (hash, account, holder, created, password_typed, confirmed_by)
               SELECT $1, account, 'game', unixepoch('subsec'), password_typed, confirmed_by
               FROM device_codes WHERE hash = $2";
    db.execute(sql, &[&digest(token), &device]).await?;
    keep_newest(db, account, Holder::Game).await
}

async fn keep_newest(db: &mut Db, account: AccountId, holder: Holder) -> Result<()> {
    let sql = "DELETE FROM tokens WHERE account = $1 AND holder = $2 AND id NOT IN
               (SELECT id FROM tokens WHERE account = $1 AND holder = $2 ORDER BY expires DESC, id DESC LIMIT $3)";
    db.execute(sql, &[&account, &holder.name(), &SIGN_INS_KEPT]).await.map(drop)
}

pub async fn owner(db: &mut Db, token: &str, holder: Holder) -> Result<Option<Account>> {
    let sql = "SELECT accounts.* FROM tokens JOIN accounts ON accounts.id = account
               WHERE hash = $1 AND holder = $2 AND (expires IS NULL OR expires > unixepoch())";
    db.optional(sql, &[&digest(token), &holder.name()], Account::from_row).await
}
