//! The two queues of work that falls due at tables.

use halma_referee::Millis;

use crate::store::driver::{Db, Result};

/// How long a claim lasts. It then lapses, as its server may have died. Work that is done twice counts once.
const CLAIM: Millis = 5000;

/// A queue of tables, by the time at which a computer's move or a time-out is due.
#[derive(Clone, Copy)]
pub enum Queue {
    Thinking,
    TimeOuts,
}

impl Queue {
    fn column(self) -> &'static str {
        match self {
            Queue::Thinking => "think_at",
            Queue::TimeOuts => "timeout_at",
        }
    }

    pub async fn earliest(self, db: &mut Db) -> Result<Option<Millis>> {
        let sql = format!("SELECT min({due}) FROM tables WHERE {due} IS NOT NULL", due = self.column());
        Ok(db.value::<Option<i64>>(&sql, &[]).await?.map(i64::cast_unsigned))
    }

    pub async fn due_by(self, db: &mut Db, time: Millis, most: u32) -> Result<Vec<String>> {
        let sql = format!("SELECT id FROM tables WHERE {} <= $1 LIMIT $2", self.column());
        db.texts(&sql, &[&time.cast_signed(), &most]).await
    }

    /// Takes the tables that have waited longest.
    pub async fn claim(self, db: &mut Db, now: Millis, most: u32) -> Result<Vec<String>> {
        let sql = format!(
            "WITH taken AS MATERIALIZED (SELECT id FROM tables WHERE {due} <= $1 ORDER BY {due} LIMIT $2 {lock})
             UPDATE tables SET {due} = $3 WHERE id IN (SELECT id FROM taken) RETURNING id",
            due = self.column(),
            lock = db.locking("FOR UPDATE SKIP LOCKED"),
        );
        db.texts(&sql, &[&now.cast_signed(), &most, &(now + CLAIM).cast_signed()]).await
    }
}
