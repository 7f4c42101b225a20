//! Each win goes to whoever played it, under a name that tells them from the others.

use bevy::input::keyboard::Key;
use halma::{GameOptions, Launch};
use halma_protocol::{GameLink, Purpose};
use halma_rules::{Record, Seat};
use serde_json::json;

use crate::{
    club::{Club, answer, await_turns, push_when_there},
    device::Device,
    evening::with_names,
    house_rules::TWO_NEARLY_HOME,
    layout::check_every_window,
    samples::folder_with,
};

/// Blue wins with g4-h5.
pub const BLUE_NEARLY_HOME: &str = "4AAAA/5AAA/6AA/8/6A1/8/8/B7 A 9";

fn named_game(variant: &str, position: &str, names: &[&str]) -> Device {
    Device::with_record(Record::parse(&with_names(variant, position, names)).unwrap())
}

/// The scores of the evening's tally, among an ending's lines.
pub fn scores_among(lines: &[String]) -> Vec<String> {
    let lines = lines.iter().skip_while(|&line| line != "Wins this evening").skip(1);
    lines.take_while(|line| line.ends_with(|last: char| last.is_ascii_digit())).cloned().collect()
}

fn tally(device: &mut Device) -> Vec<String> {
    device.rest();
    scores_among(&device.look().read_out)
}

#[test]
fn a_computer_that_has_taken_a_named_seat_wins_as_a_computer() {
    let mut device = named_game("star3+places", TWO_NEARLY_HOME, &["Ada", "Bo", "Cy"]);
    device.push("menu players_title");
    device.rest();
    device.push("option/verbatim/Ada/level_expert close");
    for scores in
        [&["Ada: 0", "Pink (computer): 1", "Bo: 0", "Cy: 0"][..], &["Pink (computer): 2", "Bo: 0", "Cy: 0"]]
    {
        device.wait_for_turn();
        device.click("j9 j10");
        assert_eq!(tally(&mut device), scores);
        let texts = device.look().read_out.join("|");
        assert!(
            texts.contains("Pink|computer|1st") && texts.contains("Pink is the computer (Expert)."),
            "{texts}"
        );
        device.push("rematch");
    }
    assert_eq!(device.record().notes.name(Seat::A), None);
    device.push("menu title_screen games");
    assert!(device.shows("Pink (computer), Bo and Cy") && device.shows("Pink wins (computer)"));
    assert!(!device.shows("Ada"));
}

#[test]
fn a_win_counts_after_the_other_friend_has_handed_over() {
    let mut device = named_game("halma8", BLUE_NEARLY_HOME, &[]);
    device.push("menu players_title");
    device.rest();
    device.push("option/colour_amber/level_easy close");
    let saved = include_str!("../fixtures/v1/game-00000000000000a5.ron");
    let with_names = Device::open(folder_with(&[("game-a5.ron", saved)]), &GameOptions::default());
    for (mut device, [won, left]) in
        [(device.restart(), ["Blue: 1", "Amber: 0"]), (with_names, ["Ada: 1", "Bo: 0"])]
    {
        device.push("continue_game");
        device.click("g4 h5");
        assert_eq!(tally(&mut device), [won, left, "Amber (computer): 0"]);
    }
}

#[test]
fn a_link_to_a_game_that_ended_days_ago_adds_nothing_to_this_evening() {
    let begun = with_names("halma8", BLUE_NEARLY_HOME, &["Ada", "Bo"]);
    let ended = format!("{begun} g4-h5");
    for copy in [Some(&ended), Some(&begun), None] {
        let file = copy.map(|record| {
            format!(
                "(version: 1, saved_at: 1, record: {record:?}, redo: [], ranked: false, elsewhere: [\"A\"])"
            )
        });
        let folder = folder_with(file.as_deref().map(|text| ("game-1.ron", text)).as_slice());
        let launch = Launch {
            link: Some(GameLink::new(Purpose::Move, Record::parse(&ended).unwrap()).into()),
            ..Default::default()
        };
        let mut device = Device::launch(folder.clone(), launch);
        assert!(tally(&mut device).is_empty() && device.shows("Ada wins"));
        drop(device);

        let launch = Launch {
            game: Record::parse("[Variant \"star2\"] [NameA \"Ada\"] [NameB \"Bo\"]").ok(),
            ..Default::default()
        };
        let mut device = Device::launch(folder, launch);
        device.push("menu resign resign");
        assert_eq!(tally(&mut device), ["Ada: 0", "Bo: 1"]);
    }
}

#[test]
fn trying_a_game_again_from_its_review_gives_no_second_win() {
    let mut device = named_game("halma8", BLUE_NEARLY_HOME, &["Ada", "Bo"]);
    device.click("g4 h5");
    device.rest();
    device.push("review step_through try_it_from_here");
    device.wait_for_turn();
    device.click("g4 h5");
    assert!(tally(&mut device).is_empty() && device.shows("Ada wins"));
    device.push("rematch");
    device.click("g4 h5");
    assert_eq!(tally(&mut device), ["Ada: 2", "Bo: 0"]);
}

