//! Nothing that the player has is lost.

use std::{fs, net::TcpListener, path::PathBuf, sync::Arc};

use halma::{GameOptions, Launch};
use halma_rules::{Level, Player, Record, Variant};
use tempfile::TempDir;

use crate::{
    samples::folder_with,
    table::{Table, options},
};

const SETTINGS: (&str, &str) = ("settings.ron", include_str!("../fixtures/v1/settings.ron"));
const GAME: (&str, &str) =
    ("game-00000000000000a1.ron", include_str!("../fixtures/v1/game-00000000000000a1.ron"));

const RESULT: (&str, &str) =
    ("result-game-00000000000000b1.ron", include_str!("../fixtures/v1/result-game-00000000000000b1.ron"));
const PROGRESS: (&str, &str) = ("progress.ron", include_str!("../fixtures/v1/progress.ron"));
const ACCOUNT: (&str, &str) = ("account.ron", include_str!("../fixtures/v1/account.ron"));

fn saved_games(table: &Table) -> Vec<String> {
    let files = data(table).read_dir().unwrap().map(Result::unwrap);
    let games = files.filter(|file| file.file_name().to_string_lossy().starts_with("game-"));
    games.map(|file| fs::read_to_string(file.path()).unwrap()).collect()
}

fn open_with(files: &[(&str, &str)]) -> Table {
    let mut table = Table::open(folder_with(files), &GameOptions::default());
    table.rest();
    table
}

fn data(table: &Table) -> PathBuf {
    table.folder().path().join("data")
}

#[test]
fn a_game_killed_without_warning_goes_on_with_its_redo() {
    let mut table = Table::game("star2", "human,easy");
    table.play_a_good_move();
    table.play_a_good_move();
    let two_rounds = table.board().record;
    table.press("Undo");
    table.rest();
    let (one_round, folder) = (table.board().record, table.folder());
    // No code runs on the way out, as when the process is killed.
    std::mem::forget(table.app);

    let mut table = Table::open(folder, &GameOptions::default());
    table.press("Continue");
    assert_eq!(table.board().record, one_round);
    table.press("Redo");
    assert_eq!(table.board().record, two_rounds);
    table.assert_marbles_match_game();
}

#[test]
fn a_game_closed_on_the_computers_turn_goes_on_with_its_move() {
    let mut table = Table::game("halma8", "human,normal");
    table.click("b3 c4");
    let mut table = table.restart();
    table.press("Continue");
    table.wait_for_turn();
    assert_eq!(table.turns(), 2);
}

#[test]
fn settings_are_kept() {
    let mut table = Table::title();
    for label in ["Settings", "Volume", "Speed: Relaxed"] {
        table.press(label);
    }
    let mut table = table.restart();
    table.press("Settings");
    table.assert_shows("Volume: 50%");
    assert!(fs::read_to_string(data(&table).join("settings.ron")).unwrap().contains("speed: Relaxed"));
}

#[test]
fn version_1_opens_whole() {
    let mut table = open_with(&[SETTINGS, GAME]);
    for label in ["Settings", "Speed: Normal", "Speed: Fast"] {
        table.press(label);
    }
    table.assert_shows("Volume: 35%");
    table.rest();
    assert_eq!(fs::read_to_string(data(&table).join(SETTINGS.0)).unwrap(), SETTINGS.1);

    for label in ["Close", "Continue", "Redo"] {
        table.press(label);
    }
    table.assert_shows("Ranked");
    let record = table.record();
    assert_eq!((record.seed, record.players[1]), (Some(42), Player::Computer(Level::NORMAL)));
    assert_eq!(record.game, Record::parse("[Variant \"star2\"] o1:m5 c1:e5 n4-m9 d4-e9").unwrap().game);

    for label in ["Menu", "New game", "Play"] {
        table.press(label);
    }
    assert_eq!((table.record().game.variant(), table.record().players[1]), (Variant::Star3, Player::Person));
}

#[test]
fn version_1_of_results_progress_and_the_account_opens_whole() {
    let mut launch = Launch::default();
    // In place of the fixtures' server, one that never answers.
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}", silent.local_addr().unwrap());
    let [result, account] =
        [RESULT, ACCOUNT].map(|(_, text)| text.replace("https://halma.example.org", &address));
    launch.server = Some(format!("{address}/"));
    let mut table =
        Table::launch(folder_with(&[(RESULT.0, &result), PROGRESS, (ACCOUNT.0, &account)]), launch);
    assert!(!table.offers("Start the lessons"));
    table.press("Practise");
    table.assert_shows("Over any neighbour · done");
    table.assert_shows("Par 27 · your best 41");
    table.press_all(&["Back", "Scores"]);
    table.assert_shows("10 points");
    table.assert_shows("1 win counted on this device only. It was played by another version.");
    assert!(!table.shows("is kept as"));
}

