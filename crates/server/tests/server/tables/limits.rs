//! Each limit has its refusal, and leaves the others playing.

use halma_protocol::Table;
use serde_json::{Value, json};

use super::support::{Guest, TABLES, Waiting, for_two, open, try_open, two_at};
use crate::support::server::Server;
use crate::support::{at_once, eventually};

const NEVER: u64 = 1_000_000;

fn against(level: &str) -> Value {
    json!({ "variant": "star2", "seats": [level, "human"] })
}

/// Sends one request more than may wait. Returns the refusal of whichever came last, and those that wait on.
fn overfill(guest: &Guest, allowed: usize) -> (String, Vec<Waiting>) {
    let mut waiting: Vec<_> = (0..=allowed).map(|_| guest.begin_waiting(NEVER)).collect();
    let refusal = eventually(|| waiting.iter_mut().find_map(Waiting::answer));
    assert!(refusal.contains("retry-after: "), "{refusal}");
    (refusal, waiting)
}

#[track_caller]
fn assert_holds(reply: &str, status: &str, words: &str) {
    assert!(reply.starts_with(&format!("HTTP/1.1 {status}")) && reply.contains(words), "{reply}");
}

#[test]
fn an_address_opens_only_so_many_tables_and_rematches() {
    let options = ["--tables-an-hour", "2", "--behind-proxy", "--public-url", "https://example.org"];
    let server = Server::with_options(&options);
    let [ada, bo] = two_at(&server, &for_two());
    ada.act("resign");
    ada.act("rematch");
    bo.post("actions", json!({ "action": "rematch" })).assert_refused(429, "too_many");
    try_open(&server, &for_two()).assert_names_a_wait();
    server.post(TABLES, &[("x-forwarded-for", "192.0.2.1")], for_two().to_string()).json::<Table>(201);
}

#[test]
fn only_wrong_codes_count_as_guesses() {
    let server = Server::start();
    let look_up = |code: &str| server.get(&format!("/api/v1/table-codes/{code}"), &[]);
    let code = open(&server, &for_two()).look().code.unwrap();
    for _ in 0..59 {
        look_up(&code).json::<Table>(200);
        look_up("BBBB-BBBB").assert_refused(404, "not_found");
    }
    assert_eq!(at_once(30, |_| look_up(&code).status), [200; 30]);
    look_up("BBBB-BBBB").assert_refused(404, "not_found");
    look_up(&code).assert_refused(429, "too_many");
    server.get("/room/BBBBBB", &[]).assert_says(429, "Too many wrong codes.");
}

#[test]
fn a_table_and_a_seat_have_only_so_many_waiting() {
    let server = Server::start();
    let [ada, bo] = two_at(&server, &for_two());
    let (refusal, _watchers) = overfill(&ada.watcher(), 200);
    assert_holds(&refusal, "429", "200 people are watching");
    let (refusal, _copies) = overfill(&ada, 16);
    assert_holds(&refusal, "429", "16 requests");
    assert!(ada.play(0, "o1:m5").status == 200 && bo.take_turn());
}

#[test]
fn watchers_leave_room_for_players_and_a_place_is_free_once_its_client_hangs_up() {
    let server = Server::with_options(&["--waiting", "4"]);
    let [ada, _] = two_at(&server, &for_two());
    let (refusal, watchers) = overfill(&ada.watcher(), 2);
    assert_holds(&refusal, "503", "\"busy\"");
    let (refusal, players) = overfill(&ada, 2);
    assert_holds(&refusal, "503", "\"busy\"");

    drop((watchers, players));
    let hello = json!({ "action": "react", "reaction": "hello" });
    eventually(|| {
        let mut waiting = ada.watcher().begin_waiting(ada.look().version);
        ada.post("actions", &hello);
        eventually(|| waiting.answer()).starts_with("HTTP/1.1 200").then_some(())
    });
}

#[test]
fn an_address_has_only_so_many_waiting() {
    let server = Server::with_options(&["--tables-an-hour", "1"]);
    assert_holds(&overfill(&open(&server, &for_two()), 2).0, "429", "from this address");
}

#[test]
fn an_address_that_has_used_its_computer_time_seats_no_more_computers() {
    let server = Server::with_options(&["--computer-seconds", "1", "--tables-an-hour", "100000"]);
    let refusal = eventually(|| {
        let reply = try_open(&server, &against("expert"));
        let Ok(Table { id, .. }) = serde_json::from_str(&reply.text) else { return Some(reply) };
        open(&server, &for_two()).at(&id).sit("Ada").until(|table| table.ply == 1);
        None
    });
    assert!(refusal.assert_refused(429, "too_many").reason.contains("computer time"));

    let [ada, bo] = two_at(&server, &for_two());
    let host = open(&server, &for_two()).sit("Cy");
    host.post("actions", json!({ "action": "seat_computer", "seat": "B", "level": 1 })).assert_names_a_wait();
    ada.act("leave");
    assert!(bo.take_turn(), "a game that has begun is played on");
}

#[test]
fn a_long_queue_for_the_computer_turns_new_computers_away_and_holds_up_no_person() {
    let server = Server::with_options(&["--computer-threads", "0"]);
    for _ in 0..200 {
        open(&server, &against("easy")).sit("Ada");
    }
    try_open(&server, &against("easy")).assert_refused(503, "busy");
    assert!(two_at(&server, &for_two())[0].take_turn());
}
