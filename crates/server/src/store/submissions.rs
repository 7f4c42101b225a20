//! The records that players have sent. Those with the status `queued` are the checker's queue.

use halma_ranking::api::{SentWin, Status, Submission};
use rusqlite::{Connection, OptionalExtension, Result, Row};

use super::accounts::AccountId;
use crate::base::secret::Digest;

/// Of a submission that has earned its points, or is about to.
const COUNTS: &str = "status IN ('queued', 'accepted')";

/// A record that claims a win.
pub struct Claim {
    /// As the server writes it, whatever form it came in.
    pub record: String,
    pub moves_hash: Digest,
    pub opening: String,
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
        "INSERT INTO submissions (account, moves_hash, opening, engine, status, reason, record)
         VALUES (?, ?, ?, ?, ?, ?, ?) RETURNING id, status, points, reason",
        (
            account,
            claim.moves_hash,
            &claim.opening,
            &claim.engine,
            status_name(status),
            &claim.obstacle,
            &claim.record,
        ),
        submission,
    )
}

/// The submission whose moves or opening `claim` repeats. One that earned nothing bars only its exact copy,
/// so that the same moves can follow with their true tags.
pub fn earlier(db: &Connection, account: AccountId, claim: &Claim) -> Result<Option<Submission>> {
    let sql = format!(
        "SELECT id, status, points, reason FROM submissions
         WHERE (account = ?1 AND moves_hash = ?2 OR account = ?1 AND opening = ?3) AND ({COUNTS} OR record = ?4)
         ORDER BY {COUNTS} DESC, moves_hash = ?2 DESC, id LIMIT 1"
    );
    db.query_one(&sql, (account, claim.moves_hash, &claim.opening, &claim.record), submission).optional()
}

pub fn has_accepted(db: &Connection, account: AccountId, opening: &str) -> Result<bool> {
    db.prepare("SELECT 1 FROM submissions WHERE account = ? AND opening = ? AND status = 'accepted'")?
        .exists((account, opening))
}

pub fn sent_by(db: &Connection, account: AccountId) -> Result<Vec<SentWin>> {
    db.prepare("SELECT id, status, points, reason, opening FROM submissions WHERE account = ? ORDER BY id")?
        .query_map([account], |row| Ok(SentWin::new(row.get("opening")?, submission(row)?)))?
        .collect()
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

/// Queues each unchecked record that `can_be_checked` now, unless its moves or opening have counted since.
pub fn queue_unchecked(db: &Connection, can_be_checked: impl Fn(&str) -> bool) -> Result<()> {
    let mut ids = Vec::new();
    for row in db
        .prepare("SELECT id, record FROM submissions WHERE status = 'unchecked'")?
        .query_map([], |row| <(i64, String)>::try_from(row))?
    {
        let (id, record) = row?;
        ids.extend(can_be_checked(&record).then_some(id));
    }
    ids.sort();
    // An index makes it ignore moves that have counted.
    let mut queue = db.prepare(&format!(
        "UPDATE OR IGNORE submissions AS kept SET status = 'queued', reason = NULL, checked = 0
         WHERE id = ? AND NOT EXISTS
             (SELECT 1 FROM submissions WHERE account = kept.account AND opening = kept.opening AND {COUNTS})"
    ))?;
    ids.into_iter().try_for_each(|id| queue.execute([id]).map(drop))
}
