//! Why a database cannot be opened or copied, in words for its operator.

use std::io;

#[derive(Debug, thiserror::Error)]
pub enum Unusable {
    #[error("it has version {found}, and this server knows only up to {known}; use a newer halma-server")]
    Newer { found: u32, known: u32 },
    #[error("it belongs to another program")]
    Foreign,
    #[error("it does not exist")]
    Missing,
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
