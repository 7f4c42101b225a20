//! Which servers are running, so that nobody stays connected to a dead one.

use std::collections::BTreeSet;

use crate::base::table_limits::LINGER;
use crate::store::driver::{Db, Result};

pub async fn beat(db: &mut Db, server: &str, key_mark: &str) -> Result<()> {
    let sql = "INSERT INTO table_servers (id, alive_until, key_mark) VALUES ($1, unixepoch() + $2, $3)
               ON CONFLICT (id) DO UPDATE SET alive_until = excluded.alive_until";
    db.execute(sql, &[&server, &LINGER.as_secs().cast_signed(), &key_mark]).await?;
    let sql = format!(
        "DELETE FROM table_servers WHERE id IN (SELECT id FROM table_servers WHERE alive_until < unixepoch() {})",
        db.locking("FOR UPDATE SKIP LOCKED")
    );
    db.execute(&sql, &[]).await.map(drop)
}

pub async fn any_has_another_key(db: &mut Db, key_mark: &str) -> Result<bool> {
    let sql = "SELECT count(*) > 0 FROM table_servers WHERE alive_until >= unixepoch() AND key_mark <> $1";
    db.value(sql, &[&key_mark]).await
}

/// The servers that tables name, and that have stopped beating.
pub async fn silent(db: &mut Db) -> Result<BTreeSet<String>> {
    let lists = db.texts("SELECT DISTINCT servers FROM tables WHERE servers IS NOT NULL", &[]).await?;
    let alive = db.texts("SELECT id FROM table_servers WHERE alive_until >= unixepoch()", &[]).await?;
    let named = lists.iter().flat_map(|list| list.split(' ')).map(str::to_owned);
    Ok(named.filter(|server| !alive.contains(server)).collect())
}

pub async fn tables_of(db: &mut Db, server: &str) -> Result<Vec<String>> {
    let sql = "SELECT id FROM tables WHERE servers IS NOT NULL AND servers LIKE $1";
    db.texts(sql, &[&format!("%{server}%")]).await
}
