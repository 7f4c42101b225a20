//! The queue of checks: bounded, fair, and safe from a crash.

use halma_engine::VERSION;
use halma_protocol::{Status, Submission};

use crate::support::games::{easy_win, easy_wins, of_engine, wins_with_one_opening};
use crate::support::player::Player;
use crate::support::server::Server;

/// Keeps the checker from saving a verdict, so wins stay queued however fast the machine is.
fn hold(server: &Server) {
    server.run_sql(server.database.either(
        "CREATE TRIGGER hold BEFORE UPDATE ON submissions BEGIN SELECT RAISE(ABORT, 'held'); END",
        "CREATE FUNCTION hold() RETURNS TRIGGER LANGUAGE plpgsql AS 'BEGIN RAISE ''held''; END';
         CREATE TRIGGER hold BEFORE UPDATE ON submissions FOR EACH ROW EXECUTE FUNCTION hold()",
    ));
}

fn release(server: &Server) -> &'static str {
    server.database.either("DROP TRIGGER hold", "DROP TRIGGER hold ON submissions")
}

fn restart_after(server: &mut Server, sql: &str, players: &mut [&mut Player]) {
    server.kill();
    server.run_sql(sql);
    server.start_again();
    players.iter_mut().for_each(|player| player.follow(server));
}

#[test]
fn kill_9_loses_no_acknowledged_win() {
    let mut server = Server::start();
    let mut ada = Player::register(&server, "Ada");
    let mut ids = Vec::new();
    for record in easy_wins().take(8) {
        ids.push(ada.queue(&record));
        server.kill();
        server.start_again();
        ada.follow(&server);
    }
    assert!(ids.iter().all(|&id| ada.verdict(id).status == Status::Accepted));
    let entry = &server.leaderboard("").entries[0];
    assert_eq!((entry.points, entry.wins), (80, 8));
}

#[test]
fn waiting_wins_are_checked_after_a_restart_and_accounts_take_turns() {
    let mut server = Server::start();
    let (mut ada, mut bob) = (Player::register(&server, "Ada"), Player::register(&server, "Bob"));
    hold(&server);
    let adas: Vec<u64> = easy_wins().take(10).map(|record| ada.queue(&record)).collect();
    let bobs = bob.queue(&easy_win());
    assert_eq!(ada.submission(adas[0]).status, Status::Queued);

    let log = server.database.either(
        "CREATE TABLE log (place INTEGER PRIMARY KEY, id);
         CREATE TRIGGER log AFTER UPDATE OF status ON submissions BEGIN INSERT INTO log (id) VALUES (new.id); END",
        "CREATE TABLE log (place SERIAL, id BIGINT);
         CREATE FUNCTION log() RETURNS TRIGGER LANGUAGE plpgsql
             AS 'BEGIN INSERT INTO log (id) VALUES (new.id); RETURN NULL; END';
         CREATE TRIGGER log AFTER UPDATE OF status ON submissions FOR EACH ROW EXECUTE FUNCTION log()",
    );
    let sql = format!("{}; {log}", release(&server));
    restart_after(&mut server, &sql, &mut [&mut ada, &mut bob]);
    assert_eq!(bob.verdict(bobs).status, Status::Accepted);
    assert!(adas.iter().all(|&id| ada.verdict(id).status == Status::Accepted));
    let after_bob = format!("log WHERE place > (SELECT place FROM log WHERE id = {bobs})");
    assert!(server.count_rows(&after_bob) >= 5, "Bob waited behind Ada's wins");
}

#[test]
fn a_claimed_win_is_left_alone_until_its_claim_lapses() {
    let server = Server::start();
    let (ada, records) = (Player::register(&server, "Ada"), easy_wins().take(2).collect::<Vec<_>>());
    hold(&server);
    let claimed = ada.queue(&records[0]);
    server.run_sql(&format!(
        "BEGIN; {}; UPDATE submissions SET claimed_until = unixepoch() + 3600; COMMIT",
        release(&server)
    ));
    ada.score(&records[1]);
    assert_eq!(ada.submission(claimed).status, Status::Queued);
    server.run_sql("UPDATE submissions SET claimed_until = claimed_until - 3600");
    assert_eq!(ada.verdict(claimed).status, Status::Accepted);
}

#[test]
fn a_full_queue_asks_for_patience_and_recovers_from_a_fault() {
    let server = Server::with_options(&["--queue", "21"]);
    let (ada, bob) = (Player::register(&server, "Ada"), Player::register(&server, "Bob"));
    let records: Vec<_> = easy_wins().take(21).collect();
    hold(&server);
    let ids: Vec<u64> = records[..20].iter().map(|record| ada.queue(record)).collect();
    let over_her_share = ada.send(&records[20]);
    over_her_share.assert_refused(429, "too_many");
    over_her_share.assert_names_a_wait();

    bob.queue(&records[0]);
    let full = bob.send(&records[1]);
    full.assert_refused(503, "busy");
    full.assert_names_a_wait();

    server.run_sql(release(&server));
    ada.verdict(ids[0]);
    assert_eq!(ada.score(&records[20]), 10);
}

#[test]
fn an_update_of_the_server_checks_what_it_now_can_and_keeps_what_it_cannot() {
    let mut server = Server::start();
    let mut ada = Player::register(&server, "Ada");
    let records: Vec<_> = easy_wins().take(4).collect();
    let send_early = |record| ada.send(&of_engine(record, Some("next"))).json::<Submission>(202).id;
    let (early, counted_since) = (send_early(&records[0]), send_early(&records[1]));
    let resumed = ada.send(&of_engine(&records[3], Some("1+next"))).json::<Submission>(202).id;
    ada.score(&records[1]);
    hold(&server);
    let late = ada.queue(&records[2]);

    // As the rows look to a server whose engine is the next one.
    let retag = |from: &str, to: &str, status: &str| {
        format!(
            r#"UPDATE submissions SET engine = replace(engine, '{from}', '{to}'),
               record = replace(record, 'Engine "' || engine, 'Engine "' || replace(engine, '{from}', '{to}'))
               WHERE status = '{status}'"#
        )
    };
    let update =
        [release(&server), &retag(VERSION, "old", "queued"), &retag("next", VERSION, "unchecked")].join(";");
    restart_after(&mut server, &update, &mut [&mut ada]);
    let statuses = [early, resumed, counted_since, late].map(|id| ada.verdict(id).status);
    assert_eq!(statuses, [Status::Accepted, Status::Accepted, Status::Unchecked, Status::Unchecked]);
    assert_eq!(server.leaderboard("").entries[0].points, 30);
}

#[test]
fn a_restart_checks_older_versions_that_play_alike_once_for_each_opening() {
    let mut server = Server::start();
    let mut ada = Player::register(&server, "Ada");
    let ids = wins_with_one_opening()
        .map(|record| ada.send(&of_engine(&record, Some("unknown"))).json::<Submission>(202).id);
    let update = "UPDATE submissions SET engine = '1', record = replace(record, 'unknown', '1')";
    restart_after(&mut server, update, &mut [&mut ada]);
    assert_eq!(ids.map(|id| ada.verdict(id).status), [Status::Accepted, Status::Unchecked]);
}
