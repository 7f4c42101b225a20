//! Every game is kept, and stays within reach among hundreds.

use std::{fs, sync::Arc};

use bevy::input::keyboard::Key;
use halma::{GameOptions, Launch};
use halma_rules::Record;
use tempfile::TempDir;

use crate::{
    layout::check_every_window,
    samples::{self, folder_with},
    table::Table,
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

fn listed(table: &mut Table) -> Vec<usize> {
    let buttons = table.look().buttons;
    buttons.iter().filter_map(|button| button.id.strip_prefix("open/game-")?.parse().ok()).collect()
}

fn answer(table: &mut Table, text: &str) {
    table.keys(&[Key::Character(text.into())]);
    table.keys(&[Key::Enter]);
    table.frames(4);
}

#[test]
fn finishing_a_game_deletes_no_other() {
    let mut table = Table::open(folder_with_games(60), &GameOptions::default());
    table.push("game_halma play menu resign resign");
    table.rest();
    let files = table.folder().path().join("data").read_dir().unwrap().flatten();
    assert_eq!(files.filter(|file| file.file_name().to_string_lossy().starts_with("game-")).count(), 61);
}

#[test]
fn the_oldest_of_many_games_is_found_by_page_by_game_and_by_name() {
    let mut table = Table::open(folder_with_games(MANY), &GameOptions::default());
    table.push("games");
    table.await_words("Page 1 of 25");
    assert_eq!(listed(&mut table), (241..=250).rev().collect::<Vec<_>>());
    table.push("next_page");
    assert_eq!(listed(&mut table), (231..=240).rev().collect::<Vec<_>>());
    table.push("page_of");
    answer(&mut table, "26");
    table.assert_shows("Type a number from 1 to 25.");
    table.keys(&[Key::Backspace]);
    answer(&mut table, "5");
    assert_eq!(listed(&mut table), (1..=10).rev().collect::<Vec<_>>());

    table.push("option/game/game_star");
    table.assert_shows("Page 1 of 13");
    assert_eq!(listed(&mut table)[..2], [249, 247]);
    table.push("find_by_name");
    answer(&mut table, "ZOE");
    assert_eq!(listed(&mut table), [1]);
    table.push("option/game/games_all");
    assert_eq!(listed(&mut table), [2, 1]);

    table.push("open/game-1");
    table.await_news("the summary", |screen| screen.buttons.iter().any(|button| button.id == "close"));
    table.push("close");
    table.keys(&[Key::BrowserBack]);
    table.frames(4);
    assert_eq!(listed(&mut table), [2, 1], "the way back from a review keeps the filter");
    table.push("find_by_name");
    answer(&mut table, "y");
    table.assert_shows("None of your games matches.");
    table.push("any_name");
    table.assert_shows("Page 1 of 25");
}

#[test]
fn the_filter_and_the_pager_fit() {
    let mut table = Table::open(folder_with_games(22), &GameOptions::default());
    table.push("games find_by_name");
    answer(&mut table, "Ben");
    table.assert_shows("Page 1 of 2");
    check_every_window(&mut table, &["Back"]);
}

#[test]
fn a_file_opened_at_the_start_finds_its_saved_game_among_the_oldest() {
    let (folder, record) = (folder_with_games(MANY), "[Variant \"halma8\"] [Seed \"9\"] 1. b3-c4");
    store(&folder, 1, record);
    let mut launch = Launch::default();
    (launch.game, launch.from_file) = (Some(Record::parse(record).unwrap()), true);
    let mut table = Table::launch(folder.clone(), launch);
    table.await_words("Amber");
    table.await_news("the board", |screen| screen.board.as_ref().is_some_and(|board| board.person_to_move));
    table.rest();
    table.click("g6 f5");
    table.rest();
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
    let mut table = Table::open(folder, &GameOptions::default());
    table.push("scores");
    table.await_words("251");
    assert!(table.look().texts.contains(&"10 points".to_owned()));
}
