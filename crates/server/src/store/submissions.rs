//! The records that players have sent. Those with the status `queued` are the checker's queue.

use halma_protocol::{SentWin, Status, Submission};

use super::accounts::AccountId;
use super::driver::{Db, Result, Row};
use crate::base::limits::CLAIM_SECONDS;
use crate::base::secret::Digest;

/// The topic of the notice that a win has joined the queue.
pub const QUEUED: &str = "wins";
/// The condition for a submission that has earned its points, or is about to.
const COUNTS: &str = "status IN ('queued', 'accepted')";

/// A record that claims a win.
pub struct WinClaim {
    /// The record as the server writes it, whatever form it came in.
    pub record: String,
    pub moves_hash: Digest,
    pub opening: String,
    pub engine: String,
    /// Why the win cannot be checked, if it cannot.
    pub why_unchecked: Option<String>,
}

/// A queued win, with the number of its moves that have been checked.
pub struct Queued {
    pub id: i64,
    pub account: AccountId,
    pub record: String,
    pub checked: usize,
}

pub fn status_name(status: Status) -> &'static str {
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
        id: row.get::<i64>("id")?.cast_unsigned(),
        status: statuses.find(|&status| status_name(status) == name).unwrap_or(Status::Unchecked),
        points: row.get("points")?,
        reason: row.get("reason")?,
    })
}

pub async fn add(db: &mut Db, account: AccountId, claim: &WinClaim) -> Result<Submission> {
    let WinClaim { record, moves_hash, opening, engine, why_unchecked } = claim;
    let status = if why_unchecked.is_some() { Status::Unchecked } else { Status::Queued };
    db.notify(QUEUED, "").await?;
    db.optional(
        "INSERT INTO submissions (account, moves_hash, opening, engine, status, reason, record)
         VALUES ($1, $2, $3, $4, $5, $6, $7) RETURNING id, status, points, reason",
        &[&account, moves_hash, opening, engine, &status_name(status), why_unchecked, record],
        submission,
    )
    .await?
    .ok_or(sqlx::Error::RowNotFound)
}

/// The submission whose moves or opening `claim` repeats. One that earned nothing bars only its exact copy,
/// so that the same moves can follow with their true tags.
pub async fn earlier(db: &mut Db, account: AccountId, claim: &WinClaim) -> Result<Option<Submission>> {
    let sql = format!(
        "SELECT id, status, points, reason FROM submissions
         WHERE (account = $1 AND moves_hash = $2 OR account = $1 AND opening = $3) AND ({COUNTS} OR record = $4)
         ORDER BY {COUNTS} DESC, moves_hash = $2 DESC, id LIMIT 1"
    );
    db.optional(&sql, &[&account, &claim.moves_hash, &claim.opening, &claim.record], submission).await
}

pub async fn has_accepted(db: &mut Db, account: AccountId, opening: &str) -> Result<bool> {
    let sql =
        "SELECT count(*) > 0 FROM submissions WHERE account = $1 AND opening = $2 AND status = 'accepted'";
    db.value(sql, &[&account, &opening]).await
}

pub async fn sent_by(db: &mut Db, account: AccountId) -> Result<Vec<SentWin>> {
    let sql = "SELECT id, status, points, reason, opening FROM submissions WHERE account = $1 ORDER BY id";
    let rows = db.rows(sql, &[&account]).await?;
    rows.iter()
        .map(|row| Ok(SentWin { opening: row.get("opening")?, submission: submission(row)? }))
        .collect()
}

pub async fn find(db: &mut Db, account: AccountId, id: i64) -> Result<Option<Submission>> {
    let sql = "SELECT id, status, points, reason FROM submissions WHERE id = $1 AND account = $2";
    db.optional(sql, &[&id, &account], submission).await
}

pub async fn queue_length(db: &mut Db) -> Result<u32> {
    db.value("SELECT count(*) FROM submissions WHERE status = 'queued'", &[]).await
}

pub async fn queued_by(db: &mut Db, account: AccountId) -> Result<u32> {
    db.value("SELECT count(*) FROM submissions WHERE status = 'queued' AND account = $1", &[&account]).await
}

/// Claims the oldest free win of the account that follows `previous`, going round in a ring.
///
/// A claim lapses, as its server may be killed. If that server was only slow, two check the same moves, and
/// the first verdict stands.
pub async fn claim_next(db: &mut Db, previous: Option<AccountId>) -> Result<Option<Queued>> {
    let sql = format!(
        "UPDATE submissions SET claimed_until = unixepoch() + $2
         WHERE id = (SELECT id FROM submissions WHERE status = 'queued' AND claimed_until <= unixepoch()
                     ORDER BY account <= $1, account, id LIMIT 1 {})
         RETURNING id, account, record, checked",
        db.locking("FOR UPDATE SKIP LOCKED")
    );
    let queued = |row: &Row| {
        let checked = row.get::<u32>(3)? as usize;
        Ok(Queued { id: row.get(0)?, account: row.get(1)?, record: row.get(2)?, checked })
    };
    db.optional(&sql, &[&previous, &CLAIM_SECONDS], queued).await
}

/// Stores how many moves are checked, and gives up the claim.
pub async fn save_progress(db: &mut Db, id: i64, checked: usize) -> Result<()> {
    let sql = "UPDATE submissions SET checked = $1, claimed_until = 0 WHERE id = $2 AND checked < $1";
    db.execute(sql, &[&(checked as i64), &id]).await.map(drop)
}

/// Accepts a win. Returns false if it left the queue during its check, as when its account is deleted.
pub async fn accept(db: &mut Db, id: i64, points: u32) -> Result<bool> {
    let sql = "UPDATE submissions SET status = 'accepted', points = $1 WHERE id = $2 AND status = 'queued'";
    Ok(db.execute(sql, &[&points, &id]).await? == 1)
}

/// Gives a win a status that earns nothing. Returns false if it left the queue during its check.
pub async fn dismiss(db: &mut Db, id: i64, status: Status, reason: &str) -> Result<bool> {
    let sql = "UPDATE submissions SET status = $1, reason = $2 WHERE id = $3 AND status = 'queued'";
    Ok(db.execute(sql, &[&status_name(status), &reason, &id]).await? == 1)
}

/// The ids and records of the next few unchecked wins.
pub async fn unchecked_after(db: &mut Db, id: i64) -> Result<Vec<(i64, String)>> {
    let sql =
        "SELECT id, record FROM submissions WHERE status = 'unchecked' AND id > $1 ORDER BY id LIMIT 500";
    db.rows(sql, &[&id]).await?.iter().map(|row| Ok((row.get(0)?, row.get(1)?))).collect()
}

/// Queues an unchecked record, unless its moves or opening have counted since.
pub async fn queue_again(db: &mut Db, id: i64) -> Result<()> {
    let sql = format!(
        "UPDATE submissions AS kept SET status = 'queued', reason = NULL, checked = 0, claimed_until = 0
         WHERE id = $1 AND status = 'unchecked' AND NOT EXISTS
             (SELECT 1 FROM submissions WHERE account = kept.account AND {COUNTS}
                  AND (opening = kept.opening OR moves_hash = kept.moves_hash))"
    );
    db.execute(&sql, &[&id]).await.map(drop)
}
