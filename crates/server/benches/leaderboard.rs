//! Times a page of the leaderboard with one's own rank, among 100,000 players, while a win is being checked.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/server/support/mod.rs"]
mod support;

use std::process::ExitCode;
use std::time::{Duration, Instant};

use halma_protocol::{Leaderboard, Status, Submission};
use halma_rules::{Level, Record, Variant};
use sha2::{Digest, Sha256};

use crate::support::games;
use crate::support::server::Server;

const PLAYERS: u32 = 100_000;
const REQUESTS: u32 = 2000;
const PER_PAGE: u32 = 20;
const TARGET: Duration = Duration::from_millis(20);

/// Each board, and its points as SQL. Totals overall fall off as real ones do; one big tie is the worst case.
const BOARDS: [(&str, &str, &str); 2] =
    [("spread totals", "all", "10 * (1 + 1000000 / (id + 100))"), ("all tied", "star2", "10")];

fn main() -> ExitCode {
    let server = Server::start();
    populate(&server);
    let mut checks =
        Checks { server: &server, record: games::win(Variant::Halma8, Level::EXPERT), sent: Vec::new() };
    println!("{PLAYERS} players, {REQUESTS} requests a board, each for another page and player");
    let mut is_met = true;
    for (label, board, _) in BOARDS {
        let mut times: Vec<Duration> =
            (0..REQUESTS).map(|index| checks.during(|| request(&server, board, index))).collect();
        times.sort();
        let [median, p99, worst] =
            [50, 99, 100].map(|percent| times[(times.len() * percent).div_ceil(100) - 1]);
        println!("{label:>14}: median {median:.2?}, 99th percentile {p99:.2?}, worst {worst:.2?}");
        is_met &= p99 < TARGET;
    }
    println!("the target of {TARGET:?} at the 99th percentile is {}", if is_met { "met" } else { "missed" });
    if is_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Writes the rows directly, as 100,000 password hashes would take an hour. A player's token is their number.
fn populate(server: &Server) {
    let tokens = (1..=PLAYERS).map(|id| {
        let hash = hex::encode(Sha256::digest(id.to_string()));
        format!("({id}, {}{hash}', 'game')", server.database.either("X'", r"'\x"))
    });
    server.run_sql(&format!(
        "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {PLAYERS})
         INSERT INTO accounts (id, name, folded_name, password_hash, public_id)
             SELECT i, 'Player ' || i, 'player ' || i, '', CAST(i AS TEXT) FROM n;
         INSERT INTO tokens (account, hash, holder) VALUES {}",
        tokens.collect::<Vec<_>>().join(", ")
    ));
    for (_, board, points) in BOARDS {
        server.run_sql(&format!(
            "INSERT INTO standings (account, board, points, wins, last_win, best_level, best_moves, best_variant)
             SELECT id, '{board}', {points}, 1, 1000 + id * 10, 'easy', 40, 'star2' FROM accounts"
        ));
    }
    server.run_sql(server.database.either("PRAGMA wal_checkpoint(TRUNCATE)", "VACUUM ANALYZE"));
}

fn request(server: &Server, board: &str, index: u32) -> Duration {
    // Steps by primes scatter the requests over all players and pages.
    let (player, page) = (1 + index * 48_271 % PLAYERS, 1 + index * 3571 % (PLAYERS / PER_PAGE));
    let variant = if board == "all" { "" } else { board };
    let path = format!("/api/v1/leaderboard?variant={variant}&page={page}&per_page={PER_PAGE}");
    let start = Instant::now();
    let reply = server.get(&path, &[("authorization", &format!("Bearer {player}"))]);
    let time = start.elapsed();
    let answer: Leaderboard = reply.json(200);
    assert_eq!((answer.players, answer.page, answer.entries.len() as u32), (PLAYERS, page, PER_PAGE));
    // On both boards, players rank in the order of their numbers.
    assert_eq!(answer.entries[0].name, format!("Player {}", (page - 1) * PER_PAGE + 1));
    assert_eq!(answer.you.unwrap().rank, player);
    time
}

/// Keeps the checker busy, by sending one true win over Expert from one account after another.
struct Checks<'a> {
    server: &'a Server,
    record: Record,
    /// Each account's authorisation and submission.
    sent: Vec<(String, u64)>,
}

impl Checks<'_> {
    /// Measures again if no check was running from start to end.
    fn during(&mut self, measure: impl Fn() -> Duration) -> Duration {
        loop {
            let time = measure();
            if self.is_running() {
                return time;
            }
            let bearer = format!("Bearer {}", self.sent.len() + 1);
            let reply =
                self.server.post("/api/v1/wins", &[("authorization", &bearer)], self.record.to_string());
            self.sent.push((bearer, reply.json::<Submission>(202).id));
        }
    }

    fn is_running(&self) -> bool {
        self.sent.last().is_some_and(|(bearer, id)| {
            let reply = self.server.get(&format!("/api/v1/wins/{id}"), &[("authorization", bearer)]);
            let Submission { status, reason, .. } = reply.json(200);
            assert_eq!(reason, None);
            status == Status::Queued
        })
    }
}
