//! The database's file: creating, migrating and copying it.

use std::fs::{self, OpenOptions};
use std::io;
use std::path::Path;

use rusqlite::{Connection, OpenFlags, TransactionBehavior};

use super::migrations::MIGRATIONS;

const VERSION: u32 = MIGRATIONS.len() as u32;
const APPLICATION_ID: i32 = i32::from_be_bytes(*b"Hlma");

#[derive(Debug, thiserror::Error)]
pub enum Unusable {
    #[error("it has version {0}, and this server knows only up to {VERSION}; use a newer halma-server")]
    Newer(u32),
    #[error("it belongs to another program")]
    Foreign,
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
    #[error(transparent)]
    Io(#[from] io::Error),
}

pub fn open_for_reading(path: &Path) -> Result<Connection, Unusable> {
    Ok(Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?)
}

pub fn open_for_writing(path: &Path) -> Result<Connection, Unusable> {
    if !path.exists() {
        create_private(path)?;
    }
    // Read-only first, so that a file which is refused stays exactly as it is.
    known_version(&open_for_reading(path)?)?;
    let mut db = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    db.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
         PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON",
    )?;
    migrate(&mut db)?;
    Ok(db)
}

/// Never overwrites, and leaves no partial copy.
pub fn back_up(path: &Path, copy: &Path) -> Result<(), Unusable> {
    let db = open_for_reading(path)?;
    let name = copy.to_str().ok_or_else(|| io::Error::other("the copy's name is not UTF-8"))?;
    create_private(copy)?;
    db.execute("VACUUM INTO ?", [name]).inspect_err(|_| drop(fs::remove_file(copy)))?;
    Ok(())
}

/// It will hold password hashes, so only its owner may read it.
fn create_private(path: &Path) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create_new(true).open(path).map(drop)
}

fn known_version(db: &Connection) -> Result<u32, Unusable> {
    let version = db.pragma_query_value(None, "user_version", |row| row.get(0))?;
    let owner: i32 = db.pragma_query_value(None, "application_id", |row| row.get(0))?;
    let is_empty: bool = db.query_one("SELECT count(*) = 0 FROM sqlite_schema", [], |row| row.get(0))?;
    match (owner, version) {
        (0, 0) if is_empty => Ok(0),
        (APPLICATION_ID, ..=VERSION) => Ok(version),
        (APPLICATION_ID, _) => Err(Unusable::Newer(version)),
        _ => Err(Unusable::Foreign),
    }
}

/// In one transaction, so that a failure leaves the old version whole.
fn migrate(db: &mut Connection) -> Result<(), Unusable> {
    let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    for migration in &MIGRATIONS[known_version(&transaction)? as usize..] {
        migration(&transaction)?;
    }
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    transaction.pragma_update(None, "user_version", VERSION)?;
    Ok(transaction.commit()?)
}
