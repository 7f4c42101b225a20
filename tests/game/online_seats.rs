//! A seat at an online table outlasts a change of device, and a server that has mislaid the table.

use std::net::TcpListener;

use bevy::prelude::*;
use halma_protocol::Phase;
use serde_json::json;
use tempfile::TempDir;

use crate::{
    accounts::sign_in,
    backup::{backup_of, restore},
    club::{
        Club, await_delivery, await_file, await_turns, clear, has, push_when_there, sit, stored_file,
        stored_key,
    },
    device::Device,
    layout::check_every_window,
    leaderboard::open,
    samples::folder_with,
    server::Server,
};

const VERSION_1: &str = include_str!("../fixtures/v1/table-00000000000000d1.ron");
const WITHOUT_CLOCK: &str = include_str!("../fixtures/v1/table-5994f7c37a75f425e4d6ead0bcb25d6d.ron");
const VERSION_2: &str = include_str!("../fixtures/v2/table-00000000000000d2.ron");

fn with_file(id: &str, text: &str, server: &str) -> Device {
    let text = text.replace("https://halma.example.org", server);
    Device::open(folder_with(&[(&format!("table-{id}.ron"), &text)]), &default())
}

pub fn signed_in(club: &Club, action: &str) -> Device {
    let mut device = club.device();
    device.push("scores option/scores/leaderboard");
    sign_in(&mut device, &club.server, action, "Ada");
    device.push("back games");
    device
}

#[test]
fn a_seat_moves_by_its_private_link_and_follows_an_account() {
    let club = Club::new();
    let (id, mut ada, mut bo) = club.ada_and_bo(None);
    ada.push("menu move_seat");
    check_every_window(&mut ada, &["Close"]);
    let mut stranger = club.follow(folder_with(&[]), &format!("{id}.{}", "0".repeat(64)));
    stranger.await_words("no longer has a place");
    let mut phone = club.follow(folder_with(&[]), &format!("{id}.{}", stored_key(&ada, &id)));
    await_turns(&mut phone, 0);
    phone.click("o1 m5");
    await_turns(&mut bo, 1);

    // Bo sat down as a guest, and signs in only now.
    let folder = bo.folder();
    drop(bo);
    let mut bo = open(folder, &club.server.address);
    let mut laptop = club.device();
    for (device, action) in [(&mut bo, "register"), (&mut laptop, "sign-in")] {
        device.push("scores option/scores/leaderboard");
        sign_in(device, &club.server, action, "Bo");
        device.push("back games");
    }
    push_when_there(&mut laptop, "table");
    await_turns(&mut laptop, 1);
    laptop.click("c1 e5");
    await_turns(&mut phone, 2);
}

#[test]
fn clearing_a_table_gives_the_seat_up_only_on_the_last_device_that_has_it() {
    let club = Club::new();
    for (other, way_out) in [("human", "back games"), ("easy", "menu title_screen games")] {
        let id = club.table(json!({"variant": "star2", "seats": ["human", other]}));
        let is_given_up = || club.look(&id).host.is_none();
        let mut old = club.guest(&id, "Ada");
        let mut new = club.switch_device(&old, &id);
        old.push(way_out);
        clear(&mut old, &id);
        old.assert_shows("You are still in the game on your other device");
        assert!(old.find("table").is_none() && !is_given_up());

        new.push(way_out);
        clear(&mut new, &id);
        assert!(is_given_up() && new.find("ok").is_none());
    }
}

#[test]
fn a_second_signed_in_device_has_the_tables_of_stand_ins_and_the_finished_games() {
    let club = Club::new();
    let laptop = signed_in(&club, "register");
    let folder = laptop.folder();
    drop(laptop);
    let [left, finished] = ["menu leave_table leave", "menu resign resign"].map(|taps| {
        let id = club.table(json!({"variant": "star2", "seats": ["human", "easy"]}));
        let mut laptop = club.visit(folder.clone(), &id);
        sit(&mut laptop, "Ada");
        await_turns(&mut laptop, 0);
        laptop.click("o1 m5");
        await_turns(&mut laptop, 2);
        laptop.push(taps);
        if taps.contains("resign") {
            push_when_there(&mut laptop, "title_screen");
        }
        laptop.await_news("the seat's leaving", |_| club.look(&id).seats[0].away);
        id
    });

    let mut phone = signed_in(&club, "sign-in");
    phone.await_news("the finished game", |screen| has(screen, "open/"));
    let (data, played_at) = (phone.folder().path().join("data"), club.look(&finished).moved_at.unwrap());
    phone.await_news("the game's own date, and not today's", |_| {
        let mut texts =
            data.read_dir().unwrap().flatten().flat_map(|file| std::fs::read_to_string(file.path()));
        texts.any(|text| text.contains(&format!("saved_at: {played_at},")))
    });
    phone.await_words("The computer is playing for you");
    assert_eq!(phone.look().buttons.iter().filter(|button| button.id.starts_with("table/")).count(), 1);

    // What is cleared stays away, although the account still has it.
    await_delivery(&mut phone, &left);
    clear(&mut phone, &left);
    let newer = club.table(json!({"variant": "star2", "seats": ["human", "easy"]}));
    sit(&mut club.visit(folder, &newer), "Ada");
    let folder = phone.folder();
    drop(phone);
    let mut phone = open(folder, &club.server.address);
    phone.push("games");
    phone.await_news("the newer table", |screen| has(screen, &format!("table/{newer}")));
    assert!(phone.find(&format!("table/{left}")).is_none());
}

