//! Setting up a position.

use accesskit::{Action, Role};
use bevy::{
    input::{ButtonState, keyboard::Key},
    prelude::*,
};
use halma::{GameOptions, inspect::paste_position};
use halma_protocol::{GameLink, Purpose};
use halma_rules::{Level, Player, Record};

use crate::{
    access::{ask, latest_news, with_screen_reader},
    club::answer,
    device::Device,
    layout::check_every_window,
    samples::folder_with,
};

const HALMA: &str = "4BBBB/5BBB/6BB/3B4/A2A4/AA6/1AA5/AAAA4 B 7";
const STAR_FOR_THREE: &str = "1/2/3/4/BBBB5CCCC/BBB6CCC/BB7CC/B8C/4A4/10/11/12/13/AAA1/AAA/AA/A C 3";

pub fn editor(mut device: Device) -> Device {
    device.push("practise set_up_position");
    device.rest();
    device
}

pub fn paste(device: &mut Device, text: &str) {
    paste_position(device.app.world_mut(), text);
    device.frames(3);
    device.rest();
}

fn editor_with(text: &str) -> Device {
    let mut device = editor(Device::title());
    paste(&mut device, text);
    device
}

/// The seat of the piece that is drawn on each of these cells, or a dash.
fn owners(device: &mut Device, cells: &str) -> String {
    device.frames(1);
    device.rest();
    let resting = device.board().resting;
    let owner = |name| resting.iter().find(|(_, cell)| cell == name).map_or("-", |(seat, _)| seat);
    cells.split(' ').map(owner).collect()
}

fn drag(device: &mut Device, from: Vec2, to: Vec2) {
    device.point_at(from);
    device.mouse_button(ButtonState::Pressed);
    for point in [from.midpoint(to), to] {
        device.point_at(point);
        device.frames(2);
    }
    device.mouse_button(ButtonState::Released);
}

fn is_ready(device: &mut Device) -> bool {
    device.find("position_analyse").is_some()
}

#[test]
fn pieces_are_placed_erased_and_dragged_and_each_change_can_be_undone() {
    let mut device = editor(Device::title());
    device.click("i5");
    assert_eq!(owners(&mut device, "i5"), "A");
    device.assert_shows("Pink has 11 marbles, but may have only 10.");
    assert!(!is_ready(&mut device) && device.find("play").is_none());
    device.push("eraser");
    device.click("q1 a1");
    device.push("brush/B");
    device.click("n1 b1");
    assert_eq!(owners(&mut device, "q1 a1 n1 b1"), "--B-");
    assert!(is_ready(&mut device));

    let [centre, left, taken] = ["i5", "i1", "n2"].map(|name| device.cell(name));
    drag(&mut device, centre, left);
    assert_eq!(owners(&mut device, "i5 i1"), "-A");
    drag(&mut device, left, taken);
    assert_eq!(owners(&mut device, "i1 n2"), "AA");
    drag(&mut device, left, left.with_x(4.0));
    assert_eq!(owners(&mut device, "i1"), "-");
    device.assert_marbles_match_game();

    device.push("clear");
    assert_eq!((owners(&mut device, "n2"), device.board().resting.len()), ("-".into(), 0));
    device.assert_shows("Pink needs at least one marble.");
    device.push("undo undo undo");
    assert_eq!(owners(&mut device, "i5 i1 n1"), "A-B");
    device.keys(&[Key::Control, Key::Character("y".into())]);
    assert_eq!(owners(&mut device, "i5 i1"), "-A");
    device.push("menu position_start");
    assert!(device.record().game.position().is_start());
    device.assert_marbles_match_game();
}

#[test]
fn the_board_its_rules_the_turn_and_the_round_are_chosen() {
    let mut device = editor(Device::title());
    device.push("board");
    device.press("Ugolki: 12 pieces");
    device.push("rule_long close to_move round");
    answer(&mut device, "0");
    device.assert_shows("Type a number from 1 to 999.");
    answer(&mut device, "41");
    device.push("close");
    device.assert_shows("This game is already over. Both had a piece in their starting corner");
    device.push("undo to_move colour_amber");
    let position = device.record().game.position().clone();
    assert_eq!(
        format!("{position:?}"),
        "Position(ugolki12+long 4BBBB/4BBBB/4BBBB/8/8/AAAA4/AAAA4/AAAA4 B 1)"
    );
    device.assert_marbles_match_game();

    device.push("board solo_crossing close");
    assert!(device.find("brush/B").is_none() && device.find("to_move").is_none());
    device.push("play");
    device.wait_for_turn();
    assert!(device.record().game.position().is_solo());
}

