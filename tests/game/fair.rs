//! Head starts, and rematches that make a game fairer.

use std::sync::atomic::AtomicBool;

use halma::{GameOptions, Launch};
use halma_match::HeadStart;
use halma_protocol::{GameLink, Purpose};
use halma_rules::{Colour, Game, Level, Position, Record, Seat, Variant};
use serde_json::json;

use crate::{
    by_link::{open_link, reopen},
    club::{Club, answer, await_turns, has, push_when_there, sit},
    device::Device,
    layout::check_every_window,
    samples::folder_with,
};

fn head_start(device: &mut Device) -> [u8; 2] {
    let given = HeadStart::of(device.record().game.start()).unwrap();
    [0, 1].map(|index| given.moves(Seat::new(index).unwrap()))
}

fn set_up(ids: &str) -> Device {
    let mut device = Device::title();
    device.press("Chinese Checkers");
    device.push(ids);
    device
}

/// Runs the opening, and gives the number of frames and of the different boards that were seen at rest.
fn watch_opening(device: &mut Device) -> (usize, usize) {
    let (mut frames, mut boards) = (0, Vec::new());
    while !device.board().settled {
        let mut resting = device.board().resting;
        resting.sort();
        boards.extend((resting.len() == 20 && !boards.contains(&resting)).then_some(resting));
        assert!(device.turns() == 0 && device.board().tip.is_none(), "the game did not wait");
        device.painted_frame();
        frames += 1;
    }
    (frames, boards.len())
}

/// A game between Ada and Bo that lacks only the moves of its last round, in which Ada wins by far.
fn nearly_won(variant: Variant) -> (Record, Vec<halma_rules::Move>) {
    let mut record = Record::parse(&format!("[Variant {variant}] [Seed 1] [NameA Ada] [NameB Bo]")).unwrap();
    while record.game.outcome().is_none() {
        let level = Level::new(if record.game.position().turn() == Seat::A { 5 } else { 1 }).unwrap();
        let mv = halma_engine::choose_move(&record.game, level, 1, &AtomicBool::new(false)).unwrap();
        record.game.play(mv).unwrap();
    }
    let mut last = Vec::new();
    while last.is_empty() || record.game.position().turn() != Seat::A {
        last.insert(0, record.game.undo().unwrap().mv);
    }
    (record, last)
}

#[test]
fn a_head_start_is_shown_in_set_up_played_out_kept_and_remembered() {
    let mut device = set_up("edit_seat/A head_start option/head_start/verbatim/4 close");
    device.assert_shows("You have a head start of 4 moves.");
    assert!(device.find("play_for_points").is_none());
    device.push("play");
    assert!(device.shows("Head start") && !device.board().person_to_move);
    assert!(watch_opening(&mut device).1 >= 4);
    device.assert_marbles_match_game();
    assert!(head_start(&mut device) == [4, 0] && device.shows("Unranked"));

    device.play_a_good_move();
    let mut device = device.restart();
    device.push("continue_game");
    assert!(device.board().person_to_move, "the opening is played again");
    device.push("undo");
    device.assert_marbles_match_game();
    assert_eq!((head_start(&mut device), device.turns()), ([4, 0], 0));
    device.push("menu new_game play");
    assert_eq!(head_start(&mut device), [4, 0]);
    device.push("menu new_game edit_seat/A head_start close play");
    assert!(head_start(&mut device) == [0, 0] && device.shows("Ranked"));
}

#[test]
fn the_computer_waits_for_the_opening_which_a_tap_hurries_and_reduced_motion_skips() {
    let mut device =
        set_up("edit_seat/B option/place/verbatim/1 head_start option/head_start/verbatim/8 close play");
    let (unhurried, _) = watch_opening(&mut device);
    device.wait_for_turn();
    assert_eq!((head_start(&mut device), device.turns()), ([8, 0], 1));

    device.push("menu restart");
    device.click("i1");
    let (hurried, _) = watch_opening(&mut device);
    assert!(3 * hurried < 2 * unhurried, "{hurried} frames against {unhurried}");

    device.change_settings("setting_reduced_motion");
    device.push("menu restart");
    assert!(watch_opening(&mut device).1 <= 1 && device.shows("has a head start of 8 moves."));
}

#[test]
fn whoever_opens_the_first_link_is_shown_the_head_start() {
    let start = HeadStart::from_iter([0, 3]).position(Variant::Star2.into());
    let mut record = Record::new(Game::new(start), vec![halma_rules::Player::Person; 2]);
    record.game.play(record.game.position().parse_move("o1:m5").unwrap()).unwrap();
    let launch = Launch { link: Some(GameLink::new(Purpose::Move, record).into()), ..Default::default() };
    let mut device = Device::start(folder_with(&[]), launch);
    let home = Position::start(Variant::Star2);
    device.wait_for("the armies at home", |screen| {
        let resting = screen.board.iter().flat_map(|board| &board.resting);
        resting.filter(|(_, cell)| home.at(home.board().cell(cell).unwrap()).is_some()).count() == 20
    });
    device.assert_marbles_match_game();
    assert!(device.shows("You have a head start of 3 moves.") && device.board().person_to_move);
}