#[test]
fn damaged_and_newer_files_are_kept_aside_with_a_message() {
    for (name, text) in [SETTINGS, GAME, RESULT, PROGRESS, ACCOUNT] {
        let spoilt = [
            (text[..40].to_owned(), "is damaged"),
            (String::new(), "is damaged"),
            (text.replacen("version: 1,", "version: 1, version: true,", 1), "is damaged"),
            (text.replace("version: 1", "version: 99, novelty: [Some(1)]"), "newer version"),
        ];
        for (text, complaint) in spoilt {
            let mut table = open_with(&[(name, &text), (&format!("{name}.kept-1"), "from an earlier time")]);
            table.assert_shows(complaint);
            table.assert_shows(&format!("{name}.kept-2"));
            for label in ["OK", "Halma", "Board: 10×10", "Play"] {
                table.press(label);
            }
            let table = table.restart();
            let kept =
                |number| fs::read_to_string(data(&table).join(format!("{name}.kept-{number}"))).unwrap();
            assert_eq!([kept(1), kept(2)], ["from an earlier time".to_owned(), text]);
        }
    }
}

#[test]
fn a_folder_that_cannot_be_written_gives_one_notice() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("data"), "a file where the folder should be").unwrap();
    let mut table = Table::open(Arc::new(folder), &options("halma8", "human,easy"));
    table.rest();
    table.assert_shows("cannot be saved");
    table.assert_shows("could not write it");
    table.press("OK");
    table.play_a_good_move();
    table.rest();
    assert_eq!((table.turns(), table.shows("cannot be saved")), (2, false));
}

#[test]
fn a_game_is_saved_as_soon_as_it_can_be_and_each_later_failure_is_told_of() {
    let mut table = Table::game("halma8", "human,human");
    let (folder, away) = (data(&table), table.folder().path().join("away"));
    for (cells, played) in [("b3 c4", "b3-c4"), ("g6 f5", "g6-f5")] {
        table.rest();
        fs::rename(&folder, &away).unwrap();
        fs::write(&folder, "a file where the folder should be").unwrap();
        table.click(cells);
        table.rest();
        table.assert_shows("cannot be saved");
        table.press("OK");
        fs::remove_file(&folder).unwrap();
        fs::rename(&away, &folder).unwrap();
        table.come_back();
        let saved = saved_games(&table);
        assert!(saved.len() == 1 && saved[0].contains(played), "{saved:?}");
    }
}

#[test]
fn a_file_that_cannot_be_read_is_told_of_as_that_and_left_alone() {
    let folder = folder_with(&[]);
    fs::create_dir(folder.path().join("data/settings.ron")).unwrap();
    let mut table = Table::open(folder, &GameOptions::default());
    table.rest();
    table.assert_shows("cannot be opened: it is a folder");
    table.push("ok settings volume");
    table.rest();
    table.assert_shows("cannot be saved");
    assert!(data(&table).join("settings.ron").is_dir());
}

#[test]
fn a_game_from_the_command_line_leaves_an_unfinished_one_alone() {
    let folder = open_with(&[GAME]).folder();
    let mut table = Table::open(folder, &options("halma8", "human,human"));
    table.click("b3 c4");
    let mut table = table.restart();
    assert_eq!(fs::read_to_string(data(&table).join(GAME.0)).unwrap(), GAME.1);
    table.assert_shows("Halma · round 1");
    table.press("Games");
    table.press("Chinese Checkers, 2 players");
    assert_eq!(table.turns(), 2);
}

#[test]
fn two_windows_that_play_on_in_one_game_keep_both_endings() {
    let mut first = Table::game("halma8", "human,human");
    first.click("b3 c4");
    first.rest();
    let mut second = Table::open(first.folder(), &GameOptions::default());
    second.press("Continue");
    for (table, cells) in [(&mut first, "g6 f5"), (&mut second, "f7 e6")] {
        table.rest();
        table.click(cells);
        table.rest();
    }
    let saved = saved_games(&first);
    assert_eq!(saved.len(), 2);
    assert!(["g6-f5", "f7-e6"].iter().all(|reply| saved.iter().any(|text| text.contains(reply))));
}

#[test]
fn deleting_a_game_asks_first() {
    let mut table = open_with(&[GAME, ("game-00000000000000a2.ron", GAME.1)]);
    for label in ["Games", "Delete Chinese Checkers, 2 players", "Cancel"] {
        table.press(label);
    }
    table.rest();
    assert_eq!(saved_games(&table).len(), 2);
    table.press("Delete Chinese Checkers, 2 players");
    table.press("Delete");
    table.rest();
    assert_eq!(saved_games(&table).len(), 1);
}
