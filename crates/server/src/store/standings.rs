//! The leaderboards. More points rank higher, and of equal totals the one that was reached first.

use std::cmp::Reverse;

use halma_ranking::Win;
use halma_ranking::api::{BestWin, Entry, Leaderboard};
use halma_rules::{Strength, Variant};
use rusqlite::{Connection, OptionalExtension, Params, Result, Row};

use super::accounts::AccountId;

fn board_name(variant: Option<Variant>) -> String {
    variant.map_or("all".to_owned(), |variant| variant.to_string())
}

/// Adds a checked win to its variant's board and to the overall one.
pub fn credit(db: &Connection, account: AccountId, submission: i64, win: &Win) -> Result<()> {
    let merit = |best: &BestWin| (best.level.parse::<Strength>().ok(), Reverse(best.moves));
    for board in [None, Some(win.variant)].map(board_name) {
        let new =
            BestWin { level: win.strength.to_string(), moves: win.moves, variant: win.variant.to_string() };
        let sql = "SELECT * FROM standings WHERE account = ? AND board = ?";
        let old = db.query_one(sql, (account, &board), best_win).optional()?;
        let best = old.filter(|old| merit(old) >= merit(&new)).unwrap_or(new);
        let points = halma_ranking::points_at(win.strength);
        db.execute(
            "INSERT INTO standings
                 (account, board, points, wins, last_win, best_level, best_moves, best_variant)
             VALUES (?1, ?2, ?3, 1, ?4, ?5, ?6, ?7)
             ON CONFLICT DO UPDATE SET points = points + ?3, wins = wins + 1, last_win = max(last_win, ?4),
                                       best_level = ?5, best_moves = ?6, best_variant = ?7",
            (account, board, points, submission, best.level, best.moves, best.variant),
        )?;
    }
    Ok(())
}

/// `page` is brought within the pages that there are. `per_page` is at least 1.
pub fn leaderboard(
    db: &Connection,
    variant: Option<Variant>,
    page: u32,
    per_page: u32,
    you: Option<AccountId>,
) -> Result<Leaderboard> {
    let board = board_name(variant);
    let players = players(db, &board)?;
    let pages = players.div_ceil(per_page).max(1);
    let page = page.clamp(1, pages);
    Ok(Leaderboard {
        variant: variant.map(|variant| variant.to_string()),
        page,
        pages,
        players,
        entries: entries(db, &board, (page - 1) * per_page, per_page)?,
        you: you.map(|account| entry_of(db, variant, account)).transpose()?.flatten(),
    })
}

pub fn entry_of(db: &Connection, variant: Option<Variant>, account: AccountId) -> Result<Option<Entry>> {
    db.prepare_cached(
        "SELECT name, me.*, 1
            + (SELECT coalesce(sum(players), 0) FROM tallies WHERE board = me.board AND points > me.points)
            + (SELECT coalesce(sum(players), 0) FROM ties
               WHERE board = me.board AND points = me.points AND batch < me.batch)
            + (SELECT count(*) FROM standings
               WHERE board = me.board AND points = me.points
                 AND last_win >= me.batch AND last_win < me.last_win)
            AS rank
         FROM standings AS me JOIN accounts ON id = account WHERE account = ? AND board = ?",
    )?
    .query_one((account, board_name(variant)), |row| entry(row, row.get("rank")?))
    .optional()
}

fn players(db: &Connection, board: &str) -> Result<u32> {
    db.prepare_cached("SELECT coalesce(sum(players), 0) FROM tallies WHERE board = ?")?
        .query_one([board], |row| row.get(0))
}

fn entries(db: &Connection, board: &str, skipped: u32, count: u32) -> Result<Vec<Entry>> {
    let totals = "SELECT points, players FROM tallies WHERE board = ? ORDER BY points DESC";
    let Some((points, tied)) = seek(db, totals, [board], skipped)? else { return Ok(Vec::new()) };
    let batches = "SELECT batch, players FROM ties WHERE board = ? AND points = ? ORDER BY batch";
    let Some((batch, offset)) = seek(db, batches, (board, points), tied)? else { return Ok(Vec::new()) };
    let mut rank = skipped;
    // The inner query runs along the index alone; only the rows shown are joined.
    db.prepare_cached(
        "SELECT name, standings.*
         FROM (SELECT account, points, last_win FROM standings
               WHERE board = ?1 AND points = ?2 AND last_win >= ?3
               UNION ALL
               SELECT account, points, last_win FROM standings WHERE board = ?1 AND points < ?2
               ORDER BY points DESC, last_win LIMIT ?4 OFFSET ?5) AS shown
         CROSS JOIN standings ON standings.account = shown.account AND board = ?1
         CROSS JOIN accounts ON id = shown.account
         ORDER BY shown.points DESC, shown.last_win",
    )?
    .query_map((board, points, batch, count, offset), |row| {
        rank += 1;
        entry(row, rank)
    })?
    .collect()
}

/// Skips players along rows of a key and a count. Returns the key where that ends, and how far into its row.
fn seek(db: &Connection, sql: &str, params: impl Params, mut skipped: u32) -> Result<Option<(i64, u32)>> {
    let mut query = db.prepare_cached(sql)?;
    let mut rows = query.query(params)?;
    while let Some(row) = rows.next()? {
        match skipped.checked_sub(row.get(1)?) {
            Some(rest) => skipped = rest,
            None => return Ok(Some((row.get(0)?, skipped))),
        }
    }
    Ok(None)
}

fn entry(row: &Row, rank: u32) -> Result<Entry> {
    Ok(Entry {
        rank,
        name: row.get("name")?,
        points: row.get("points")?,
        wins: row.get("wins")?,
        best: best_win(row)?,
    })
}

fn best_win(row: &Row) -> Result<BestWin> {
    Ok(BestWin {
        level: row.get("best_level")?,
        moves: row.get("best_moves")?,
        variant: row.get("best_variant")?,
    })
}
