//! Servers that share one PostgreSQL.

use std::sync::Arc;

use halma_protocol::{Status, Token};

use crate::support::at_once;
use crate::support::browser::{Browser, PASSWORD};
use crate::support::database::Database;
use crate::support::games::{easy_win, easy_wins};
use crate::support::player::Player;
use crate::support::server::Server;

fn pair() -> [Server; 2] {
    let first = Server::on_postgres(Database::postgres(), &[]);
    [first.another(), first]
}

#[test]
#[ignore = "needs PostgreSQL: run scripts/test-postgres"]
fn servers_that_start_together_migrate_once() {
    let database = Arc::new(Database::postgres());
    let servers = at_once(4, |_| Server::on_postgres(database.clone(), &[]));
    assert_eq!(servers.iter().filter(|server| server.log().contains("migrated")).count(), 1);
    assert!(servers.iter().all(|server| server.get("/health", &[]).status == 200));
}

#[test]
#[ignore = "needs PostgreSQL: run scripts/test-postgres"]
fn a_code_is_confirmed_at_one_server_and_collected_once_at_any() {
    let servers = pair();
    let code = servers[0].device_code();
    Browser::new(&servers[1])
        .answer(&code, "register", "Ada", PASSWORD)
        .assert_leads_to("device?done=confirmed");
    let replies = at_once(8, |index| servers[index % 2].poll(&code));
    let tokens =
        replies.iter().filter(|reply| reply.status == 200).map(|reply| reply.json::<Token>(200).name);
    assert_eq!(tokens.into_iter().collect::<Vec<_>>(), ["Ada"]);
}

#[test]
#[ignore = "needs PostgreSQL: run scripts/test-postgres"]
fn a_burst_of_guesses_at_both_gets_no_more_than_at_one() {
    let servers = pair();
    Player::register(&servers[0], "Ada");
    let browser = |index: usize| Browser::new(&servers[index % 2]);
    let passwords = at_once(16, |index| browser(index).sign_in("Ada", "a wrong guess").status);
    let codes = at_once(16, |index| browser(index).recover("Ada", "a wrong guess", PASSWORD).status);
    for mut statuses in [passwords, codes] {
        statuses.sort();
        assert_eq!(statuses, [[403; 10].as_slice(), &[429; 6]].concat());
    }
}

#[test]
#[ignore = "needs PostgreSQL: run scripts/test-postgres"]
fn wins_that_are_sent_to_both_count_once_though_one_server_is_killed() {
    let mut servers = pair();
    let players = [Player::register(&servers[0], "Ada"), Player::sign_in(&servers[1], "Ada")];
    for record in easy_wins().take(8) {
        let mut statuses = at_once(2, |index| players[index].send(&record).status);
        statuses.sort();
        assert_eq!(statuses, [202, 409]);
    }
    servers[0].kill();
    assert!((1..=8).all(|id| players[1].verdict(id).status == Status::Accepted));
    let entry = &servers[1].leaderboard("").entries[0];
    assert_eq!((entry.points, entry.wins), (80, 8));
}

#[test]
#[ignore = "needs PostgreSQL: run scripts/test-postgres"]
fn a_win_that_another_server_has_locked_is_skipped() {
    let server = Server::on_postgres(Database::postgres(), &[]);
    let (ada, bob) = (Player::register(&server, "Ada"), Player::register(&server, "Bob"));
    server.run_sql("ALTER TABLE submissions ALTER claimed_until SET DEFAULT 9999999999");
    let [adas, bobs] = [&ada, &bob].map(|player| player.queue(&easy_win()));
    // A lock that allows this update, but no claim.
    server.database.while_holding(
        &format!("SELECT 1 FROM submissions WHERE id = {adas} FOR KEY SHARE"),
        || {
            server.run_sql("UPDATE submissions SET claimed_until = 0");
            assert_eq!(bob.verdict(bobs).status, Status::Accepted);
            assert_eq!(ada.submission(adas).status, Status::Queued);
        },
    );
    assert_eq!(ada.verdict(adas).status, Status::Accepted);
}
