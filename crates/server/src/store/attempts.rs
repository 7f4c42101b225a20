//! The attempts that the rate limits have counted, in fixed windows of time.

use std::time::Duration;

use super::driver::{Db, Result};
use crate::base::secret::Digest;

/// Counts an attempt, or returns the time to wait.
pub async fn spend(db: &mut Db, key: Digest, allowed: u32, period: Duration) -> Result<Option<Duration>> {
    let sql = "INSERT INTO attempts (hash, ends, used) VALUES ($1, unixepoch() + $2, 1)
               ON CONFLICT (hash) DO UPDATE SET
                   used = CASE WHEN attempts.ends <= unixepoch() THEN 1 ELSE attempts.used + 1 END,
                   ends = CASE WHEN attempts.ends <= unixepoch() THEN excluded.ends ELSE attempts.ends END
               WHERE attempts.ends <= unixepoch() OR attempts.used < $3";
    if db.execute(sql, &[&key, &period.as_secs().cast_signed(), &allowed]).await? == 1 {
        return Ok(None);
    }
    let seconds: i64 = db.value("SELECT ends - unixepoch() FROM attempts WHERE hash = $1", &[&key]).await?;
    Ok(Some(Duration::from_secs(seconds.max(1).cast_unsigned())))
}

pub async fn refund(db: &mut Db, key: Digest) -> Result<()> {
    db.execute("UPDATE attempts SET used = used - 1 WHERE hash = $1 AND used > 0", &[&key]).await.map(drop)
}

pub async fn forget_ended(db: &mut Db) -> Result<()> {
    let sql = format!(
        "DELETE FROM attempts WHERE hash IN (SELECT hash FROM attempts WHERE ends <= unixepoch() {})",
        db.locking("FOR UPDATE SKIP LOCKED")
    );
    db.execute(&sql, &[]).await.map(drop)
}
