//! A study is saved as it is made, and no other copy of its game takes anything from it.

use std::time::{Duration, UNIX_EPOCH};

use bevy::input::keyboard::Key;
use halma::{GameOptions, Launch};
use halma_protocol::{GameLink, Purpose};
use halma_rules::Record;

use crate::{
    backup::{backup_of, restore},
    by_link::reopen,
    club::{Club, await_file, await_turns, push_when_there, sit},
    device::Device,
    online_seats::signed_in,
    samples::folder_with,
    studies::{PLAYED, game_files, key, linked, play, short_game, stored_moves, write},
};

const STUDY: &str = include_str!("../fixtures/v2/game-00000000000000a6.ron");

fn file_of(record: &Record, saved_at: u64) -> String {
    format!("(version: 1, saved_at: {saved_at}, record: {:?}, redo: [], ranked: false)", record.to_string())
}

fn with_games(files: &[(&str, &str)]) -> Device {
    Device::open(folder_with(files), &GameOptions::default())
}

fn listed(device: &mut Device) -> Vec<String> {
    let mut buttons = device.look().buttons;
    buttons.sort_by_key(|button| button.centre[1] as u32);
    buttons.iter().filter_map(|button| Some(button.id.strip_prefix("open/")?.to_owned())).collect()
}

fn drop_record(device: &mut Device, record: &Record) {
    let path = device.folder().path().join("study.halma");
    std::fs::write(&path, record.to_string()).unwrap();
    device.drop_file(&path);
}

#[test]
fn version_2_of_a_game_opens_whole_in_review_and_is_not_a_game_to_continue() {
    let mut device = with_games(&[("game-a6.ron", STUDY)]);
    assert!(device.find("continue_game").is_none());
    device.push("games");
    assert!(device.offers("Two ways out, Starred"));
    device.push("open/game-a6 next_move/a4-a5 step_on");
    assert_eq!((device.shows("Variation"), device.turns()), (true, 2));
}

#[test]
fn a_title_and_a_star_are_listed_and_the_game_keeps_its_place() {
    let files: Vec<_> =
        (1..=6).map(|n| (format!("game-{n}.ron"), file_of(&short_game(PLAYED), 1000 * n))).collect();
    let mut device = with_games(&files.iter().map(|(name, text)| (&name[..], &text[..])).collect::<Vec<_>>());
    device.push("games");
    let order = listed(&mut device);
    device.push("open/game-5 close notes starred game_title");
    write(&mut device, "Tea with Zoë at Grandma’s");
    device.push("close menu games find_by_name");
    write(&mut device, "with zoe at grandma’s ");
    assert_eq!(listed(&mut device), ["game-5"]);
    let mut device = device.restart();
    device.push("games");
    assert_eq!((listed(&mut device), device.shows("Tea with Zoë")), (order, true));
    device.push("starred");
    assert_eq!(listed(&mut device), ["game-5"]);
    let newer: Vec<_> =
        game_files(&mut device).into_iter().filter(|file| file.contains("version: 2")).collect();
    assert!(newer.len() == 1 && newer[0].contains("starred: true"));
}

#[test]
fn a_position_from_a_link_is_saved_at_its_first_edit_and_outlasts_a_new_game() {
    let mut device = linked(Record::parse("[Variant \"halma8\"]").unwrap(), "");
    assert!(game_files(&mut device).is_empty());
    play(&mut device, "b3-c4 g6-f5");
    assert_eq!(stored_moves(&mut device), "(b3-c4 g6-f5)");
    let mut device = device.restart();
    assert!(device.find("continue_game").is_none());
    device.push("game_halma play menu title_screen games");
    let study = listed(&mut device).pop().unwrap();
    device.push(&format!("open/{study} step_on step_on"));
    assert_eq!((device.shows("Variation"), device.turns()), (true, 2));
}

#[test]
fn the_open_match_keeps_the_study_when_it_goes_on() {
    let mut device = Device::game("halma8", "human,human");
    device.click("b3 c4");
    device.push("menu resign resign");
    device.rest();
    device.push("review close");
    play(&mut device, "a4-a5");
    device.keys(&[Key::BrowserBack]);
    device.rest();
    device.keys(&[Key::Escape]);
    device.push("undo");
    device.rest();
    device.click("g6 f5");
    assert_eq!(stored_moves(&mut device), "b3-c4 (a4-a5) g6-f5");
    device.push("menu review close");
    assert!(device.find("next_move/a4-a5").is_some());
}

