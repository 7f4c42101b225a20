//! The leaderboards. More points rank higher, and of equal totals the one that was reached first.

use std::cmp::Reverse;

use halma_protocol::{BestWin, Entry, Leaderboard};
use halma_ranking::Win;
use halma_rules::{Level, Variant};

use super::accounts::AccountId;
use super::driver::{Db, Result, Row};

fn board_name(variant: Option<Variant>) -> String {
    variant.map_or("all".to_owned(), |variant| variant.to_string())
}

/// Adds a checked win to its variant's board and to the overall one.
pub async fn credit(db: &mut Db, account: AccountId, submission: i64, win: &Win) -> Result<()> {
    let merit = |best: &BestWin| (best.level.parse::<Level>().ok(), Reverse(best.moves));
    for board in [board_name(None), board_name(Some(win.variant))] {
        let new =
            BestWin { level: win.level.to_string(), moves: win.moves, variant: win.variant.to_string() };
        let sql = "SELECT * FROM standings WHERE account = $1 AND board = $2";
        let old = db.optional(sql, &[&account, &board], best_win).await?;
        let best = old.filter(|old| merit(old) >= merit(&new)).unwrap_or(new);
        let points = halma_ranking::points(win.level);
        db.execute(
            "INSERT INTO standings AS line
                 (account, board, points, wins, last_win, best_level, best_moves, best_variant)
             VALUES ($1, $2, $3, 1, $4, $5, $6, $7)
             ON CONFLICT (account, board) DO UPDATE SET points = line.points + $3, wins = line.wins + 1,
                 last_win = CASE WHEN line.last_win > $4 THEN line.last_win ELSE $4 END,
                 best_level = $5, best_moves = $6, best_variant = $7",
            &[&account, &board, &points, &submission, &best.level, &best.moves, &best.variant],
        )
        .await?;
    }
    Ok(())
}

/// Reads a page of a leaderboard. `page` is brought within the pages that there are. `per_page` is at least 1.
pub async fn leaderboard(
    db: &mut Db,
    variant: Option<Variant>,
    page: u32,
    per_page: u32,
    you: Option<AccountId>,
) -> Result<Leaderboard> {
    let board = board_name(variant);
    let sql = "SELECT CAST(coalesce(sum(players), 0) AS BIGINT) FROM tallies WHERE board = $1";
    let players: u32 = db.value(sql, &[&board]).await?;
    let pages = players.div_ceil(per_page).max(1);
    let page = page.clamp(1, pages);
    Ok(Leaderboard {
        variant: variant.map(|variant| variant.to_string()),
        page,
        pages,
        players,
        entries: entries(db, &board, (page - 1) * per_page, per_page).await?,
        you: if let Some(account) = you { entry_of(db, variant, account).await? } else { None },
    })
}

pub async fn entry_of(db: &mut Db, variant: Option<Variant>, account: AccountId) -> Result<Option<Entry>> {
    db.optional(
        "SELECT name, me.*, CAST(1
            + (SELECT coalesce(sum(players), 0) FROM tallies WHERE board = me.board AND points > me.points)
            + (SELECT coalesce(sum(players), 0) FROM ties
               WHERE board = me.board AND points = me.points AND batch < me.batch)
            + (SELECT count(*) FROM standings
               WHERE board = me.board AND points = me.points
                 AND last_win >= me.batch AND last_win < me.last_win)
            AS BIGINT) AS rank
         FROM standings AS me JOIN accounts ON id = account WHERE account = $1 AND board = $2",
        &[&account, &board_name(variant)],
        |row| entry(row, row.get("rank")?),
    )
    .await
}

async fn entries(db: &mut Db, board: &str, skipped: u32, count: u32) -> Result<Vec<Entry>> {
    let totals = seek("points", "DESC", "tallies WHERE board = $2");
    let Some((points, tied)) = db.optional(&totals, &[&skipped, &board], found).await? else {
        return Ok(Vec::new());
    };
    let batches = seek("batch", "ASC", "ties WHERE board = $2 AND points = $3");
    let Some((batch, offset)) = db.optional(&batches, &[&tied, &board, &points], found).await? else {
        return Ok(Vec::new());
    };
    // The inner queries run along the index alone; only the rows shown are joined. Without a limit on each,
    // PostgreSQL would sort the whole board.
    let sql = "SELECT name, standings.*
               FROM (SELECT * FROM (SELECT account, points, last_win FROM standings
                                    WHERE board = $1 AND points = $2 AND last_win >= $3
                                    ORDER BY last_win LIMIT $4 + $5) AS tied
                     UNION ALL
                     SELECT * FROM (SELECT account, points, last_win FROM standings
                                    WHERE board = $1 AND points < $2
                                    ORDER BY points DESC, last_win LIMIT $4 + $5) AS below
                     ORDER BY points DESC, last_win LIMIT $4 OFFSET $5) AS shown
               CROSS JOIN standings CROSS JOIN accounts
               WHERE standings.account = shown.account AND board = $1 AND id = shown.account
               ORDER BY shown.points DESC, shown.last_win";
    let rows = db.rows(sql, &[&board, &points, &batch, &count, &offset]).await?;
    rows.iter().zip(skipped + 1..).map(|(row, rank)| entry(row, rank)).collect()
}

/// A query that skips `$1` players along `counts`. It gives the key where that ends, and how far into its row.
fn seek(key: &str, direction: &str, counts: &str) -> String {
    format!(
        "SELECT {key}, CAST($1 + players - so_far AS BIGINT)
         FROM (SELECT {key}, players,
                      sum(players) OVER (ORDER BY {key} {direction} ROWS UNBOUNDED PRECEDING) AS so_far
               FROM {counts}) AS running
         WHERE so_far > $1 ORDER BY {key} {direction} LIMIT 1"
    )
}

fn found(row: &Row) -> Result<(i64, i64)> {
    Ok((row.get(0)?, row.get(1)?))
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
