//! Whether a SQLite file is the one to write to: no other server has it, and it has not been moved or deleted.

use std::fs::{self, File, Metadata, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use super::error::DatabaseError;

/// The suffix of the lock file. It is a file of its own, as SQLite's locks on the database would clash with
/// this one.
const LOCK: &str = ".lock";
/// The suffix of the file that holds the address that the database was moved to.
const MOVED: &str = ".moved";

/// A file that belongs to the database, by whichever link that is reached.
pub fn beside(database: &Path, suffix: &str) -> PathBuf {
    let mut name = fs::canonicalize(database).unwrap_or_else(|_| database.to_owned()).into_os_string();
    name.push(suffix);
    name.into()
}

/// A lock that keeps other servers off the file until it is dropped, or the process ends in any way.
pub struct FileLock {
    _lock: File,
}

pub fn claim(database: &Path) -> Result<FileLock, DatabaseError> {
    let path = beside(database, LOCK);
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    // Reading is enough to lock one that another user's command has left.
    let lock = File::create(&path).or_else(|error| File::open(&path).map_err(|_| error))?;
    match lock.try_lock() {
        Ok(()) => Ok(FileLock { _lock: lock }),
        Err(TryLockError::WouldBlock) => Err(DatabaseError::Claimed),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}

pub fn mark_moved(database: &Path, target: &str) -> io::Result<()> {
    let note = beside(database, MOVED);
    fs::write(&note, format!("{target}\n")).inspect_err(|_| drop(fs::remove_file(&note)))
}

pub fn unmark_moved(database: &Path) -> io::Result<()> {
    fs::remove_file(beside(database, MOVED))
}

pub fn refuse_if_moved(database: &Path) -> Result<(), DatabaseError> {
    let note = beside(database, MOVED);
    match fs::read_to_string(&note) {
        Ok(target) => Err(DatabaseError::Moved { target: target.trim().to_owned(), note }),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        Err(error) => Err(error.into()),
    }
}

/// Refuses to replace a missing file that has left traces. An empty one in its place would know no table, and
/// would destroy its latest writes.
pub fn refuse_if_lost(database: &Path) -> Result<(), DatabaseError> {
    if let Ok(target) = fs::read_link(database) {
        return Err(DatabaseError::BrokenLink(target));
    }
    let latest = beside(database, "-wal");
    if fs::metadata(&latest).is_ok_and(|file| file.len() > 0) {
        Err(DatabaseError::LeftBehind(latest))
    } else {
        Ok(())
    }
}

/// The files of an open database. One that is deleted still takes writes, which nobody will ever read.
pub struct OpenFiles {
    identities: Vec<(PathBuf, Identity)>,
    _claim: Option<FileLock>,
}

impl OpenFiles {
    pub fn of(database: &Path, claim: Option<FileLock>) -> io::Result<OpenFiles> {
        let lock = claim.as_ref().map(|_| beside(database, LOCK));
        let paths = [database.to_owned(), beside(database, "-wal")].into_iter().chain(lock);
        let identities = paths.map(|path| fs::metadata(&path).map(|file| (path, identity(&file))));
        Ok(OpenFiles { identities: identities.collect::<io::Result<_>>()?, _claim: claim })
    }

    pub fn check_in_place(&self) -> io::Result<()> {
        for (path, known) in &self.identities {
            if !fs::metadata(path).is_ok_and(|file| identity(&file) == *known) {
                return Err(io::Error::other(format!("{} has been deleted or replaced", path.display())));
            }
        }
        Ok(())
    }
}

type Identity = (u64, u64);

#[cfg(unix)]
fn identity(file: &Metadata) -> Identity {
    use std::os::unix::fs::MetadataExt;
    (file.dev(), file.ino())
}

/// Windows lets nobody replace a file that SQLite has open.
#[cfg(not(unix))]
fn identity(_: &Metadata) -> Identity {
    (0, 0)
}
