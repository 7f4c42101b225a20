//! The reviews of one's own games count once each, and Scores says what they add up to.

use std::{fs, sync::Arc};

use chrono::{Days, NaiveDate};
use halma::{GameOptions, Launch};
use halma_protocol::{GameLink, Purpose};
use halma_rules::{Record, Seat};
use tempfile::TempDir;

use crate::{
    backup::{backup_of, restore},
    device::Device,
    layout::check_every_window,
    navigation::lost_game,
    samples::folder_with,
};

pub const REVIEWS: &str = include_str!("../fixtures/v1/reviews.ron");

/// A short game in which the first player moves backwards.
pub fn poor_start(tags: &str) -> Record {
    Record::parse(&format!("[Variant \"halma8\"] [Seed \"5\"] {tags} b3-c4 g6-f5 c4-c3 f7-e6 c3-d2")).unwrap()
}

pub fn resigned(mut record: Record) -> Record {
    record.game.resign(Seat::A);
    record
}

pub fn saved(record: &Record, more_fields: &str) -> String {
    format!(
        "(version: 1, saved_at: 1, record: {:?}, redo: [], ranked: false, {more_fields})",
        record.to_string()
    )
}

/// A device that has just been started with a link to this game's review.
pub fn opening_review(folder: Arc<TempDir>, record: &Record) -> Device {
    let link = Some(GameLink::new(Purpose::Review, record.clone()).into());
    Device::start(folder, Launch { link, ..Default::default() })
}

pub fn reviewed(folder: Arc<TempDir>, record: &Record) -> Device {
    let mut device = opening_review(folder, record);
    device.await_words("Summary");
    device.rest();
    device
}

pub fn stored_reviews(device: &Device) -> String {
    fs::read_to_string(device.folder().path().join("data/reviews.ron")).unwrap_or_default()
}

pub fn await_reviews(device: &mut Device, words: &str) {
    let file = device.folder().path().join("data/reviews.ron");
    device.await_news(words, |_| fs::read_to_string(&file).is_ok_and(|text| text.contains(words)));
}

/// The figures of the three phases, as a screen reader gets them.
fn phases(device: &mut Device) -> [String; 3] {
    let texts = device.look().read_out;
    ["Opening", "Middle", "Finish"]
        .map(|name| texts[texts.iter().position(|text| text == name).unwrap() + 1].clone())
}

