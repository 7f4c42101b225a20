//! Nothing that the player has is lost.

use std::{fs, net::TcpListener, path::PathBuf, sync::Arc};

use halma::{GameOptions, Launch};
use halma_rules::{Level, Player, Record, Variant};
use tempfile::TempDir;

use crate::{
    device::{Device, options},
    samples::folder_with,
};

const SETTINGS: (&str, &str) = ("settings.ron", include_str!("../fixtures/v1/settings.ron"));
const GAME: (&str, &str) =
    ("game-00000000000000a1.ron", include_str!("../fixtures/v1/game-00000000000000a1.ron"));

const RESULT: (&str, &str) =
    ("result-game-00000000000000b1.ron", include_str!("../fixtures/v1/result-game-00000000000000b1.ron"));
const PROGRESS: (&str, &str) = ("progress.ron", include_str!("../fixtures/v1/progress.ron"));
const ACCOUNT: (&str, &str) = ("account.ron", include_str!("../fixtures/v1/account.ron"));

fn saved_games(device: &Device) -> Vec<String> {
    let files = data(device).read_dir().unwrap().map(Result::unwrap);
    let games = files.filter(|file| file.file_name().to_string_lossy().starts_with("game-"));
    games.map(|file| fs::read_to_string(file.path()).unwrap()).collect()
}

fn open_with(files: &[(&str, &str)]) -> Device {
    let mut device = Device::open(folder_with(files), &GameOptions::default());
    device.rest();
    device
}

fn data(device: &Device) -> PathBuf {
    device.folder().path().join("data")
}

#[test]
fn a_game_killed_without_warning_goes_on_with_its_redo() {
    let mut device = Device::game("star2", "human,easy");
    device.play_a_good_move();
    device.play_a_good_move();
    let two_rounds = device.board().record;
    device.press("Undo");
    device.rest();
    let (one_round, folder) = (device.board().record, device.folder());
    // No code runs on the way out, as when the process is killed.
    std::mem::forget(device.app);

    let mut device = Device::open(folder, &GameOptions::default());
    device.press("Continue");
    assert_eq!(device.board().record, one_round);
    device.press("Redo");
    assert_eq!(device.board().record, two_rounds);
    device.assert_marbles_match_game();
}

#[test]
fn a_game_closed_on_the_computers_turn_goes_on_with_its_move() {
    let mut device = Device::game("halma8", "human,normal");
    device.click("b3 c4");
    let mut device = device.restart();
    device.press("Continue");
    device.wait_for_turn();
    assert_eq!(device.turns(), 2);
}

#[test]
fn settings_are_kept() {
    let mut device = Device::title();
    for label in ["Settings", "Sounds", "Speed: Relaxed"] {
        device.press(label);
    }
    let mut device = device.restart();
    device.press("Settings");
    device.assert_shows("Sounds: 50%");
    assert!(fs::read_to_string(data(&device).join("settings.ron")).unwrap().contains("speed: Relaxed"));
}

#[test]
fn music_is_off_until_chosen_and_keeps_a_volume_of_its_own() {
    let mut device = open_with(&[SETTINGS]);
    device.press("Settings");
    device.assert_shows("Music: off");
    device.press("Music");
    let mut device = device.restart();
    device.press("Settings");
    device.assert_shows("Music: 50%");
    device.assert_shows("Sounds: 35%");
    assert!(fs::read_to_string(data(&device).join(SETTINGS.0)).unwrap().contains("music_volume: 50"));
}

#[test]
fn version_1_opens_whole() {
    let mut device = open_with(&[SETTINGS, GAME]);
    for label in ["Settings", "Speed: Normal", "Speed: Fast"] {
        device.press(label);
    }
    device.assert_shows("Sounds: 35%");
    device.rest();
    assert_eq!(fs::read_to_string(data(&device).join(SETTINGS.0)).unwrap(), SETTINGS.1);

    for label in ["Close", "Continue", "Redo"] {
        device.press(label);
    }
    device.assert_shows("Ranked");
    let record = device.record();
    assert_eq!((record.seed, record.players[1]), (Some(42), Player::Computer(Level::NORMAL)));
    assert_eq!(record.game, Record::parse("[Variant \"star2\"] o1:m5 c1:e5 n4-m9 d4-e9").unwrap().game);

    for label in ["Menu", "New game", "Play"] {
        device.press(label);
    }
    assert_eq!(
        (device.record().game.variant(), device.record().players[1]),
        (Variant::Star3, Player::Person)
    );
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
    let mut device =
        Device::launch(folder_with(&[(RESULT.0, &result), PROGRESS, (ACCOUNT.0, &account)]), launch);
    assert!(!device.offers("Start the lessons"));
    device.press("Practise");
    device.assert_shows("Over any neighbour · done");
    device.assert_shows("Par 27 · your best 41");
    device.press_all(&["Back", "Scores"]);
    device.assert_shows("10 points");
    device.assert_shows("1 win counted on this device only. It was played by another version.");
    assert!(!device.shows("is kept as"));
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
            let mut device = open_with(&[(name, &text), (&format!("{name}.kept-1"), "from an earlier time")]);
            device.assert_shows(complaint);
            device.assert_shows(&format!("{name}.kept-2"));
            for label in ["OK", "Halma", "Board: 10×10", "Play"] {
                device.press(label);
            }
            let device = device.restart();
            let kept =
                |number| fs::read_to_string(data(&device).join(format!("{name}.kept-{number}"))).unwrap();
            assert_eq!([kept(1), kept(2)], ["from an earlier time".to_owned(), text]);
        }
    }
}

