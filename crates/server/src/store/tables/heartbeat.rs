//! The record of the times in which no move could be stored, which all servers share.

use halma_referee::Millis;

use crate::store::driver::{Db, Result};

/// The last moment at which a write is known to have worked, and the outages before it.
#[derive(Clone, Copy, Default)]
pub struct Heartbeat {
    pub beat_at: Millis,
    /// The length of all outages together.
    pub outage_total: Millis,
    /// When the last outage ended.
    pub back_at: Millis,
}

/// Reads and locks the heartbeat. No other server can change it until the transaction ends.
pub async fn take(db: &mut Db) -> Result<Heartbeat> {
    let sql = format!("SELECT beat_at, outage_total, back_at FROM pulse {}", db.locking("FOR UPDATE"));
    let row = db.rows(&sql, &[]).await?.pop().ok_or(sqlx::Error::RowNotFound)?;
    let time = |column: usize| row.get(column).map(i64::cast_unsigned);
    Ok(Heartbeat { beat_at: time(0)?, outage_total: time(1)?, back_at: time(2)? })
}

pub async fn put(db: &mut Db, heartbeat: Heartbeat) -> Result<()> {
    let [beat_at, outage_total, back_at] =
        [heartbeat.beat_at, heartbeat.outage_total, heartbeat.back_at].map(Millis::cast_signed);
    let sql = "UPDATE pulse SET beat_at = $1, outage_total = $2, back_at = $3";
    db.execute(sql, &[&beat_at, &outage_total, &back_at]).await.map(drop)
}
