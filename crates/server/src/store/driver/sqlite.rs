//! A SQLite file: creating it, connecting to it, its version and its copies.

use std::fs::{self, OpenOptions};
use std::io;
use std::path::{self, Path};

use sqlx::any::AnyPoolOptions;
use sqlx::{AnyPool, Executor};

use super::db::Db;
use super::error::DatabaseError;
use super::file_guard;
use crate::base::limits::DATABASE_WAIT;

const APPLICATION_ID: i64 = i32::from_be_bytes(*b"Hlma") as i64;
/// The number of reading connections. There are several, so that a page of the leaderboard holds up no table.
const READERS: u32 = 4;

/// The reading connections. All open their files at once, so that they go on reading if those are deleted.
pub async fn readers(path: &Path) -> Result<AnyPool, DatabaseError> {
    if !path.exists() {
        return Err(DatabaseError::Missing);
    }
    let pool = pool(READERS).connect(&url(path, "ro")?).await?;
    let mut all = Vec::new();
    for _ in 0..READERS {
        version(all.push_mut(Db::plain(&pool).await?)).await?;
    }
    Ok(pool)
}

/// A pool of one connection, as SQLite has one writer anyway.
pub async fn writer(path: &Path) -> Result<AnyPool, DatabaseError> {
    const SETTINGS: &str = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
                            PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY";
    let url = url(path, "rw")?;
    // A pool would only say that it timed out, where this names the cause.
    let trial = pool(1).connect(&url).await?;
    trial.execute(SETTINGS).await?;
    trial.close().await;
    let pool = pool(1).after_connect(|db, _| Box::pin(async { db.execute(SETTINGS).await.map(drop) }));
    Ok(pool.connect(&url).await?)
}

fn pool(connections: u32) -> AnyPoolOptions {
    sqlx::any::install_default_drivers();
    let options = AnyPoolOptions::new().max_connections(connections).acquire_timeout(DATABASE_WAIT);
    options.test_before_acquire(false).idle_timeout(None).max_lifetime(None)
}

fn url(path: &Path, mode: &str) -> io::Result<String> {
    // An absolute path cannot be taken for one of SQLite's special names.
    let path = path::absolute(path)?;
    let encoded: String = form_urlencoded::byte_serialize(as_text(&path)?.as_bytes()).collect();
    Ok(format!("sqlite:{}?mode={mode}", encoded.replace('+', "%20")))
}

fn as_text(path: &Path) -> io::Result<&str> {
    path.to_str().ok_or_else(|| io::Error::other(format!("the name {} is not UTF-8", path.display())))
}

/// Creates an empty file. It will hold password hashes, so only its owner may read it.
pub fn create(path: &Path) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create_new(true).open(path).map(drop)
}

/// Copies the database. It never overwrites, and leaves no partial copy.
pub async fn back_up(path: &Path, copy: &Path) -> Result<(), DatabaseError> {
    file_guard::refuse_if_moved(path)?;
    let readers = readers(path).await?;
    let (mut db, copy) = (Db::plain(&readers).await?, path::absolute(copy)?);
    let name = as_text(&copy)?;
    create(&copy)?;
    db.execute("VACUUM INTO $1", &[&name]).await.inspect_err(|_| drop(fs::remove_file(&copy)))?;
    Ok(())
}

/// The schema's version, or 0 if the database is empty.
pub async fn version(db: &mut Db) -> Result<u32, DatabaseError> {
    let version = db.value("PRAGMA user_version", &[]).await?;
    let owner = db.value("PRAGMA application_id", &[]).await?;
    let is_empty = db.value("SELECT count(*) = 0 FROM sqlite_schema", &[]).await?;
    match (owner, version) {
        (0, 0) if is_empty => Ok(0),
        (APPLICATION_ID, version) => Ok(version),
        _ => Err(DatabaseError::Foreign),
    }
}

pub async fn set_version(db: &mut Db, version: u32) -> sqlx::Result<()> {
    db.script(&format!("PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {version}")).await
}
