//! Restoring a backup: it merges, counts nothing twice, and changes nothing if it cannot be read.

use std::{collections::BTreeMap, fs};

use halma::GameOptions;
use halma_rules::{Record, Seat};

use crate::{
    device::Device,
    samples::{self, folder_with},
};

const BACKUP: &str = include_str!("../fixtures/v1/2026-12-27.halma-backup");

pub fn restore(device: &mut Device, text: &str, answer: &str) {
    let path = device.folder().path().join("mine.halma-backup");
    fs::write(&path, text).unwrap();
    device.drop_file(&path);
    device.await_words(answer);
    device.rest();
    device.push("ok");
    device.rest();
}

fn stored(device: &Device) -> BTreeMap<String, String> {
    let files = fs::read_dir(device.folder().path().join("data")).into_iter().flatten().flatten();
    files
        .map(|file| (file.file_name().into_string().unwrap(), fs::read_to_string(file.path()).unwrap()))
        .collect()
}

pub fn backup_of(files: &[(&str, &str)]) -> String {
    format!("(version: 1, files: {:?})", files.iter().copied().collect::<BTreeMap<_, _>>())
}

fn game(moves: &str) -> String {
    let text = format!("[Variant \"star2\"] [Seats \"human easy\"] [Seed \"5\"] {moves}");
    samples::saved_ranked_game(&Record::parse(&text).unwrap())
}

#[test]
fn version_1_is_restored_whole_and_only_once() {
    let mut device = Device::title();
    restore(&mut device, BACKUP, "Games added: 2. Results added: 1.");
    let once = stored(&device);
    assert!(once["settings.ron"].contains("Zoë") && once["progress.ron"].contains("star2"));
    device.assert_shows("Continue");
    restore(
        &mut device,
        &format!("\u{feff}{}", BACKUP.replace('\n', "\r\n")),
        "Games added: 0. Results added: 0.",
    );
    assert_eq!(stored(&device), once);
    device.push("scores");
    device.assert_shows("10 points");
}

#[test]
fn the_longer_copy_of_a_game_stays_and_both_do_if_they_differ() {
    for (backed_up, wanted) in [
        ("o1:m5", vec![("c1:e5\\n", true)]),
        ("o1:m5 c1:e5 n4-m9 d4-e9", vec![("d4-e9\\n", true)]),
        ("n4-m9 d4-e9", vec![("c1:e5\\n", true), ("d4-e9\\n", false)]),
    ] {
        let mut device =
            Device::open(folder_with(&[("game-1.ron", &game("o1:m5 c1:e5"))]), &GameOptions::default());
        for _ in 0..2 {
            restore(&mut device, &backup_of(&[("game-1", &game(backed_up))]), "is restored");
        }
        let games: Vec<_> = stored(&device).into_values().collect();
        let has = |&(end, ranked): &(&str, bool)| {
            games.iter().any(|game| game.contains(end) && game.contains(&format!("ranked: {ranked}")))
        };
        assert!(games.len() == wanted.len() && wanted.iter().all(has), "{games:#?}");
    }
}

#[test]
fn a_win_that_both_devices_have_counts_once_and_the_better_progress_stays() {
    let wins = samples::saved_wins(&[samples::win(0), samples::win(1)]);
    let progress = |lesson, moves| {
        format!(
            "(version: 1, lessons_offered: true, lessons_done: [{lesson:?}], crossings: {{\"star2\": {moves}}})"
        )
    };
    let folder =
        folder_with(&[("result-game-here.ron", &wins[0].1), ("progress.ron", &progress("step", 30))]);
    let mut device = Device::open(folder, &GameOptions::default());
    let files =
        [("result-game-a", &*wins[0].1), ("result-game-b", &wins[1].1), ("progress", &progress("hop", 40))];
    restore(&mut device, &backup_of(&files), "Results added: 1.");
    device.push("scores");
    device.assert_shows("20 points");
    let merged = &stored(&device)["progress.ron"];
    assert!(merged.contains("[\"hop\", \"step\"]") && merged.contains("\"star2\": 30"), "{merged}");
}

#[test]
fn a_setting_that_was_chosen_here_stays_even_if_it_is_the_default() {
    let fixture = include_str!("../fixtures/v1/settings-with-chosen-defaults.ron");
    let mut device = Device::title();
    device.change_settings("setting_symbols setting_symbols option/speed/speed_normal");
    assert_eq!(stored(&device)["settings.ron"], fixture);

    let mut device = Device::open(folder_with(&[("settings.ron", fixture)]), &GameOptions::default());
    let theirs = include_str!("../fixtures/v1/settings.ron");
    assert!(theirs.contains("speed: Fast") && theirs.contains("symbols: true"));
    restore(&mut device, &backup_of(&[("settings", theirs)]), "is restored");
    let merged = &stored(&device)["settings.ron"];
    for field in ["speed: Normal", "symbols: false", "volume: 35"] {
        assert!(merged.contains(field), "{merged}");
    }
}

#[test]
fn a_ranked_game_earns_its_points_however_the_backups_copy_of_it_ended() {
    let (own, last_move) = samples::one_move_from_a_ranked_win(0);
    let mut resigned = samples::win(0);
    (0..9).for_each(|_| _ = resigned.game.undo());
    resigned.game.resign(Seat::A);
    let loss = "(version: 1, finished_at: 1, variant: \"halma8\", level: \"easy\", win: None, receipts: {})";
    let other_win = samples::saved_wins(&[samples::win(1)]).remove(0).1;
    for (result, total) in [(loss, "10 points"), (&other_win, "20 points")] {
        let mut device = Device::open(folder_with(&[("game-1.ron", &own)]), &GameOptions::default());
        let files = [("game-1", &*samples::saved_ranked_game(&resigned)), ("result-game-1", result)];
        restore(&mut device, &backup_of(&files), "Results added: 1.");
        device.push("continue_game");
        device.assert_shows("Ranked");
        device.click_move(last_move);
        device.rest();
        device.assert_shows("+10 points");
        let mut device = device.restart();
        device.push("scores");
        assert!(device.look().texts.contains(&total.to_owned()), "{:?}", device.look().texts);
    }
}

#[test]
fn a_damaged_or_newer_backup_gives_its_cause_and_changes_nothing() {
    let (mut device, sound) = (Device::title(), game("o1:m5"));
    for (text, cause) in [
        (BACKUP[..BACKUP.len() / 2].to_owned(), "The backup is damaged"),
        ("(version: 2, boxes: [])".to_owned(), "The backup comes from a newer version"),
        (
            backup_of(&[("game-1", &sound), ("game-2", "(version: 9)")]),
            "A saved game comes from a newer version",
        ),
        (backup_of(&[("game-1", &sound), ("settings", "(version: 1)")]), "The settings file is damaged"),
        (backup_of(&[("game-/../../1", &sound)]), "The backup is damaged"),
        (backup_of(&[("account", include_str!("../fixtures/v1/account.ron"))]), "The backup is damaged"),
        (" ".repeat((128 << 20) + 1), "it is over 128 MiB"),
    ] {
        restore(&mut device, &text, cause);
        assert_eq!(stored(&device), BTreeMap::new());
    }
}