#[test]
fn two_windows_edit_one_study_and_it_has_the_edits_of_both() {
    let saved = file_of(&short_game("b3-c4 {old} (a4-a5) (d1-e1) (c2-d3) g6-f5"), 1);
    let mut first = with_games(&[("game-1.ron", &saved)]);
    let mut second = Device::open(first.folder(), &GameOptions::default());
    for device in [&mut first, &mut second] {
        device.push("games open/game-1 close");
    }
    play(&mut first, "a4-a5");
    first.keys(&[Key::Delete]);
    play(&mut first, "c2-d3");
    key(&mut first, "p");
    first.push("notes starred close");
    play(&mut second, "b3-c4 h5-h4");
    key(&mut second, "!");
    let both = "b3-c4 {old} (c2-d3) (d1-e1) g6-f5 (h5-h4!)";
    assert_eq!(stored_moves(&mut second), both);
    assert!(game_files(&mut second)[0].contains("starred: true"));

    first.come_back();
    first.push("to_game_in_full step_on next_move/h5-h4");
    key(&mut first, "!");
    assert_eq!(stored_moves(&mut first), both.replace('!', "!!"));
}

#[test]
fn a_backup_adds_its_study_and_star_to_the_stored_game_once() {
    let own = STUDY.replace("{solid} (1. a4-a5?! h5-h4)", "{mine} (1. d1-e1)").replace("starred: true,", "");
    let longer = STUDY.replace("g6-f5", "g6-f5 2. c2-d3");
    for (backed_up, wanted) in [
        (STUDY, "b3-c4! {mine} {solid} (d1-e1) (a4-a5?! h5-h4) g6-f5"),
        (&longer, "b3-c4! {mine} {solid} (d1-e1) (a4-a5?! h5-h4) g6-f5 c2-d3"),
    ] {
        let mut device = with_games(&[("game-a6.ron", &own)]);
        for _ in 0..2 {
            restore(&mut device, &backup_of(&[("game-a6", backed_up)]), "is restored");
            assert_eq!(stored_moves(&mut device), wanted);
            assert!(game_files(&mut device)[0].contains("starred: true"));
        }
    }
}

#[test]
fn a_file_or_a_link_of_the_same_game_opens_in_review_and_adds_to_its_study() {
    let mut device = with_games(&[("game-1.ron", &file_of(&short_game("b3-c4 {mine} (a4-a5) g6-f5"), 1))]);
    drop_record(&mut device, &short_game("[NameA \"Ada\"] b3-c4 g6-f5?"));
    device.await_words("turn 0 of 2");
    assert_eq!(stored_moves(&mut device), "b3-c4 {mine} (a4-a5) g6-f5?");
    let link = GameLink::new(Purpose::Review, short_game("b3-c4 (d1-e1) g6-f5"));
    let mut device =
        Device::launch(device.folder(), Launch { link: Some(link.into()), ..Default::default() });
    assert_eq!(stored_moves(&mut device), "b3-c4 {mine} (a4-a5) (d1-e1) g6-f5?");
    assert!(device.shows("Ada") && device.find("next_move/d1-e1").is_some());
    device.push("step_on");
    assert!(device.shows("turn 1 of 2") && device.find("next_move/g6-f5").is_none());
}

#[test]
fn an_older_file_takes_neither_the_title_nor_a_mark_back() {
    let saved = short_game("[Title \"New\"] b3-c4! g6-f5");
    let mut device = with_games(&[("game-1.ron", &file_of(&saved, 1))]);
    drop_record(&mut device, &short_game("[Title \"Old\"] b3-c4? g6-f5!?"));
    device.await_words("turn 0 of 2");
    assert_eq!(stored_moves(&mut device), "b3-c4! g6-f5!?");
    assert!(device.shows("New") && !device.shows("Old"));
}

