//! What the server does of its own accord.

use std::time::{Duration, Instant, SystemTime};

use halma_protocol::{ActionKind, Table, TableList};
use serde_json::json;

use super::support::{TABLES, for_two, open, two_at};
use crate::support::server::Server;

const THREE_DAYS: u64 = 3 * 86_400_000;

#[test]
fn a_computer_plays_for_whoever_runs_out_of_time() {
    let server = Server::start();
    let ada =
        open(&server, &json!({ "variant": "star2", "seats": ["human", 1], "seconds_a_move": 1 })).sit("Ada");
    let table = ada.watcher().until(|table| table.ply >= 3);
    assert!(table.seats[0].away && table.record.contains("[Seats \"human 1\"]"));
    assert!(!ada.act("return").seats[0].away);
}

#[test]
fn somebody_who_falls_silent_is_disconnected_and_can_be_stood_in_for_after_three_days() {
    let server = Server::start();
    let [ada, bo] = two_at(&server, &for_two());
    let table = bo.until(|table| !table.seats[0].connected);
    assert!(table.seats[1].connected, "a waiting request keeps its seat connected");
    let ask = || bo.post("actions", json!({ "action": "stand_in", "seat": "A" }));
    ask().assert_refused(409, "not_allowed");

    let began = table.stand_in_at.unwrap() - THREE_DAYS;
    let due = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_millis() as u64 + 1500;
    let aged = format!("replace(state, '\"since\":{began}', '\"since\":{}')", due - THREE_DAYS);
    server.run_sql(&format!("UPDATE tables SET revision = revision + 1, state = {aged}"));
    let (start, mut table) = (Instant::now(), bo.look());
    while !table.allowed.contains(&ActionKind::StandIn) {
        table = bo.get(&format!("?after={}", table.version)).json(200);
    }
    assert!(start.elapsed() < Duration::from_secs(20), "a wait ends when the stand-in falls due");

    let list = |seats: &str| server.get(&format!("{TABLES}?ids={}&seats={seats}", bo.id), &[]);
    for (seats, allowed) in [("", Vec::new()), ("B", table.allowed)] {
        let listed = list(seats).json::<TableList>(200).tables.remove(0);
        assert_eq!((listed.you, listed.allowed), (None, allowed));
    }
    list("Z").assert_refused(400, "invalid_request");
    assert!(ask().json::<Table>(200).seats[0].away);
    assert!(bo.take_turn());
    assert!(ada.look().seats[0].connected);
}

#[test]
fn a_wait_in_which_nothing_happens_ends_with_the_table_as_it_is() {
    let server = Server::start();
    let link = open(&server, &for_two());
    let table = link.look();
    assert_eq!(link.get(&format!("?after={}", table.version)).json::<Table>(200), table);
}
