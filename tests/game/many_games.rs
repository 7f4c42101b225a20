//! Every game is kept, and stays within reach among hundreds.

use std::{fs, sync::Arc};

use bevy::input::keyboard::Key;
use halma::{GameOptions, Launch};
use halma_rules::Record;
use tempfile::TempDir;

use crate::{
    device::Device,
    layout::check_every_window,
    samples::{self, folder_with},
};

/// More games than are read at the start.
const MANY: usize = 250;

fn resigned(variant: &str, name: &str, seed: usize) -> String {
    let first_move = if variant == "star2" { "o1:m5" } else { "b3-c4" };
    format!("[Variant \"{variant}\"] [Seed \"{seed}\"] [NameA \"{name}\"] [Resigned \"A\"] {first_move}")
}

fn store(folder: &TempDir, number: usize, record: &str) {
    let text = format!("(version: 1, saved_at: {number}, record: {record:?}, redo: [], ranked: false)");
    let file = fs::File::create(folder.path().join(format!("data/game-{number}.ron"))).unwrap();
    std::io::Write::write_all(&mut &file, text.as_bytes()).unwrap();
    file.set_modified(std::time::UNIX_EPOCH + std::time::Duration::from_secs(number as u64)).unwrap();
}

/// A folder of games numbered from 1, the oldest. Zoë played the first on the star, and the second in Halma;
/// Ben played all others.
fn folder_with_games(count: usize) -> Arc<TempDir> {
    let folder = folder_with(&[]);
    for number in 1..=count {
        let variant = if number % 2 == 1 { "star2" } else { "halma8" };
        store(&folder, number, &resigned(variant, if number <= 2 { "Zoë" } else { "Ben" }, number));
    }
    folder
}

fn listed(device: &mut Device) -> Vec<usize> {
    let buttons = device.look().buttons;
    buttons.iter().filter_map(|button| button.id.strip_prefix("open/game-")?.parse().ok()).collect()
}

fn answer(device: &mut Device, text: &str) {
    device.keys(&[Key::Character(text.into())]);
    device.keys(&[Key::Enter]);
    device.frames(4);
}

#[test]
fn finishing_a_game_deletes_no_other() {
    let mut device = Device::open(folder_with_games(60), &GameOptions::default());
    device.push("game_halma play menu resign resign");
    device.rest();
    let files = device.folder().path().join("data").read_dir().unwrap().flatten();
    assert_eq!(files.filter(|file| file.file_name().to_string_lossy().starts_with("game-")).count(), 61);
}

#[test]
fn the_oldest_of_many_games_is_found_by_page_by_game_and_by_name() {
    let mut device = Device::open(folder_with_games(MANY), &GameOptions::default());
    device.push("games");
    device.await_words("Page 1 of 25");
    assert_eq!(listed(&mut device), (241..=250).rev().collect::<Vec<_>>());
    device.push("next_page");
    assert_eq!(listed(&mut device), (231..=240).rev().collect::<Vec<_>>());
    device.push("page_of");
    answer(&mut device, "26");
    device.assert_shows("Type a number from 1 to 25.");
    device.keys(&[Key::Backspace]);
    answer(&mut device, "5");
    assert_eq!(listed(&mut device), (1..=10).rev().collect::<Vec<_>>());

    device.push("option/game/game_star");
    device.assert_shows("Page 1 of 13");
    assert_eq!(listed(&mut device)[..2], [249, 247]);
    device.push("find_by_name");
    answer(&mut device, "ZOE");
    assert_eq!(listed(&mut device), [1]);
    device.push("option/game/games_all");
    assert_eq!(listed(&mut device), [2, 1]);

    device.push("open/game-1");
    device.await_news("the summary", |screen| screen.buttons.iter().any(|button| button.id == "close"));
    device.push("close");
    device.keys(&[Key::BrowserBack]);
    device.frames(4);
    assert_eq!(listed(&mut device), [2, 1], "the way back from a review keeps the filter");
    device.push("find_by_name");
    answer(&mut device, "y");
    device.assert_shows("None of your games matches.");
    device.push("any_name");
    device.assert_shows("Page 1 of 25");
}

#[test]
fn the_filter_and_the_pager_fit() {
    let mut device = Device::open(folder_with_games(22), &GameOptions::default());
    device.push("games find_by_name");
    answer(&mut device, "Ben");
    device.assert_shows("Page 1 of 2");
    check_every_window(&mut device, &["Back"]);
}

#[test]
fn a_file_opened_at_the_start_finds_its_saved_game_among_the_oldest() {
    let (folder, record) = (folder_with_games(MANY), "[Variant \"halma8\"] [Seed \"9\"] 1. b3-c4");
    store(&folder, 1, record);
    let launch = Launch { game: Some(Record::parse(record).unwrap()), from_file: true, ..Default::default() };
    let mut device = Device::launch(folder.clone(), launch);
    device.await_words("Amber");
    device.await_news("the board", |screen| screen.board.as_ref().is_some_and(|board| board.person_to_move));
    device.rest();
    device.click("g6 f5");
    device.rest();
    assert!(fs::read_to_string(folder.path().join("data/game-1.ron")).unwrap().contains("g6-f5"));
}

#[test]
fn the_oldest_of_many_results_counts() {
    let folder = samples::folder_with_wins(&[samples::win(0)]);
    let win = fs::File::options().write(true).open(folder.path().join("data/result-game-0.ron")).unwrap();
    win.set_modified(std::time::UNIX_EPOCH).unwrap();
    for number in 1..=MANY {
        let fields = format!("finished_at: {number}, variant: \"halma8\", level: \"easy\", win: None");
        let text = format!("(version: 1, {fields}, receipts: {{}})");
        fs::write(folder.path().join(format!("data/result-game-{number}.ron")), text).unwrap();
    }
    let mut device = Device::open(folder, &GameOptions::default());
    device.push("scores");
    device.await_words("251");
    assert!(device.look().texts.contains(&"10 points".to_owned()));
}
