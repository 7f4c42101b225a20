//! Where a database is. A URL may hold a password, so it is never shown whole.

use std::ffi::OsString;
use std::fmt;
use std::path::PathBuf;

use url::Url;

use super::error::DatabaseError;

/// Where a database is: a SQLite file or a PostgreSQL URL.
#[derive(Clone)]
pub enum Address {
    File(PathBuf),
    Url(PostgresUrl),
}

/// A PostgreSQL URL as it was typed. It is checked when it is used, as clap would quote it in a refusal.
#[derive(Clone)]
pub struct PostgresUrl(String);

/// Whether the text is meant as a URL. A mistyped URL is still a URL, and must not become a file that is
/// named after a password.
pub fn is_url(text: &str) -> bool {
    text.contains("://") || text.starts_with("postgres") && text.contains(':') || text.contains("password=")
}

impl From<OsString> for Address {
    fn from(typed: OsString) -> Address {
        match typed.to_string_lossy() {
            text if is_url(&text) => Address::Url(PostgresUrl(text.into_owned())),
            _ => Address::File(typed.into()),
        }
    }
}

impl PostgresUrl {
    pub(super) fn parse(&self) -> Result<Url, DatabaseError> {
        if !["postgres://", "postgresql://"].iter().any(|scheme| self.0.starts_with(scheme)) {
            return Err(DatabaseError::BadUrl("a database's URL starts with postgres://"));
        }
        // After a password with a bare /, ? or #, its pieces would pass for the port and the name.
        let is_sound = |url: &Url| !url[url::Position::BeforePath..].contains('@');
        Url::parse(&self.0).ok().filter(is_sound).ok_or(DatabaseError::BadUrl(
            "write it as postgres://USER:PASSWORD@HOST:PORT/NAME, and percent-encode any /, ?, # or @ in those",
        ))
    }
}

impl fmt::Display for PostgresUrl {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.parse() {
            Ok(url) => write!(f, "postgres://{}", &url[url::Position::BeforeHost..url::Position::AfterPath]),
            Err(_) => f.write_str("at that URL"),
        }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Address::File(path) => path.display().fmt(f),
            Address::Url(url) => url.fmt(f),
        }
    }
}
