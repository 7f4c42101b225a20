//! The steps from an empty database to the present schema.

use halma_ranking::Win;
use halma_rules::Record;
use rusqlite::{Connection, Result};

use super::accounts::{self, AccountId};

/// Each takes a database one version further. Never change one that has been released; add another.
pub const MIGRATIONS: [fn(&Connection) -> Result<()>; 2] = [to_version_1, to_version_2];

fn to_version_1(db: &Connection) -> Result<()> {
    db.execute_batch(include_str!("../../migrations/1.sql"))
}

fn to_version_2(db: &Connection) -> Result<()> {
    db.execute_batch(include_str!("../../migrations/2.sql"))?;
    fill_public_ids(db)?;
    fill_openings(db)
}

/// From the password's hash, whose salt is random and secret, so that one backup always gives the same ids.
fn fill_public_ids(db: &Connection) -> Result<()> {
    let mut update = db.prepare("UPDATE accounts SET public_id = ? WHERE id = ?")?;
    for row in db
        .prepare("SELECT id, id || password_hash FROM accounts")?
        .query_map([], |row| <(AccountId, String)>::try_from(row))?
    {
        let (id, seed) = row?;
        update.execute((accounts::public_id(&seed), id))?;
    }
    Ok(())
}

fn fill_openings(db: &Connection) -> Result<()> {
    let mut update = db.prepare("UPDATE submissions SET opening = ? WHERE id = ?")?;
    for row in db
        .prepare("SELECT id, record FROM submissions")?
        .query_map([], |row| <(i64, String)>::try_from(row))?
    {
        let (id, text) = row?;
        if let Some(win) = Record::parse(&text).ok().and_then(|record| Win::of(&record).ok()) {
            update.execute((win.opening, id))?;
        }
    }
    Ok(())
}