#[test]
fn after_a_one_sided_game_rematch_offers_a_head_start_and_ugolki_changes_seats() {
    let (record, last) = nearly_won(Variant::Ugolki9);
    let mut device = Device::with_record(record);
    last.into_iter().for_each(|mv| device.click_move(mv));
    device.rest();
    device.push("rematch");
    device.assert_shows("Bo has a head start of");
    check_every_window(&mut device, &["Close"]);
    device.push("closer_yes");
    let [first, second] = head_start(&mut device);
    assert!(first >= 3 && second == 0 && device.record().palette().of(Seat::A) == Colour::Amber);
    device.rest();
    device.assert_shows("Bo to move");

    device.push("menu resign");
    device.rest();
    device.push("resign");
    device.rest();
    assert!(device.shows("Ada: 2") && device.shows("Bo: 0"));
    device.push("rematch");
    if device.find("closer_no").is_some() {
        device.push("closer_no");
    }
    device.rest();
    assert!(head_start(&mut device) == [0, first] && device.shows("Ada to move"));
}

#[test]
fn by_link_both_come_to_the_same_closer_rematch_with_seats_changed() {
    let (record, last) = nearly_won(Variant::Ugolki9);
    let mut ada = open_link(folder_with(&[]), &record);
    ada.click_move(last[0]);
    let mut bo = open_link(folder_with(&[]), &ada.record());
    bo.click_move(last[1]);
    let mut ada = reopen(ada, &bo.record());
    for device in [&mut ada, &mut bo] {
        device.rest();
        device.push("rematch closer_yes");
        device.rest();
    }
    assert!(bo.board().person_to_move && !ada.board().person_to_move && head_start(&mut bo)[0] >= 3);
    let first = bo.record().game.position().moves().next().unwrap();
    bo.click_move(first);
    let mut ada = reopen(ada, &bo.record());
    assert!(ada.turns() == 1 && ada.board().person_to_move && ada.shows("Bo has a head start of"));
    ada.push("menu title_screen games");
    assert_eq!(ada.look().buttons.iter().filter(|button| button.id.starts_with("open/")).count(), 2);
}

#[test]
fn online_the_host_gives_a_head_start_and_the_guest_sees_it_before_sitting_down() {
    let club = Club::new();
    let mut ada = club.device();
    ada.push("play_online new_table/star edit_seat/B head_start");
    assert!(ada.find("helper").is_none() && ada.find("type_name").is_none());
    check_every_window(&mut ada, &["Close"]);
    ada.push("close invite");
    answer(&mut ada, "Ada");
    ada.await_news("a seat", |screen| has(screen, "leave_table") && has(screen, "move_seat"));
    let files = std::fs::read_dir(ada.folder().path().join("data")).unwrap().flatten();
    let id_in = |name: String| Some(name.strip_prefix("table-")?.strip_suffix(".ron")?.to_owned());
    let id = files.filter_map(|file| id_in(file.file_name().into_string().ok()?)).next().unwrap();
    let mut bo = club.follow(folder_with(&[]), &id);
    bo.await_words("Head start: 3 moves");
    check_every_window(&mut bo, &["Back"]);
    sit(&mut bo, "Bo");
    await_turns(&mut bo, 0);
    bo.assert_marbles_match_game();
    assert!(head_start(&mut bo) == [0, 3] && bo.shows("You have a head start of 3 moves."));
}

#[test]
fn online_the_first_to_ask_chooses_the_closer_rematch_and_the_other_is_told() {
    let club = Club::new();
    let id = club.table(json!({"variant": "ugolki9", "seats": ["human", "human"], "head_start": [0, 10]}));
    let (mut ada, mut bo) = (club.guest(&id, "Ada"), club.guest(&id, "Bo"));
    await_turns(&mut ada, 0);
    ada.push("menu resign resign");
    push_when_there(&mut ada, "rematch");
    ada.push("closer_yes");
    bo.await_words("Ada would like a rematch.");
    let wanted = club.look(&id).rematch_head_start.unwrap();
    assert!(wanted[1] < 10 && bo.shows("head start"));
    push_when_there(&mut bo, "rematch");
    for (device, is_first) in [(&mut bo, true), (&mut ada, false)] {
        device
            .await_news("the rematch", |screen| screen.board.as_ref().is_some_and(|b| b.settled && !b.over));
        assert_eq!((head_start(device), device.board().person_to_move), ([wanted[1], wanted[0]], is_first));
        assert_eq!(device.record().palette().of(Seat::A), Colour::Amber);
    }
}

#[test]
fn a_stored_set_up_with_head_starts_and_helpers_opens_and_fits() {
    let settings = include_str!("../fixtures/v1/settings-fair.ron");
    let mut device = Device::open(folder_with(&[("settings.ron", settings)]), &GameOptions::default());
    device.press("Chinese Checkers");
    device.assert_shows("Head starts, in moves: Ada (10), Bo (2). With a helper: Ada.");
    check_every_window(&mut device, &["Play"]);
    device.push("edit_seat/A");
    check_every_window(&mut device, &["Close"]);
    device.push("close play");
    device.rest();
    check_every_window(&mut device, &["Menu"]);
}
