//! Telling a database that is away or busy from a fault.

use sqlx::Error;
use sqlx::sqlite::SqliteError;

const SQLITE_BUSY: u32 = 5;
/// PostgreSQL's: a lost connection, a deadlock, a restart or timeout, too many connections, a transaction
/// left idle, and a primary that has become a standby.
const POSTGRES_CODES: [&str; 6] = ["08", "40", "57", "53300", "25P03", "25006"];

pub fn will_pass(error: &Error) -> bool {
    match error {
        Error::Io(_) | Error::Tls(_) | Error::PoolTimedOut | Error::PoolClosed => true,
        Error::Database(error) => {
            let code = error.code().unwrap_or_default();
            if error.try_downcast_ref::<SqliteError>().is_some() {
                // The higher bytes give details.
                code.parse().is_ok_and(|code: u32| code % 256 == SQLITE_BUSY)
            } else {
                POSTGRES_CODES.iter().any(|start| code.starts_with(start))
            }
        }
        _ => false,
    }
}
