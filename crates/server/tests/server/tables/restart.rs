//! Tables outlast their server.

use halma_protocol::Table;
use serde_json::json;
use tempfile::TempDir;

use super::support::{for_two, open, two_at};
use crate::support::eventually;
use crate::support::server::Server;

#[test]
fn a_killed_server_has_every_move_and_forgets_who_does_not_come_back() {
    let mut server = Server::start();
    let [ada, bo] = two_at(&server, &for_two());
    let moved: Table = ada.play(0, "o1:m5").json(200);
    server.kill();
    server.start_again();

    let (ada, bo) = (ada.through(&server), bo.through(&server));
    assert_eq!(bo.look().record, moved.record);
    assert!(bo.until(|table| !table.seats[0].connected).seats[1].connected);
    assert_eq!(ada.play(0, "o1:m5").json::<Table>(200).ply, 1);
    assert!(bo.take_turn());
}

#[test]
fn a_computers_move_that_a_dead_server_had_claimed_is_made() {
    let mut server = Server::with_options(&["--computer-threads", "0"]);
    let ada = open(&server, &json!({ "variant": "star2", "seats": ["easy", "human"] })).sit("Ada");
    server.kill();
    server.run_sql("UPDATE tables SET think_at = think_at + 5000");
    let next = match server.database.is_postgres() {
        true => Server::on_postgres(server.database.clone(), &[]),
        false => Server::on_sqlite(TempDir::new().unwrap(), &["--database", server.database.address()]),
    };
    assert!(ada.through(&next).take_turn());
}

#[test]
fn time_that_ran_out_while_the_server_was_down_is_given_back() {
    let mut server = Server::start();
    let [ada, _] =
        two_at(&server, &json!({ "variant": "star2", "seats": ["human", "human"], "seconds_a_move": 600 }));
    server.kill();
    // Without its first digit, the deadline is decades ago.
    server.run_sql(
        r#"UPDATE tables SET timeout_at = 0, state = replace(state, '"deadline":1', '"deadline":')"#,
    );
    server.start_again();
    let table =
        ada.through(&server).watcher().until(|table| table.seats[0].away || table.millis_left > Some(0));
    assert!(!table.seats[0].away && table.millis_left <= Some(60_000), "{table:?}");
}

#[test]
fn expired_tables_are_cleared() {
    let mut server = Server::start();
    let (old, new) = (open(&server, &for_two()), open(&server, &for_two()));
    server.run_sql(&format!("UPDATE tables SET kept_until = kept_until - 604800000 WHERE id = '{}'", old.id));
    server.kill();
    server.start_again();
    eventually(|| (old.through(&server).get("").status == 404).then_some(()));
    new.through(&server).look();
}

#[test]
#[cfg(unix)]
fn stopping_does_not_wait_for_waiting_requests() {
    use rustix::process::{Pid, Signal, kill_process};

    use super::support::{METRICS, await_waiting};

    let server = Server::with_options(&METRICS);
    let waiting = open(&server, &for_two()).begin_waiting(1);
    await_waiting(&server, 1);
    kill_process(Pid::from_raw(server.process_id().cast_signed()).unwrap(), Signal::TERM).unwrap();
    assert!(waiting.ends_unanswered());
    assert!(server.log().contains("stopped"));
}
