//! A club evening on the real server.

use std::{fs, net::TcpListener};

use halma::Launch;
use halma_protocol::{Link, Room};
use serde_json::{Value, json};

use crate::{
    club::{Club, answer, await_turns, has, push_when_there},
    device::Device,
    layout::check_every_window,
    leaderboard::open,
    samples::folder_with,
};

fn post(club: &Club, route: &str, key: Option<&str>, body: Value) -> Room {
    let request = ureq::post(format!("{}/api/v1/rooms{route}", club.server.address));
    let request = key
        .into_iter()
        .fold(request, |request, key| request.header("Authorization", format!("Bearer {key}")));
    serde_json::from_str(&request.send(body.to_string()).unwrap().body_mut().read_to_string().unwrap())
        .unwrap()
}

/// Starts a game that has no server of its own, and follows a room's link.
fn follow(club: &Club, rest: &str) -> Device {
    let link = Link::find(&format!("{}/#room=1.{rest}", club.server.address)).ok();
    Device::start(folder_with(&[]), Launch { link, ..Default::default() })
}

fn join(device: &mut Device, name: &str) {
    push_when_there(device, "take_seat");
    answer(device, name);
    device.await_words("You will be taken to your game");
}

/// The id of the one room that the device has stored.
fn stored_room(device: &mut Device) -> String {
    let folder = device.folder().path().join("data");
    let id = || {
        let names =
            fs::read_dir(&folder).ok()?.filter_map(|entry| entry.ok()?.file_name().into_string().ok());
        names.filter_map(|name| Some(name.strip_prefix("room-")?.strip_suffix(".ron")?.to_owned())).next()
    };
    device.await_news("the room's file", |_| id().is_some());
    id().unwrap()
}

/// The two at their table, with whoever begins in front.
fn at_table<'a>(one: &'a mut Device, other: &'a mut Device) -> [&'a mut Device; 2] {
    await_turns(one, 0);
    await_turns(other, 0);
    assert_ne!(one.board().person_to_move, other.board().person_to_move);
    if one.board().person_to_move { [one, other] } else { [other, one] }
}

#[test]
fn an_evening_takes_its_members_to_each_table_and_back_and_ends_on_the_podium() {
    let club = Club::new();
    let mut organiser = club.device();
    organiser.push("play_online room_new");
    organiser.press("Rounds: 3");
    check_every_window(&mut organiser, &["Back", "Invite"]);
    organiser.push("invite");
    organiser.await_words("A round needs at least two players");
    let is_code =
        |text: &&String| text.len() == 7 && text.chars().all(|c| c.is_ascii_uppercase() || c == '-');
    let code = organiser.look().texts.iter().find(is_code).unwrap().to_lowercase();

    let (mut ada, mut bo) = (club.device(), follow(&club, &stored_room(&mut organiser)));
    ada.push("play_online type_code");
    answer(&mut ada, &code);
    join(&mut ada, "<b>Ада</b>");
    push_when_there(&mut bo, "take_seat");
    answer(&mut bo, "<b>ада</b>");
    bo.await_words("Somebody in this room has that name");
    bo.frames(15);
    answer(&mut bo, "Bo");
    bo.await_words("You will be taken to your game");
    assert!(bo.find("room_start").is_none() && bo.find("room_finish").is_none());

    push_when_there(&mut organiser, "room_start");
    organiser.await_news("the first round", |screen| has(screen, "room_call"));
    let [first, second] = at_table(&mut ada, &mut bo);
    second.push("menu resign resign");
    push_when_there(second, "room_back");
    second.await_words("You will be taken to your game");
    first.await_news("the ending", |screen| has(screen, "room_back"));
    assert!(first.find("rematch").is_none());

    // One is taken from the ending, and the other from the room. They have changed seats.
    push_when_there(&mut organiser, "room_start");
    await_turns(first, 0);
    await_turns(second, 0);
    assert!(second.board().person_to_move);
    second.click("n4 m9");
    await_turns(first, 1);
    first.click("c1 e5");
    await_turns(second, 2);
    organiser.await_words("Round 2 of 3");
    check_every_window(&mut organiser, &["Back"]);
    organiser.push("room_call room_call_now");
    [&mut *first, &mut *second].into_iter().for_each(|device| device.await_words("Decided by who led"));

    organiser.await_news("the next round", |screen| has(screen, "room_start"));
    organiser.push("room_finish ok");
    first.await_words("Final results");
    assert!(
        first.shows("1st")
            && first.shows("4 points")
            && !first.shows("2nd")
            && first.offers("Download the games")
    );
    check_every_window(first, &["Back"]);
}

#[test]
fn a_member_finds_the_room_and_their_game_after_a_restart_and_can_leave_and_come_back() {
    let (club, key) = (Club::new(), "ab".repeat(32));
    let id = post(&club, "", None, json!({"variant": "star2", "rounds": 3, "key": key})).id;
    post(&club, &format!("/{id}/members"), None, json!({"name": "Bot", "key": "cd".repeat(32)}));
    let mut ada = follow(&club, &id);
    join(&mut ada, "Ada");
    let folder = ada.folder();
    drop(ada);

    let mut organiser = follow(&club, &format!("{id}.{key}"));
    push_when_there(&mut organiser, "member/1");
    organiser.push("room_rename");
    answer(&mut organiser, "Robot");
    organiser.await_words("Robot");
    post(&club, &format!("/{id}/actions"), Some(&key), json!({"action": "start", "round": 1}));
    let club = club.while_down(|| organiser.await_words("The server cannot be reached"));
    push_when_there(&mut organiser, "room_game");
    organiser.await_words("Watching");

    let mut ada = open(folder, &club.server.address);
    ada.await_words("Your game in the club room has begun");
    push_when_there(&mut ada, "room_to_game");
    await_turns(&mut ada, 0);
    assert!(ada.find("react").is_some(), "she has her seat");
    ada.push("room_standings room_leave ok");
    [&mut ada, &mut organiser].into_iter().for_each(|device| device.await_words("Given up"));
    push_when_there(&mut ada, "take_seat");
    ada.await_words("You will be taken to your game");
}

#[test]
fn version_1_of_a_room_opens_whole_without_its_server() {
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let (address, id) =
        (format!("http://{}", silent.local_addr().unwrap()), "5994f7c37a75f425e4d6ead0bcb25d6d");
    let file = include_str!("../fixtures/v1/room-5994f7c37a75f425e4d6ead0bcb25d6d.ron");
    let file = file.replace("https://halma.example.org", &address);
    let mut device = open(folder_with(&[(&format!("room-{id}.ron"), &file)]), &address);
    device.push(&format!("play_online room/{id}"));
    for words in
        ["Round 1 of 3", "Short game", "Zoë", "Computer (Easy)", "Given up", "BCD-FGH", "End the tournament"]
    {
        device.assert_shows(words);
    }
}