#[test]
fn a_folder_that_cannot_be_written_gives_one_notice() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("data"), "a file where the folder should be").unwrap();
    let mut device = Device::open(Arc::new(folder), &options("halma8", "human,easy"));
    device.rest();
    device.assert_shows("cannot be saved");
    device.assert_shows("could not write it");
    device.press("OK");
    device.play_a_good_move();
    device.rest();
    assert_eq!((device.turns(), device.shows("cannot be saved")), (2, false));
}

#[test]
fn a_game_is_saved_as_soon_as_it_can_be_and_each_later_failure_is_told_of() {
    let mut device = Device::game("halma8", "human,human");
    let (folder, away) = (data(&device), device.folder().path().join("away"));
    for (cells, played) in [("b3 c4", "b3-c4"), ("g6 f5", "g6-f5")] {
        device.rest();
        fs::rename(&folder, &away).unwrap();
        fs::write(&folder, "a file where the folder should be").unwrap();
        device.click(cells);
        device.rest();
        device.assert_shows("cannot be saved");
        device.press("OK");
        fs::remove_file(&folder).unwrap();
        fs::rename(&away, &folder).unwrap();
        device.come_back();
        let saved = saved_games(&device);
        assert!(saved.len() == 1 && saved[0].contains(played), "{saved:?}");
    }
}

#[test]
fn a_file_that_cannot_be_read_is_told_of_as_that_and_left_alone() {
    let folder = folder_with(&[]);
    fs::create_dir(folder.path().join("data/settings.ron")).unwrap();
    let mut device = Device::open(folder, &GameOptions::default());
    device.rest();
    device.assert_shows("cannot be opened: it is a folder");
    device.push("ok settings volume");
    device.rest();
    device.assert_shows("cannot be saved");
    assert!(data(&device).join("settings.ron").is_dir());
}

#[test]
fn a_game_from_the_command_line_leaves_an_unfinished_one_alone() {
    let folder = open_with(&[GAME]).folder();
    let mut device = Device::open(folder, &options("halma8", "human,human"));
    device.click("b3 c4");
    let mut device = device.restart();
    assert_eq!(fs::read_to_string(data(&device).join(GAME.0)).unwrap(), GAME.1);
    device.assert_shows("Halma · round 1");
    device.press("Games");
    device.press("Chinese Checkers, 2 players");
    assert_eq!(device.turns(), 2);
}

#[test]
fn two_windows_that_play_on_in_one_game_keep_both_endings() {
    let mut first = Device::game("halma8", "human,human");
    first.click("b3 c4");
    first.rest();
    let mut second = Device::open(first.folder(), &GameOptions::default());
    second.press("Continue");
    for (device, cells) in [(&mut first, "g6 f5"), (&mut second, "f7 e6")] {
        device.rest();
        device.click(cells);
        device.rest();
    }
    let saved = saved_games(&first);
    assert_eq!(saved.len(), 2);
    assert!(["g6-f5", "f7-e6"].iter().all(|reply| saved.iter().any(|text| text.contains(reply))));
}

#[test]
fn deleting_a_game_asks_first() {
    let mut device = open_with(&[GAME, ("game-00000000000000a2.ron", GAME.1)]);
    for label in ["Games", "Delete Chinese Checkers, 2 players", "Cancel"] {
        device.press(label);
    }
    device.rest();
    assert_eq!(saved_games(&device).len(), 2);
    device.press("Delete Chinese Checkers, 2 players");
    device.press("Delete");
    device.rest();
    assert_eq!(saved_games(&device).len(), 1);
}