#[test]
fn two_studies_of_one_position_stay_apart() {
    let study = |text| Record::parse(&format!("[Variant \"halma8\"] {text}")).unwrap();
    let mut device = with_games(&[("game-1.ron", &file_of(&study("[Title \"Mine\"] (b3-c4)"), 1))]);
    drop_record(&mut device, &study("[Title \"Yours\"] (a4-a5) (d1-e1)"));
    device.await_words("Yours");
    assert!(device.find("next_move/a4-a5").is_some() && device.find("next_move/b3-c4").is_none());
}

#[test]
fn an_unfinished_file_with_variations_opens_in_review_and_stays_as_it_is() {
    let mut device = Device::title();
    drop_record(
        &mut device,
        &Record::parse(include_str!("../../crates/rules/tests/fixtures/annotated.halma")).unwrap(),
    );
    device.await_words("turn 0 of 4");
    assert!(stored_moves(&mut device).contains("{slow}"));
    assert!(device.restart().find("continue_game").is_none());
}

#[test]
fn a_later_copy_by_link_keeps_the_study() {
    let after = |moves| Record::parse(&format!("[Variant \"halma8\"] [Seed \"5\"] {moves}")).unwrap();
    let saved = file_of(&after("[Title \"Mine\"] b3-c4 (a4-a5 {plan})"), 1);
    let device =
        with_games(&[("game-1.ron", &saved.replace("ranked: false", "ranked: false, elsewhere: [\"B\"]"))]);
    let mut device = reopen(device, &after("b3-c4 g6-f5"));
    assert_eq!(stored_moves(&mut device), "b3-c4 (a4-a5 {plan}) g6-f5");
    assert_eq!(device.record().notes.title(), Some("Mine"));
}

#[test]
fn a_finished_online_game_has_one_study_whichever_way_leads_to_it() {
    let club = Club::new();
    let (_, mut ada, mut bo) = club.ada_and_bo(None);
    ada.click("o1 m5");
    await_turns(&mut bo, 1);
    bo.push("menu resign resign");
    ada.await_words("You win");
    for _ in 0..2 {
        ada.frames(20);
        push_when_there(&mut ada, "review");
        ada.push("close step_on");
        key(&mut ada, "!");
        ada.keys(&[Key::BrowserBack]);
    }
    assert_eq!(stored_moves(&mut ada), "o1:m5!!");
}

#[test]
fn an_old_online_game_keeps_its_study_when_the_account_lists_it_again() {
    let club = Club::new();
    let folder = signed_in(&club, "register").folder();
    let id = club.table(serde_json::json!({"variant": "star2", "seats": ["human", "easy"]}));
    let mut ada = club.visit(folder.clone(), &id);
    sit(&mut ada, "Ada");
    await_turns(&mut ada, 0);
    ada.click("o1 m5");
    await_turns(&mut ada, 2);
    ada.push("menu resign resign");
    push_when_there(&mut ada, "review");
    ada.push("close step_on");
    key(&mut ada, "!");
    assert!(stored_moves(&mut ada).starts_with("o1:m5! "));
    drop(ada);

    // The table is forgotten, and so many games have followed that this one is not read at the start.
    let data = folder.path().join("data");
    std::fs::remove_file(data.join(format!("table-{id}.ron"))).unwrap();
    for file in data.read_dir().unwrap().flatten() {
        std::fs::File::options().write(true).open(file.path()).unwrap().set_modified(UNIX_EPOCH).unwrap();
    }
    let later = file_of(&short_game(PLAYED), 1);
    (0..250).for_each(|number| std::fs::write(data.join(format!("game-{number}.ron")), &later).unwrap());
    let server = Some(club.server.address.clone());
    let mut ada = Device::before_first_frame(folder, Launch { server, ..Default::default() });
    // Slow frames let the server answer before the older games are read.
    for _ in 0..5 {
        ada.frames(1);
        std::thread::sleep(Duration::from_millis(100));
    }
    await_file(&mut ada, &id, |file| !file.is_empty());
    ada.rest();
    let online: Vec<_> = game_files(&mut ada).into_iter().filter(|file| file.contains("o1:m5")).collect();
    assert!(online.len() == 1 && online[0].contains("o1:m5!"), "{online:?}");
}
