//! Several servers on one PostgreSQL.

use std::sync::Arc;

use halma_protocol::{Phase, Table, TableList};
use serde_json::{Value, json};
use tempfile::TempDir;

use super::support::{METRICS, TABLES, assert_wakes, for_two, open, two_at};
use crate::support::cluster::Cluster;
use crate::support::database::Database;
use crate::support::eventually;
use crate::support::player::Player;
use crate::support::server::{Server, assert_succeeds};

fn pair() -> (Server, Server) {
    let one = Server::on_postgres(Database::postgres(), &METRICS);
    let other = one.another();
    (one, other)
}

#[test]
#[ignore = "needs PostgreSQL: run scripts/test-postgres"]
fn a_move_on_one_server_ends_a_wait_on_the_other() {
    let (one, other) = pair();
    let [ada, bo] = two_at(&one, &for_two());
    assert_wakes(&other, &ada, &bo.through(&other));
}

#[test]
#[ignore = "needs PostgreSQL: run scripts/test-postgres"]
fn a_table_that_another_server_has_locked_holds_up_no_other() {
    let (database, new_table) =
        (Arc::new(Database::postgres()), json!({ "variant": "star2", "seats": [1, "human"] }));
    let idle = Server::on_postgres(database.clone(), &["--computer-threads", "0"]);
    let [locked, free] = [(); 2].map(|()| open(&idle, &new_table).sit("Ada").watcher());
    database.while_holding(&format!("SELECT 1 FROM tables WHERE id = '{}' FOR UPDATE", locked.id), || {
        let _thinker = Server::on_postgres(database.clone(), &["--computer-threads", "1"]);
        free.until(|table| table.ply == 1);
        assert_eq!(locked.look().ply, 0);
    });
}

#[test]
#[ignore = "needs PostgreSQL: run scripts/test-postgres"]
fn a_game_goes_on_after_its_move_from_sqlite() {
    let (mut old, database) = (Server::on_sqlite(TempDir::new().unwrap(), &[]), Database::postgres());
    let (player, link) = (Player::register(&old, "Ada"), open(&old, &for_two()));
    let (by_token, token) = (link.with_key(&player.token.access_token), &player.token.access_token);
    let (ada, bo) = (by_token.sit("Ada"), link.sit("Bo"));
    ada.take_turn();
    old.kill();
    assert_succeeds(old.command().args(["move-to", database.address()]));

    let new = Server::on_postgres(database, &[]);
    assert!(bo.through(&new).take_turn() && by_token.through(&new).take_turn());
    let list: TableList = new.get(TABLES, &[("authorization", &format!("Bearer {token}"))]).json(200);
    assert_eq!(list.tables[0].ply, 3);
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
