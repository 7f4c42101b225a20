//! Finding tables, and reading them.

use halma_protocol::LIST_LENGTH;
use halma_referee::{Millis, Referee};

use crate::base::secret::Digest;
use crate::store::driver::{Db, Result, Row};

/// A table as the database has it.
pub struct StoredTable {
    pub referee: Referee,
    /// A number that grows with every write, also with those that people cannot see. The first is 1.
    pub revision: i64,
    /// A hash that stands for the address that opened the table.
    pub maker: Digest,
    /// How much of all outages the table's clock has allowed for.
    pub outage_total: Millis,
}

/// What the database has of a table, compared with a known revision.
pub enum Lookup {
    Missing,
    Unchanged,
    Newer(Box<StoredTable>),
}

/// Fetches and replays the game only if it is newer than the revision that is `known`.
pub async fn find(db: &mut Db, id: &str, known: i64) -> Result<Lookup> {
    let sql = "SELECT revision, maker, CASE WHEN revision > $2 THEN state END, outage_total FROM tables WHERE id = $1";
    let read = |row: &Row| {
        let Some(state) = row.get::<Option<String>>(2)? else { return Ok(Lookup::Unchanged) };
        let referee = Referee::from_stored(&state)
            .map_err(|cause| sqlx::Error::Decode(format!("a table cannot be read: {cause}").into()))?;
        let outage_total = row.get::<i64>(3)?.cast_unsigned();
        Ok(Lookup::Newer(Box::new(StoredTable {
            referee,
            revision: row.get(0)?,
            maker: row.get(1)?,
            outage_total,
        })))
    };
    Ok(db.optional(sql, &[&id, &known], read).await?.unwrap_or(Lookup::Missing))
}

pub async fn with_code(db: &mut Db, code: &str, now: Millis) -> Result<Option<String>> {
    let sql = "SELECT id FROM tables WHERE code = $1 AND code_until > $2";
    db.optional(sql, &[&code, &now.cast_signed()], |row| row.get(0)).await
}

/// The ids of an account's tables, unfinished ones first.
pub async fn of_account(db: &mut Db, account: &str, with_finished: bool) -> Result<Vec<String>> {
    let sql =
        "SELECT id FROM table_accounts JOIN tables ON id = table_id WHERE account = $1 AND is_listed = 1
               AND is_over <= $3 ORDER BY is_over, kept_until DESC LIMIT $2";
    db.texts(sql, &[&account, &(LIST_LENGTH as u32), &with_finished]).await
}

pub async fn expired(db: &mut Db, now: Millis) -> Result<Vec<String>> {
    db.texts("SELECT id FROM tables WHERE kept_until <= $1", &[&now.cast_signed()]).await
}
