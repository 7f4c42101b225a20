//! The leaderboards. More points rank higher, and of equal totals the one that was reached first.

use std::cmp::Reverse;

use halma_ranking::Win;
use halma_ranking::api::{BestWin, Entry, Leaderboard};
use halma_rules::{Level, Variant};
use rusqlite::{Connection, OptionalExtension, Result, Row};

use super::accounts::AccountId;

fn board_name(variant: Option<Variant>) -> String {
    variant.map_or("all".to_owned(), |variant| variant.to_string())
}

/// Adds a checked win to its variant's board and to the overall one.
pub fn credit(db: &Connection, account: AccountId, submission: i64, win: &Win) -> Result<()> {
    let merit = |best: &BestWin| (best.level.parse::<Level>().ok(), Reverse(best.moves));
    for board in [None, Some(win.variant)].map(board_name) {
        let new =
            BestWin { level: win.level.to_string(), moves: win.moves, variant: win.variant.to_string() };
        let sql = "SELECT * FROM standings WHERE account = ? AND board = ?";
        let old = db.query_one(sql, (account, &board), best_win).optional()?;
        let best = old.filter(|old| merit(old) >= merit(&new)).unwrap_or(new);
        db.execute(
            "INSERT INTO standings (account, board, points, wins, last_win, best_level, best_moves, best_variant)
             VALUES (?1, ?2, ?3, 1, ?4, ?5, ?6, ?7)
             ON CONFLICT DO UPDATE SET points = points + ?3, wins = wins + 1, last_win = max(last_win, ?4),
                                       best_level = ?5, best_moves = ?6, best_variant = ?7",
            (account, board, halma_ranking::points(win.level), submission, best.level, best.moves, best.variant),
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
    let players = players_above(db, &board, 0)?;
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
    let board = board_name(variant);
    db.prepare_cached(
        "SELECT name, mine.*, (SELECT count(*) FROM standings
                               WHERE board = mine.board AND points = mine.points AND last_win < mine.last_win) AS tied
         FROM standings AS mine JOIN accounts ON id = account WHERE account = ? AND board = ?",
    )?
    .query_one((account, &board), |row| {
        entry(row, players_above(db, &board, row.get("points")?)? + row.get::<_, u32>("tied")? + 1)
    })
    .optional()
}

fn players_above(db: &Connection, board: &str, points: u32) -> Result<u32> {
    db.prepare_cached("SELECT coalesce(sum(players), 0) FROM tallies WHERE board = ? AND points > ?")?
        .query_one((board, points), |row| row.get(0))
}

fn entries(db: &Connection, board: &str, skipped: u32, count: u32) -> Result<Vec<Entry>> {
    let Some((points, tied)) = seek(db, board, skipped)? else { return Ok(Vec::new()) };
    let mut rank = skipped;
    // The inner query skips along the index alone; only the rows shown are joined.
    db.prepare_cached(
        "SELECT name, standings.*
         FROM (SELECT account FROM standings WHERE board = ?1 AND points <= ?2
               ORDER BY points DESC, last_win LIMIT ?3 OFFSET ?4) AS shown
         CROSS JOIN standings ON standings.account = shown.account AND board = ?1
         CROSS JOIN accounts ON id = shown.account
         ORDER BY points DESC, last_win",
    )?
    .query_map((board, points, count, tied), |row| {
        rank += 1;
        entry(row, rank)
    })?
    .collect()
}

/// The total of the player who follows the first `skipped`, and how many of those have that total too.
fn seek(db: &Connection, board: &str, mut skipped: u32) -> Result<Option<(u32, u32)>> {
    let mut query =
        db.prepare_cached("SELECT points, players FROM tallies WHERE board = ? ORDER BY points DESC")?;
    let mut tallies = query.query([board])?;
    while let Some(tally) = tallies.next()? {
        match skipped.checked_sub(tally.get(1)?) {
            Some(rest) => skipped = rest,
            None => return Ok(Some((tally.get(0)?, skipped))),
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
