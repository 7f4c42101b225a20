//! A game from the lobby to the rematch.

use halma_protocol::{Phase, Reaction, Seated, Table, TableList};
use halma_rules::{Level, Record, Seat};
use serde_json::{Value, json};

use super::support::{METRICS, TABLES, assert_wakes, for_two, open, two_at};
use crate::support::server::Server;

#[test]
fn two_people_play_a_whole_game_and_then_another() {
    let server = Server::start();
    let [ada, bo] = two_at(&server, &json!({ "variant": "halma8", "seats": ["human", "human"] }));
    while ada.take_turn() && bo.take_turn() {}
    let table = ada.watcher().look();
    let record = Record::parse(&table.record).unwrap();
    assert_eq!((table.phase, table.you, &table.result), (Phase::Over, None, &record.game.result_text()));
    assert_eq!(record.notes.name(Seat::A), Some("Ada"));

    assert_eq!(ada.act("rematch").rematch, None);
    let next = bo.act("rematch").rematch.unwrap();
    assert_eq!(ada.act("rematch").rematch.as_ref(), Some(&next));
    assert_eq!(server.count_rows("tables"), 2);
    assert!(bo.at(&next).take_turn());
    assert_eq!(ada.at(&next).look().turn, Some(Seat::A));
}

#[test]
fn computers_play_their_seats_to_the_end() {
    let server = Server::start();
    let ada = open(&server, &json!({ "variant": "star3", "seats": [1, "human", "human"] })).sit("Ada");
    let computer = json!({ "action": "seat_computer", "seat": "C", "level": 3 });
    assert_eq!(ada.post("actions", computer).json::<Table>(200).seats[2].level, Level::new(3));
    while ada.take_turn() {}
    assert!(ada.look().record.contains("[Seats \"1 human 3\"]\n[Seed "));
}

#[test]
fn a_waiting_request_gets_the_move_and_a_copy_of_it_changes_nothing() {
    let server = Server::with_options(&METRICS);
    let [ada, bo] = two_at(&server, &for_two());
    assert_wakes(&server, &ada, &bo);
    let moved = ada.look();
    let again: Table = ada.play(0, "O1-M5").json(200);
    assert_eq!((again.ply, again.record), (1, moved.record));
}

#[test]
fn a_takeback_a_reaction_and_a_resignation_reach_the_others() {
    let server = Server::start();
    let [ada, bo] = two_at(&server, &for_two());
    ada.take_turn();
    ada.act("ask_takeback");
    assert_eq!(bo.look().takeback.unwrap().seat, Seat::A);
    assert_eq!(bo.act("accept_takeback").ply, 0);
    ada.post("moves", json!({ "ply": 0, "move": "o1:m5", "takebacks": 0 })).assert_refused(409, "stale");
    bo.post("actions", json!({ "action": "react", "reaction": "oops" })).json::<Table>(200);
    ada.act("resign");
    let table = ada.watcher().look();
    assert_eq!((&*table.result, table.seats[1].reaction.unwrap().reaction), ("B", Reaction::Oops));
}

#[test]
fn of_many_who_sit_down_at_once_each_seat_takes_one() {
    let server = Server::start();
    let link = open(&server, &json!({ "variant": "star6", "seats": vec!["human"; 6] }));
    let mut seats = std::thread::scope(|scope| {
        let sit = |_| scope.spawn(|| link.post("seats", json!({ "name": "Ada" })));
        let replies = (0..12).map(sit).collect::<Vec<_>>().into_iter().map(|thread| thread.join().unwrap());
        replies
            .filter(|reply| reply.status != 409)
            .map(|reply| reply.json::<Seated>(200).seat)
            .collect::<Vec<_>>()
    });
    seats.sort();
    assert_eq!(seats, (0..6).filter_map(Seat::new).collect::<Vec<_>>());
}

#[test]
fn a_chosen_key_gets_the_same_seat_again_and_no_key_is_stored() {
    let server = Server::start();
    let (link, key) = (open(&server, &for_two()), "c0ffee42".repeat(8));
    let sit = || link.post("seats", json!({ "name": "李明", "key": key })).json::<Seated>(200);
    assert_eq!(sit(), Seated { seat: Seat::A, key: key.clone() });
    let bo = link.sit("Bo");
    assert_eq!(sit().seat, Seat::A);
    assert!(server.has_stored("李明".as_bytes()));
    assert!(!server.has_stored(key.as_bytes()) && !server.has_stored(bo.key.unwrap().as_bytes()));
}

#[test]
fn tables_are_found_by_their_ids_and_codes() {
    let server = Server::start();
    let [one, other] = [(); 2].map(|()| open(&server, &for_two()).look());
    let list: TableList =
        server.get(&format!("{TABLES}?ids={0},gone,{1},{0}", one.id, other.id), &[]).json(200);
    assert_eq!(list.tables, [one.clone(), other]);

    let path = format!("/api/v1/table-codes/{}", one.code.as_ref().unwrap().to_lowercase().replace('-', ""));
    assert_eq!(server.get(&path, &[]).json::<Table>(200), one);
    server.run_sql("UPDATE tables SET code_until = code_until - 86400000");
    server.get(&path, &[]).assert_refused(404, "not_found");
}

#[test]
fn legal_moves_are_listed_only_while_the_game_is_played() {
    let server = Server::start();
    let link = open(&server, &for_two());
    let count = || link.get("/moves").json::<Value>(200)["moves"].as_array().unwrap().len();
    let ada = link.sit("Ada");
    assert_eq!(count(), 0);
    link.sit("Bo");
    assert_eq!(count(), 14);
    ada.act("resign");
    assert_eq!(count(), 0);
}