#[test]
fn text_is_pasted_as_people_send_it_and_finds_its_board() {
    let mut device = editor(Device::title());
    let record = Record::parse(&format!("[Variant \"halma8+long\"] [Position \"{HALMA}\"]")).unwrap();
    let link = format!("https://example.org/#{}", GameLink::new(Purpose::Review, record.clone()).fragment());
    let rows = HALMA.trim_end_matches(" B 7");
    let finished = "1/2/3/4/13/12/11/10/A3B4/10/11/12/13/4/3/2/1 B 34 C";
    for (text, rules, wanted) in [
        (format!("“{}”\r\n", HALMA.to_lowercase()), "halma8", HALMA),
        (STAR_FOR_THREE.to_owned(), "star3", STAR_FOR_THREE),
        (format!("[Position \"{HALMA}\"]"), "halma8", HALMA),
        (finished.to_owned(), "star3+places", finished),
        (format!("Look, 1/2 way:\n> {}. Thanks a lot", HALMA.replace("3B4/", "3B4/\n> ")), "halma8", HALMA),
        (
            format!("/?variant=ugolki10&position={}", HALMA.replace('/', "%2F").replace(' ', "+")),
            "ugolki10",
            HALMA,
        ),
        (record.to_string(), "halma8+long", HALMA),
        (rows.to_owned(), "halma8+long", &format!("{rows} A 1")),
        ("8/8/8/8/8/A7/AA6/AAA5 A 1".to_owned(), "halma8+long", "8/8/8/8/8/A7/AA6/AAA5 A 1"),
        (link, "halma8+long", HALMA),
    ] {
        paste(&mut device, &text);
        assert_eq!(
            format!("{:?}", device.record().game.position()),
            format!("Position({rules} {wanted})"),
            "{text}"
        );
        device.assert_marbles_match_game();
    }
    for (text, why) in [
        ("", "has no position in it"),
        ("https://example.org/news", "has no position in it"),
        (&HALMA.replace("3B4", "3BB3"), "Amber has 11 pieces, but may have only 10."),
        (&HALMA.replace("3B4", "3B5"), "row 4 from the top should have 8 cells, not 9"),
        (&STAR_FOR_THREE.replace("4A4", "4A9"), "row 9 from the top should have 9 cells, not 14"),
        (&HALMA.replace("B 7", "Z 7"), "\"Z\" is not a seat"),
    ] {
        paste(&mut device, text);
        device.assert_shows(why);
        assert_eq!(device.board().position, HALMA);
    }
}

#[test]
fn an_impossible_position_says_why_and_an_endless_one_is_only_analysed() {
    let mut device = editor_with("4AAAA/5AAA/6AA/7A/8/8/8/B7 B 9");
    device.assert_shows("This game is already over. Blue");
    assert!(!is_ready(&mut device));
    device.push("menu");
    assert!(device.find("send_link").is_none() && device.find("copy_position").is_none());
    device.push("close");

    paste(&mut device, "8/8/8/3B4/3A4/8/8/8 A 1");
    device.push("dismiss");
    device.assert_shows("To play it, Blue needs all 10 pieces, or the game would never end.");
    assert!(is_ready(&mut device) && device.find("play").is_none());

    paste(&mut device, "1/2/3/4/13/12/11/10/9/10/11/12/13/4/B1B/BB/A B 1");
    device.push("to_move colour_pink");
    device.assert_shows("Pink has no move here.");
    assert!(!is_ready(&mut device));
}

#[test]
fn a_position_is_analysed_comes_back_from_review_and_is_played_for_no_points() {
    let mut device =
        editor_with(&format!("[Variant \"halma8+lock\"] [ColourB \"Pink\"] [Position \"{HALMA}\"]"));
    device.push("position_analyse");
    device.rest();
    assert_eq!((device.find("eraser"), device.board().position), (None, HALMA.to_owned()));
    device.keys(&[Key::BrowserBack]);
    device.push("clear undo position_analyse menu set_up_position");
    device.rest();
    device.assert_shows("Pink to move");
    device.assert_shows("Home to stay");

    device.push("play");
    device.press("Your colour: Blue");
    device.push("level_number/3");
    device.wait_for_turn();
    let record = device.record();
    assert_eq!(record.players, [Player::Person, Player::Computer(Level::ALL[2])]);
    assert_eq!((record.game.start().to_string(), record.game.turns().len()), (HALMA.to_owned(), 1));

    let mut usual = editor(Device::title());
    usual.push("play level_easy");
    usual.wait_for_turn();
    usual.assert_shows("Unranked");
}

#[test]
fn the_draft_outlasts_back_a_restart_and_a_second_window() {
    let mut first = editor(Device::title());
    first.click("i5");
    first.keys(&[Key::BrowserBack]);
    first.push("set_up_position");
    assert_eq!(owners(&mut first, "i5"), "A");
    let mut second = editor(Device::open(first.folder(), &GameOptions::default()));
    second.assert_shows("Pink has 11 marbles");
    second.click("i6");
    second.rest();

    first.come_back();
    assert_eq!(owners(&mut first, "i5 i6"), "A-");
    first.keys(&[Key::BrowserBack]);
    first.push("set_up_position");
    assert_eq!(owners(&mut first, "i5 i6"), "AA");

    let stored = ("unfinished-position.ron", include_str!("../fixtures/v1/unfinished-position.ron"));
    let mut old = editor(Device::open(folder_with(&[stored]), &GameOptions::default()));
    assert_eq!(old.board().position, "1/2/3/4/B12/12/11/10/4A4/4A5/11/12/13/4/3/2/1 B 34 C");
    assert!(old.offers("Jade, 2 of 10"));
}

#[test]
fn keys_and_a_screen_reader_set_up_a_position() {
    let mut device = with_screen_reader(editor(Device::title()));
    for key in [Key::Tab, Key::Character("2".into()), Key::ArrowRight, Key::Enter] {
        device.keys(&[key]);
    }
    assert_eq!(owners(&mut device, "i6"), "B");
    assert_eq!(latest_news(&mut device), "i6: Blue marble. Blue has 11 marbles, but may have only 10.");
    ask(&mut device, Action::Click, Role::RadioButton, "Eraser");
    ask(&mut device, Action::Click, Role::Button, "a1");
    assert_eq!(latest_news(&mut device), "a1: empty. The position is ready.");
    device.keys(&[Key::Character("b".into())]);
    assert!(latest_news(&mut device).ends_with("d4, i6."));
}

#[test]
fn setting_up_a_position_fits_every_window() {
    let mut device = editor(Device::title());
    device.push("board");
    device.press("Chinese Checkers: 6 players");
    device.push("close");
    device.click("i5");
    device.rest();
    check_every_window(&mut device, &["Menu", "Undo", "Eraser"]);
}
