//! Telling a database that is away, busy or unable to store from a bug in the server.

use sqlx::Error;
use sqlx::sqlite::SqliteError;

/// SQLite's codes for a lock by another program, a read-only file, a failed read or write, a full disk, and a
/// file that cannot be opened.
const SQLITE_CODES: [u32; 5] = [5, 8, 10, 13, 14];
/// PostgreSQL's codes for a lost connection, a deadlock, a full disk or too many connections, a restart or
/// timeout, a failed read or write, a transaction left idle, and a database that has become read-only.
const POSTGRES_CODES: [&str; 7] = ["08", "40", "53", "57", "58", "25P03", "25006"];

/// Whether the same query may succeed later.
pub fn is_transient(error: &Error) -> bool {
    match error {
        Error::Io(_) | Error::Tls(_) | Error::PoolTimedOut | Error::PoolClosed => true,
        Error::Database(error) => {
            let code = error.code().unwrap_or_default();
            if error.try_downcast_ref::<SqliteError>().is_some() {
                // The higher bytes give details.
                code.parse().is_ok_and(|code: u32| SQLITE_CODES.contains(&(code % 256)))
            } else {
                POSTGRES_CODES.iter().any(|start| code.starts_with(start))
            }
        }
        _ => false,
    }
}
