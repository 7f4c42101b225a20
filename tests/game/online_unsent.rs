//! What is done at an online table while the server cannot be reached.

use std::net::TcpListener;

use bevy::prelude::*;
use halma::GameOptions;
use halma_protocol::Phase;
use serde_json::json;

use crate::{
    club::{Club, answer, await_delivery, await_file, await_turns, has, push_when_there, title},
    device::Device,
    layout::check_every_window,
    samples::folder_with,
};

#[test]
fn a_move_made_while_the_server_is_down_outlasts_a_restart_of_both() {
    let club = Club::new();
    let (_, mut ada, mut bo) = club.ada_and_bo(None);
    let folder = ada.folder();
    let _club = club.while_down(|| {
        ada.click("o1 m5");
        ada.await_words("Your move will be sent");
        drop(ada);
        bo.await_words("The server cannot be reached");
    });
    let mut ada = Device::open(folder, &GameOptions::default());
    await_turns(&mut bo, 1);
    bo.click("c1 e5");
    ada.await_words("Your move");
    assert!(title(&mut ada).contains("Your move"));
    ada.push("games");
    check_every_window(&mut ada, &["Back"]);
    ada.push("table");
    await_turns(&mut ada, 2);
    assert!(ada.board().person_to_move);
}

#[test]
fn a_server_that_says_nothing_is_noticed_before_the_request_fails() {
    let club = Club::new();
    let (_, mut ada, mut bo) = club.ada_and_bo(None);
    let (listen, folder) = (club.server.listens_on(), ada.folder());
    ada.push("menu title_screen games");
    let _club = club.while_down(|| {
        let _silent = TcpListener::bind(listen).unwrap();
        ada.push("table");
        await_turns(&mut ada, 0);
        ada.click("o1 m5");
        ada.await_words("The server is not answering. Your move will be sent");
        ada.push("menu title_screen");
        ada.assert_shows("Not sent yet");
        check_every_window(&mut ada, &["Play online"]);
        ada.push("games");
        assert!(ada.shows("Your move is waiting to be sent") && !ada.shows("Bo to move"));
        drop(ada);
    });
    let mut ada = Device::open(folder, &default());
    await_turns(&mut bo, 1);
    ada.push("games");
    ada.await_words("Bo to move · last move");
}

#[test]
fn leaving_a_lobby_or_a_table_and_resigning_reach_the_server_after_a_restart() {
    type Check = fn(&halma_protocol::Table) -> bool;
    let cases: [(&str, &str, Check); 4] = [
        ("human", "leave_table leave games", |device| device.seats[0].is_free()),
        ("easy", "menu title_screen games leave_table leave", |device| device.seats[0].away),
        ("easy", "menu leave_table leave games", |device| device.seats[0].away),
        ("easy", "menu resign resign menu title_screen games", |device| device.phase == Phase::Over),
    ];
    let mut club = Club::new();
    for (other, taps, is_done) in cases {
        let id = club.table(json!({"variant": "star2", "seats": ["human", other]}));
        let mut ada = club.guest(&id, "Ada");
        let folder = ada.folder();
        club = club.while_down(|| {
            ada.push(taps);
            ada.await_words(if taps.contains("resign") {
                "waiting to be sent"
            } else {
                "Waiting to tell the server"
            });
            drop(ada);
        });
        assert!(!is_done(&club.look(&id)));
        let mut ada = Device::open(folder, &default());
        await_delivery(&mut ada, &id);
        assert!(is_done(&club.look(&id)) && !ada.shows("Not sent yet"), "{taps}");
        ada.push("games");
        assert_eq!(ada.find("table").is_some(), taps.starts_with("menu leave") || taps.contains("resign"));
    }
}

#[test]
fn a_game_that_began_out_of_sight_can_be_resigned_while_the_server_is_down() {
    let club = Club::new();
    let id = club.table(json!({"variant": "star2", "seats": ["human", "human"]}));
    let folder = club.guest(&id, "Ada").folder();
    let mut bo = club.guest(&id, "Bo");
    let mut ada = Device::open(folder, &default());
    ada.push("games");
    ada.await_words("Ada and Bo");
    let _club = club.while_down(|| {
        ada.push("table");
        await_turns(&mut ada, 0);
        ada.push("menu resign resign");
    });
    await_delivery(&mut ada, &id);
    ada.await_words("Bo wins");
    bo.await_words("You win");
}

#[test]
fn a_seat_that_was_asked_for_is_taken_once_the_server_is_back() {
    let club = Club::new();
    let id = club.table(json!({"variant": "star2", "seats": ["human", "human"]}));
    let mut ada = club.follow(folder_with(&[]), &id);
    let folder = ada.folder();
    push_when_there(&mut ada, "take_seat");
    let club = club.while_down(|| {
        answer(&mut ada, "Ada");
        ada.await_words("Your choice will be sent");
        ada.push("back");
        drop(ada);
    });
    let mut ada = Device::open(folder, &default());
    ada.push("games");
    ada.await_words("Waiting for one more player");
    assert_eq!(club.look(&id).seats[0].name.as_deref(), Some("Ada"));
}

#[test]
fn the_title_tells_of_a_move_or_a_resignation_that_the_game_went_on_without() {
    for (resigns, told) in [(false, "your move arrived"), (true, "your choice arrived")] {
        let club = Club::new();
        let (id, mut ada, mut bo) = club.ada_and_bo(None);
        let (folder, mut phone) = (ada.folder(), club.switch_device(&ada, &id));
        let club = club.while_down(|| {
            if resigns {
                ada.push("menu resign resign")
            } else {
                ada.click("o1 m5")
            }
            drop(ada);
        });
        await_turns(&mut phone, 0);
        phone.click("n1 m5");
        await_turns(&mut bo, 1);
        let mut ada = Device::open(folder, &default());
        ada.await_words(&format!("Online game · Ada and Bo. The game had gone on before {told}"));
        await_delivery(&mut ada, &id);
        ada.push("ok");
        assert!(ada.find("ok").is_none(), "once is enough");
        assert_eq!(club.look(&id).phase, Phase::Playing);
    }
}

#[test]
fn a_second_window_keeps_what_the_first_has_not_sent() {
    let club = Club::new();
    let (id, mut ada, mut bo) = club.ada_and_bo(None);
    let folder = ada.folder();
    let mut second = club.follow(folder.clone(), &id);
    second.await_news("the board", |screen| has(screen, "react"));
    let _club = club.while_down(|| {
        ada.click("o1 m5");
        ada.push("menu resign resign");
        drop(ada);
        second.push("react reaction_oops");
        await_file(&mut second, &id, |file| file.contains("oops"));
        drop(second);
    });
    let mut ada = Device::open(folder, &default());
    await_delivery(&mut ada, &id);
    bo.await_words("You win");
    assert_eq!(bo.turns(), 1);
}