#[test]
fn two_people_in_set_up_may_have_one_name() {
    let mut device = Device::title();
    device.press_all(&["Halma", "Amber: Person"]);
    for seat in ["A", "B"] {
        device.push(&format!("edit_seat/{seat} type_name"));
        answer(&mut device, "Dee");
        device.push("close");
    }
    check_every_window(&mut device, &["Play"]);
    device.push("play");
    device.assert_shows("Dee (Blue) to move");
    device.push("menu resign resign");
    assert_eq!(tally(&mut device), ["Dee (Blue): 0", "Dee (Amber): 1"]);
    check_every_window(&mut device, &[]);
}

#[test]
fn a_table_takes_the_names_that_set_up_takes_and_tells_namesakes_apart() {
    let club = Club::new();
    let id = club.table(json!({"variant": "star2", "seats": ["human", "human"]}));
    let mut first = club.guest(&id, "Dee");
    let mut second = club.follow(folder_with(&[]), &id);
    push_when_there(&mut second, "take_seat");
    answer(&mut second, "Dee 🎉");
    second.assert_shows("cannot draw character 5 of the name");
    answer(&mut second, "Dee");
    second.await_words("Dee (Pink) to move");
    push_when_there(&mut second, "menu");
    second.push("resign resign");
    first.await_words("Wins this evening");
    assert!(first.shows("Dee (Pink): 1") && first.shows("Dee (Blue): 0"));
}

#[test]
fn a_stand_in_wins_as_a_computer_on_every_device() {
    let club = Club::new();
    let id = club.table(json!({"variant": "star2", "seats": ["human", "human"]}));
    let (key, mut bo) = (club.bot(&id, "Ada"), club.guest(&id, "Bo"));
    let mut watcher = club.follow(folder_with(&[]), &id);
    club.act(&id, &key, json!({"action": "leave"}));
    for device in [&mut bo, &mut watcher] {
        await_turns(device, 1);
        assert!(device.look().texts.iter().any(|text| text == "computer"), "{:?}", device.look().texts);
    }
    bo.push("menu resign resign");
    watcher.await_words("Pink is the computer (Normal).");

    let mut ada = club.follow(folder_with(&[]), &format!("{id}.{key}"));
    push_when_there(&mut ada, "rematch");
    bo.await_words("Ada would like a rematch");
    for device in [&mut ada, &mut bo] {
        device.await_words("Pink is the computer (Normal).");
        assert!(device.shows("Pink wins") && !device.shows("You win"));
    }
    assert_eq!(tally(&mut bo), ["Ada: 0", "Pink (computer): 1", "Bo: 0"]);
    bo.push("title_screen");
    let mut bo = bo.restart();
    bo.push("games");
    assert!(bo.shows("Pink (computer) and Bo") && bo.shows("Pink wins (computer)"));
}

#[test]
fn long_names_are_whole_where_there_is_room_and_differ_where_there_is_not() {
    let mut device = named_game("halma8", BLUE_NEARLY_HOME, &["Alexandra Miller", "Alexandra Smith"]);
    assert!(device.shows("Alexandra Miller to move") && device.shows("Alexandra Smith"));
    device.click("g4 h5");
    assert_eq!(tally(&mut device), ["Alexandra Miller: 1", "Alexandra Smith: 0"]);

    let mut device = named_game("halma8", BLUE_NEARLY_HOME, &["Maria Alexandra Lee", "Maria Alexandra Wu"]);
    device.resize(320.0, 480.0);
    assert!(device.shows("…Lee to move") && device.shows("…Wu"), "{:?}", device.look().texts);
}

#[test]
fn a_name_from_a_record_is_shown_without_its_emoji() {
    let mut device = named_game("halma8", BLUE_NEARLY_HOME, &["Mia 🎉", "🎉"]);
    assert!(device.shows("Mia to move") && device.shows("Amber goes by that colour"));
}

#[test]
fn a_name_that_is_accepted_is_the_same_after_a_reload() {
    let mut device = Device::title();
    device.press_all(&["Halma", "Amber: Person"]);
    device.push("edit_seat/A type_name");
    answer(&mut device, "\"Jo\" [2]");
    device.assert_shows("A name cannot have both \" and ].");
    answer(&mut device, "“Zoe\u{308}”  O’Dea");
    device.push("close play");
    device.assert_shows("\"Zoë\" O'Dea to move");
    device.keys(&[Key::BrowserBack]);
    let mut device = device.restart();
    device.push("continue_game");
    device.assert_shows("\"Zoë\" O'Dea to move");
}
