//! The records that players have sent. Those with the status `queued` are the checker's queue.

use halma_ranking::api::{Status, Submission};
use rusqlite::{Connection, OptionalExtension, Result, Row};

use super::accounts::AccountId;
use crate::secret::Digest;

/// A record that claims a win.
pub struct Claim {
    /// As the server writes it, whatever form it came in.
    pub record: String,
    pub moves_hash: Digest,
    pub engine: String,
    /// Why it cannot be checked.
    pub obstacle: Option<String>,
}

pub struct Queued {
    pub id: i64,
    pub account: AccountId,
    pub record: String,
    pub checked: usize,
}

fn status_name(status: Status) -> &'static str {
    match status {
        Status::Queued => "queued",
        Status::Accepted => "accepted",
        Status::Refused => "refused",
        Status::Unchecked => "unchecked",
    }
}

fn submission(row: &Row) -> Result<Submission> {
    let name: String = row.get("status")?;
    let mut statuses = [Status::Queued, Status::Accepted, Status::Refused].into_iter();
    Ok(Submission {
        id: row.get::<_, i64>("id")?.cast_unsigned(),
        status: statuses.find(|&status| status_name(status) == name).unwrap_or(Status::Unchecked),
        points: row.get("points")?,
        reason: row.get("reason")?,
    })
}

pub fn add(db: &Connection, account: AccountId, claim: &Claim) -> Result<Submission> {
    let status = if claim.obstacle.is_some() { Status::Unchecked } else { Status::Queued };
    db.query_one(
        "INSERT INTO submissions (account, moves_hash, engine, status, reason, record)
         VALUES (?, ?, ?, ?, ?, ?) RETURNING id, status, points, reason",
        (account, claim.moves_hash, &claim.engine, status_name(status), &claim.obstacle, &claim.record),
        submission,
    )
}

/// The submission that `claim` repeats. One that earned nothing bars only its exact copy,
/// so that the same moves can follow with their true tags.
pub fn earlier(db: &Connection, account: AccountId, claim: &Claim) -> Result<Option<Submission>> {
    db.query_one(
        "SELECT id, status, points, reason FROM submissions
         WHERE account = ? AND moves_hash = ? AND (status IN ('queued', 'accepted') OR record = ?)
         ORDER BY status IN ('queued', 'accepted') DESC LIMIT 1",
        (account, claim.moves_hash, &claim.record),
        submission,
    )
    .optional()
}

pub fn find(db: &Connection, account: AccountId, id: i64) -> Result<Option<Submission>> {
    let sql = "SELECT id, status, points, reason FROM submissions WHERE id = ? AND account = ?";
    db.query_one(sql, (id, account), submission).optional()
}

pub fn queue_length(db: &Connection) -> Result<u32> {
    db.query_one("SELECT count(*) FROM submissions WHERE status = 'queued'", [], |row| row.get(0))
}

pub fn queued_by(db: &Connection, account: AccountId) -> Result<u32> {
    let sql = "SELECT count(*) FROM submissions WHERE status = 'queued' AND account = ?";
    db.query_one(sql, [account], |row| row.get(0))
}

/// The oldest queued win of the account that follows `previous`, going round in a ring.
pub fn next_queued(db: &Connection, previous: Option<AccountId>) -> Result<Option<Queued>> {
    let sql = "SELECT id, account, record, checked FROM submissions WHERE id =
               (SELECT id FROM submissions WHERE status = 'queued'
                ORDER BY account <= ?, account, id LIMIT 1)";
    db.query_one(sql, [previous], |row| {
        let checked = row.get::<_, u32>(3)? as usize;
        Ok(Queued { id: row.get(0)?, account: row.get(1)?, record: row.get(2)?, checked })
    })
    .optional()
}

pub fn save_progress(db: &Connection, id: i64, checked: usize) -> Result<()> {
    db.execute("UPDATE submissions SET checked = ? WHERE id = ?", (checked as i64, id)).map(drop)
}

/// False if it left the queue during its check, as when its account is deleted.
pub fn accept(db: &Connection, id: i64, points: u32) -> Result<bool> {
    let sql = "UPDATE submissions SET status = 'accepted', points = ? WHERE id = ? AND status = 'queued'";
    Ok(db.execute(sql, (points, id))? == 1)
}

pub fn dismiss(db: &Connection, id: i64, status: Status, reason: &str) -> Result<()> {
    let sql = "UPDATE submissions SET status = ?, reason = ? WHERE id = ? AND status = 'queued'";
    db.execute(sql, (status_name(status), reason, id)).map(drop)
}

/// Queues what was kept for want of this `engine`, unless the same moves have counted since.
pub fn queue_unchecked(db: &Connection, engine: &str) -> Result<()> {
    db.execute(
        "UPDATE OR IGNORE submissions SET status = 'queued', reason = NULL, checked = 0
         WHERE status = 'unchecked' AND (engine = ?1 OR engine LIKE '%+' || ?1)",
        [engine],
    )
    .map(drop)
}