#[test]
fn a_restored_seat_plays_on_and_does_not_do_what_the_old_device_had_meant_to() {
    let club = Club::new();
    let (id, mut ada, mut bo) = club.ada_and_bo(None);
    let mut backup = String::new();
    let club = club.while_down(|| {
        ada.click("o1 m5");
        ada.push("menu resign resign");
        await_file(&mut ada, &id, |file| file.contains("resign"));
        backup = backup_of(&[(&format!("table-{id}"), &stored_file(&ada, &id))]);
        drop(ada);
    });

    let [mut new, mut spare] = [(); 2].map(|()| Device::title());
    for device in [&mut new, &mut spare] {
        for _ in 0..2 {
            restore(device, &backup, "is restored");
        }
        await_delivery(device, &id);
        device.push("games");
    }
    clear(&mut spare, &id);
    await_turns(&mut bo, 1);
    bo.click("c1 e5");
    new.push("table");
    await_turns(&mut new, 2);
    new.click("n4 m9");
    await_turns(&mut bo, 3);
    assert_eq!(club.look(&id).phase, Phase::Playing);
    spare.assert_shows("You are still in the game");
}

#[test]
fn a_table_comes_back_after_its_server_has_run_on_the_wrong_database() {
    let club = Club::new();
    let (id, mut ada, mut bo) = club.ada_and_bo(None);
    let (listen, key, elsewhere) = (club.server.listens_on(), stored_key(&ada, &id), TempDir::new().unwrap());
    let folder = ada.folder();
    bo.push("menu title_screen");
    let _club = club.while_down(|| {
        let _wrong = Server::start(&listen, &elsewhere.path().join("db"));
        ada.click("o1 m5");
        ada.await_words("your place is kept for 30 days");
        check_every_window(&mut ada, &["Menu"]);
        assert_eq!(stored_key(&ada, &id), key);
        drop(ada);
        bo.push("games");
        bo.await_words("your place is kept for 30 days");
    });
    let mut ada = Device::open(folder, &default());
    await_file(&mut ada, &id, |file| file.contains("unsent: None"));
    bo.push("back games");
    bo.await_words("Your move");
    bo.push("table");
    await_turns(&mut bo, 1);
    bo.click("c1 e5");
    ada.push("games table");
    await_turns(&mut ada, 2);
}

#[test]
fn both_versions_of_a_table_open_whole() {
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}", silent.local_addr().unwrap());
    let mut device = with_file("00000000000000d1", VERSION_1, &address);
    device.push("games");
    device.assert_shows("Zoë and Bo");
    device.assert_shows("1 day a move");
    device.push("table");
    await_turns(&mut device, 3);
    await_file(&mut device, "00000000000000d1", |file| file.contains("version: 2"));
    assert!(VERSION_1.contains(&stored_key(&device, "00000000000000d1")));

    let mut device = with_file("5994f7c37a75f425e4d6ead0bcb25d6d", WITHOUT_CLOCK, &address);
    device.push("games");
    device.assert_shows("Cy to move");

    let mut device = with_file("00000000000000d2", VERSION_2, &address);
    device.push("games");
    device.assert_shows("The server does not have this game");
    device.push("table");
    await_turns(&mut device, 3);
    device.push("react reaction_oops");
    await_file(&mut device, "00000000000000d2", |file| file.contains("oops"));
    let kept = ["resign", "device: Some(271828182)", "missing_since: Some(1700000000000)"];
    assert!(kept.iter().all(|field| stored_file(&device, "00000000000000d2").contains(field)));
}

#[test]
fn after_30_days_without_its_table_a_seat_is_given_up_and_its_game_kept() {
    let club = Club::new();
    let mut device = with_file("00000000000000d2", VERSION_2, &club.server.address);
    device.await_words("An abandoned online game was cleared");
    await_file(&mut device, "00000000000000d2", str::is_empty);
    device.push("ok games");
    assert!(device.find("table").is_none() && device.find("open").is_some());
}