/// The file of a player who lost this many moves a day on a board, half of them in the middle of the game.
pub fn history(games: impl IntoIterator<Item = (&'static str, u32)>) -> String {
    let game = |(index, (ruleset, lost)): (usize, (&str, u32))| {
        let day = NaiveDate::from_ymd_opt(2025, 1, 1).unwrap() + Days::new(index as u64);
        let (quarter, half) = (25 * lost, 50 * lost);
        format!(
            "(name: \"game-{index}\", fingerprint: \"{index}\", played_on: \"{day}\", saved_at: 1, \
            ruleset: \"{ruleset}\", by_phase: ({quarter}, {half}, {quarter}), by_habit: ({quarter}, 0, 0, {half}, 0))"
        )
    };
    format!(
        "(version: 1, games: [{}])",
        games.into_iter().enumerate().map(game).collect::<Vec<_>>().join(",")
    )
}

fn scores_with(reviews: &str) -> Device {
    let mut device = Device::open(folder_with(&[("reviews.ron", reviews)]), &GameOptions::default());
    device.push("scores");
    device.await_words("Moves lost per game");
    device
}

#[test]
fn a_game_counts_once_on_its_day_even_if_its_review_is_left_at_once() {
    let mut record = lost_game();
    record.notes.set_date(NaiveDate::from_ymd_opt(2026, 3, 4).unwrap());
    let folder = folder_with(&[("game-1.ron", &saved(&record, ""))]);
    let mut other_window = Device::open(folder.clone(), &GameOptions::default());
    other_window.push("scores");
    other_window.assert_shows("Play a game to its end and choose Review.");

    let mut device = opening_review(folder.clone(), &record);
    device.push("close menu games");
    await_reviews(&mut device, "played_on: \"2026-03-04\"");
    let once = stored_reviews(&device);
    assert_eq!(once.matches("due:").count(), 3);
    other_window.come_back();
    other_window.await_words("From one reviewed game");
    other_window.assert_shows("Review 5 more games on this board");

    let mut device = reviewed(folder, &record);
    assert_eq!(phases(&mut other_window), phases(&mut device));
    for backed_up in [once.clone(), once.replace("game-1", "game-2")] {
        restore(&mut other_window, &backup_of(&[("reviews", &backed_up)]), "is restored");
    }
    assert_eq!(stored_reviews(&device), once);
}

#[test]
fn only_a_game_that_the_player_played_alone_from_its_start_counts() {
    let (alone, friends) = ("[Seats \"human easy\"]", "[Seats \"human human\"]");
    let set_up = format!("{alone} [Position \"4BBBB/5BBB/6BB/7B/A7/AA6/AAA5/AAA4A A 1\"]");
    for (name, tags, fields, counts) in [
        ("game-1.ron", alone, "", true),
        ("game-1.ron", friends, "elsewhere: [\"B\"]", true),
        ("game-1.ron", friends, "", false),
        ("game-1.ron", alone, "played_by_others: true", false),
        ("game-1.ron", alone, "helpers: [\"A\"]", false),
        ("game-1.ron", alone, "handed_over: [\"B\"]", false),
        ("game-1.ron", &set_up, "", false),
        ("game-1.ron", alone, "study: true", false),
        ("game-trial-1.ron", alone, "", false),
        ("not-saved.txt", alone, "", false),
    ] {
        let record = resigned(poor_start(tags));
        let device = reviewed(folder_with(&[(name, &saved(&record, fields))]), &record);
        assert_eq!(stored_reviews(&device).contains("name:"), counts, "{name} {tags} {fields}");
    }
}

#[test]
fn a_game_gives_no_puzzle_until_it_is_over_and_then_replaces_its_findings() {
    let mut record = poor_start("[Seats \"human easy\"]");
    record.game.undo();
    let device = reviewed(folder_with(&[("game-1.ron", &saved(&record, ""))]), &record);
    let under_way = stored_reviews(&device);
    assert!(under_way.contains("cut_short: true") && !under_way.contains("due:"), "{under_way}");

    let mut device = device.restart();
    device.push("continue_game");
    device.wait_for_turn();
    device.push("menu resign resign");
    await_reviews(&mut device, "due:");
    let over = stored_reviews(&device);
    assert_eq!(over.matches("name:").count(), 1);

    let mut device = device.restart();
    restore(&mut device, &backup_of(&[("reviews", &under_way)]), "is restored");
    assert_eq!(stored_reviews(&device), over);
    device.push("scores");
    assert!(device.shows("Play a game to its end"), "a game that was given up so soon would flatter");
}

#[test]
fn version_1_comes_whole_out_of_a_backup_and_keeps_its_boards_apart() {
    let mut device = Device::title();
    restore(&mut device, &backup_of(&[("reviews", REVIEWS)]), "is restored");
    assert_eq!(stored_reviews(&device), REVIEWS);
    device.push("scores");
    assert_eq!(phases(&mut device), ["1.2", "4.3", "2.6"]);
    device.assert_shows("Leaving stragglers cost most: 3.8 moves");
    device.push("next_board");
    assert_eq!(phases(&mut device), ["1.0", "2.5", "0.0"]);
    device.assert_shows("Solo crossing");
    device.push("lesson_for_habit");
    assert!(device.shows(" of 9"));
    device.push("leave");
    device.assert_shows("Not using ladders cost most: 2.5 moves");
}

#[test]
fn a_change_is_called_one_only_if_it_stands_out_from_the_ups_and_downs() {
    for (losses, average, verdict) in [
        (&[12, 10, 8, 6, 4][..], "8.0", "Review one more game"),
        (&[12, 11, 13, 8, 7, 9], "8.0", "You are getting better: you used to lose 12.0 moves per game."),
        (&[4, 14, 9, 12, 2, 10], "8.0", "No clear change yet: you used to lose 9.0"),
        (&[4, 5, 3, 8, 7, 9], "8.0", "You have lost more moves lately: you used to lose 4.0"),
    ] {
        let mut device = scores_with(&history(losses.iter().map(|&lost| ("star2", lost))));
        device.assert_shows(verdict);
        let (heard, figures) = (device.look().read_out, losses.iter().map(|lost| format!("{lost}.0")));
        let chart = format!("latest: {}", figures.collect::<Vec<_>>().join(" · "));
        assert!(
            heard.iter().any(|text| text.ends_with(&chart)) && heard.contains(&average.into()),
            "{heard:#?}"
        );
    }
}

#[test]
fn five_hundred_games_are_drawn_as_a_few_dots_that_fit_every_window() {
    let games = (0..500).map(|index| ("star2", 20 - index / 50 + index % 3));
    let mut device = scores_with(&history([("halma8", 5)].into_iter().chain(games)));
    for words in
        ["your last 10 reviewed games", "Each dot stands for about 25 games.", "You are getting better"]
    {
        device.assert_shows(words);
    }
    check_every_window(&mut device, &["Back"]);
}
