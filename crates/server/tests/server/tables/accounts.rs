//! Seats that are tied to accounts.

use halma_protocol::{Seated, Table, TableList};
use halma_rules::Seat;
use serde_json::json;

use super::support::{TABLES, for_two, open};
use crate::support::browser::PASSWORD;
use crate::support::player::Player;
use crate::support::server::{Server, assert_succeeds};

fn listed(player: &Player) -> Vec<(String, Option<Seat>)> {
    let list: TableList = player.get(TABLES).json(200);
    list.tables.into_iter().map(|table| (table.id, table.you)).collect()
}

#[test]
fn a_seat_follows_its_account_to_another_device_and_into_the_rematch() {
    let server = Server::start();
    let (laptop, link) = (Player::register(&server, "Ada"), open(&server, &for_two()));
    let (ada, bo) = (link.sit("Ada"), link.sit("Bo"));
    assert_eq!(listed(&laptop), []);
    let again = json!({ "name": "Ada", "key": ada.key });
    assert_eq!(
        link.with_key(&laptop.token.access_token).post("seats", again).json::<Seated>(200).seat,
        Seat::A
    );

    let phone = Player::sign_in(&server, "Ada");
    assert_eq!(listed(&phone), [(link.id.clone(), Some(Seat::A))]);
    let by_token = link.with_key(&phone.token.access_token);
    assert!(by_token.take_turn());
    bo.act("resign");
    bo.act("rematch");
    let next = by_token.act("rematch").rematch.unwrap();
    by_token.act("leave");
    assert_eq!(listed(&laptop), [(next, Some(Seat::A))]);

    let stranger = Player::register(&server, "Cy");
    link.with_key(&stranger.token.access_token).play(1, "c1:e5").assert_refused(401, "invalid_token");
}

#[test]
fn a_table_that_one_device_has_left_stays_on_the_accounts_list_also_once_it_is_over() {
    let server = Server::start();
    let (player, link) = (Player::register(&server, "Ada"), open(&server, &for_two()));
    let (ada, bo) = (link.with_key(&player.token.access_token).sit("Ada"), link.sit("Bo"));
    let is_away = |action, device| {
        let table: Table = ada.post("actions", json!({ "action": action, "device": device })).json(200);
        table.seats[0].away
    };
    assert!(!is_away("hold", 1) && !is_away("hold", 2) && !is_away("leave", 1) && is_away("leave", 2));
    let unfinished = || player.get(&format!("{TABLES}?finished=false")).json::<TableList>(200).tables.len();
    assert_eq!(unfinished(), 1);

    bo.act("resign");
    assert!(is_away("leave", 2));
    assert_eq!((listed(&player), unfinished()), (vec![(link.id, Some(Seat::A))], 0));
}

#[test]
fn a_seat_takes_its_accounts_new_name_and_loses_it_with_the_account() {
    let server = Server::start();
    let (mut player, link) = (Player::register(&server, "Ada"), open(&server, &for_two()));
    let by_token = link.with_key(&player.token.access_token);
    let ada = by_token.sit("Ada");
    link.sit("Bo");

    player.browser.on_account_page("rename", &[("new_name", "Lovelace"), ("password", PASSWORD)]);
    assert!(
        link.until(|table| table.seats[0].name.as_deref() == Some("Lovelace")).record.contains("Lovelace")
    );
    player.browser.on_account_page("delete", &[("password", PASSWORD)]);
    let table = by_token.look();
    assert_eq!((table.you, table.seats[0].name.as_deref()), (None, Some("Guest")));
    assert_eq!(
        server.count_rows("table_accounts") + server.count_rows("tables WHERE state LIKE '%Lovelace%'"),
        0
    );
    assert!(ada.take_turn());
}

#[test]
fn the_operators_new_name_for_an_account_reaches_a_running_game() {
    let server = Server::start();
    let (player, link) = (Player::register(&server, "Rude"), open(&server, &for_two()));
    let (rude, bo) = (link.with_key(&player.token.access_token).sit("Rude"), link.sit("Bo"));
    assert_succeeds(server.command().args(["rename-account", "Rude", "Player 7"]));
    let table: Table = rude.play(0, "o1:m5").json(200);
    assert!(table.record.contains("Player 7") && !bo.look().record.contains("Rude"));
}
