//! Why a database cannot be opened or copied, in words for its operator.

use std::io;
use std::path::PathBuf;

/// Why a database cannot be opened or copied.
#[derive(Debug, thiserror::Error)]
pub enum DatabaseError {
    #[error("it has version {found}, and this server knows only up to {known}; use a newer halma-server")]
    Newer { found: u32, known: u32 },
    #[error("it belongs to another program")]
    Foreign,
    #[error("it does not exist")]
    Missing,
    #[error("it is a link to {}, which does not exist", .0.display())]
    BrokenLink(PathBuf),
    #[error("it is gone, but its latest writes are in {}; put it back, or delete that to start anew", .0.display())]
    LeftBehind(PathBuf),
    #[error("a server is running on it, or it is being moved")]
    Claimed,
    #[error("it has been moved to {target}; use that, or to go back to the file as it was, delete {}", .note.display())]
    Moved { target: String, note: PathBuf },
    #[error("it does not answer")]
    Silent,
    #[error("{0}")]
    BadUrl(&'static str),
    #[error("{}", cause(.0))]
    Driver(#[from] sqlx::Error),
    #[error(transparent)]
    Io(#[from] io::Error),
}

fn cause(error: &sqlx::Error) -> String {
    match error {
        sqlx::Error::Database(error) => error.message().to_owned(),
        sqlx::Error::Io(error) => error.to_string(),
        error => error.to_string(),
    }
}
