//! Several servers on one PostgreSQL.

use halma_table::{Phase, Table};
use serde_json::{Value, json};

use super::support::{for_two, open, two_at};
use crate::support::cluster::Cluster;
use crate::support::database::Database;
use crate::support::eventually;
use crate::support::server::Server;

fn pair() -> (Server, Server) {
    let one = Server::on_postgres(Database::postgres(), &[]);
    let other = one.another();
    (one, other)
}

#[test]
#[ignore = "needs PostgreSQL: run scripts/test-postgres"]
fn a_game_goes_through_two_servers_and_outlasts_one() {
    let (mut one, other) = pair();
    let link = open(&one, &json!({ "variant": "star3", "seats": ["human", "easy", "human"] }));
    let (ada, bo) = (link.sit("Ada"), link.through(&other).sit("Bo"));
    for _ in 0..10 {
        assert!(ada.take_turn() && bo.take_turn());
    }
    ada.take_turn();
    one.kill();
    bo.until(|table| !table.seats[0].connected);
    let ada = ada.through(&other);
    while bo.take_turn() && ada.take_turn() {}
    assert_eq!(bo.look().phase, Phase::Over);
}

#[test]
#[ignore = "needs PostgreSQL: run scripts/test-postgres"]
fn of_two_moves_for_one_ply_on_two_servers_one_stands() {
    let (one, other) = pair();
    let guests = two_at(&one, &for_two());
    for ply in 0..20 {
        let here = &guests[ply as usize % 2];
        let (there, legal) = (here.through(&other), here.get("/moves").json::<Value>(200));
        let text = |index: usize| legal["moves"][index].as_str().unwrap();
        let replies = std::thread::scope(|scope| {
            let first = scope.spawn(|| here.play(ply, text(0)));
            let second = there.play(ply, text(1));
            [first.join().unwrap(), second]
        });
        let winner = usize::from(replies[1].status == 200);
        replies[1 - winner].assert_refused(409, "stale");
        for guest in [here, &there] {
            assert!(guest.look().record.ends_with(&format!(" {}\n", text(winner))));
        }
    }
}

#[test]
#[ignore = "needs PostgreSQL: run scripts/test-postgres"]
fn wrong_codes_are_counted_across_servers() {
    let (one, other) = pair();
    let guess = |server: &Server| server.get("/api/v1/table-codes/BBBB-BBBB", &[]).status;
    assert!((0..30).all(|_| guess(&one) == 404 && guess(&other) == 404));
    assert_eq!((guess(&one), guess(&other)), (429, 429));
}

#[test]
#[ignore = "needs PostgreSQL: run scripts/test-postgres"]
fn a_game_goes_on_after_postgresql_has_crashed() {
    let cluster = Cluster::start();
    let one = Server::on_postgres(cluster.database(), &[]);
    let other = one.another();
    let link = open(&one, &json!({ "variant": "star3", "seats": ["human", "easy", "human"] }));
    let (ada, bo) = (link.sit("Ada"), link.through(&other).sit("Bo"));
    assert!(ada.take_turn() && bo.take_turn());
    let (before, legal) = (ada.look(), ada.get("/moves").json::<Value>(200));
    let play = || ada.play(3, legal["moves"][0].as_str().unwrap());

    cluster.crash();
    play().assert_refused(503, "busy");
    cluster.start_again();
    let after: Table = eventually(|| Some(play()).filter(|reply| reply.status != 503)).json(200);
    assert!(after.record.starts_with(&before.record));
    eventually(|| (bo.get("").status == 200).then_some(()));
    assert!(bo.take_turn() && ada.take_turn());
}
