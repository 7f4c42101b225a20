//! Mistakes from one's own games come back as puzzles, until they are solved.

use std::fs;

use chrono::NaiveDate;
use halma::{GameOptions, inspect::choose_today};

use crate::{
    backup::{backup_of, restore},
    device::Device,
    getting_better::{
        REVIEWS, await_reviews, history, opening_review, poor_start, resigned, saved, stored_reviews,
    },
    layout::check_every_window,
    samples::folder_with,
};

const fn december(day: u32) -> NaiveDate {
    NaiveDate::from_ymd_opt(2026, 12, day).unwrap()
}

fn puzzles_on(device: Device, today: fn() -> NaiveDate) -> Device {
    let mut device = device.restart();
    choose_today(device.app.world_mut(), today);
    device.press_all(&["Practise", "Puzzles"]);
    device.await_words("From your own games");
    device
}

fn with_two_mistakes() -> Device {
    Device::open(folder_with(&[("reviews.ron", REVIEWS)]), &GameOptions::default())
}

fn try_move(device: &mut Device, cells: &str, answer: &str) {
    device.wait_for_turn();
    device.click(cells);
    device.await_words(answer);
}

#[test]
fn a_mistake_comes_back_after_three_days_even_without_its_game() {
    let record = resigned(poor_start("[Seats \"human easy\"]"));
    let mut device = opening_review(folder_with(&[("game-1.ron", &saved(&record, ""))]), &record);
    await_reviews(&mut device, "due:");
    let today = || chrono::Local::now().date_naive();
    let count = stored_reviews(&device).matches("due:").count();
    fs::remove_file(device.folder().path().join("data/game-1.ron")).unwrap();

    let mut device = puzzles_on(device, today);
    assert!(device.shows("The next mistake comes back on") && device.find("retry_mistakes").is_none());
    let mut device = puzzles_on(device, || chrono::Local::now().date_naive() + chrono::Days::new(3));
    device.assert_shows(&format!("{count} mistake"));
    device.push("retry_mistakes");
    device.wait_for_turn();
    device.assert_marbles_match_game();
    let position = device.record().game.position().clone();
    assert!(record.game.positions().any(|played| played == position));
    device.assert_shows("The grey move was played here");
}

#[test]
fn one_that_is_solved_unaided_is_gone_for_good_and_leads_to_the_next() {
    let mut device = puzzles_on(with_two_mistakes(), || december(23));
    device.assert_shows("The next mistake comes back on 24 Dec 2026");
    let mut device = puzzles_on(device, || december(25));
    device.assert_shows("2 mistakes are waiting");
    check_every_window(&mut device, &["Back"]);
    device.push("retry_mistakes");
    device.assert_shows("1 more to go");
    let position = device.record().game;
    let good = halma_engine::hint(&position, 0, &Default::default()).unwrap();
    assert_ne!(position.board().ends(good), "c1-c3", "any good move will do, not only the stored one");
    try_move(&mut device, &position.board().ends(good).replace('-', " "), "That will do.");
    assert!(!device.shows("again in a few days"));
    device.push("step_on");
    try_move(&mut device, "h7 f5", "That is the best move.");
    device.push("finish_retrying");
    assert!(device.shows("Daily puzzle") && !device.shows("From your own games"));

    restore(&mut device, &backup_of(&[("reviews", REVIEWS)]), "is restored");
    assert!(!device.shows("From your own games") && !stored_reviews(&device).contains("due:"));
}

#[test]
fn one_that_is_missed_or_revealed_comes_back_later() {
    let mut device = puzzles_on(with_two_mistakes(), || december(25));
    device.push("retry_mistakes skip/1 skip/2");
    assert_eq!(stored_reviews(&device), REVIEWS, "skipping changes nothing");
    device.assert_shows("lost 1.5 moves");
    try_move(&mut device, "c4 c3", "That loses 1.5 moves.");
    try_move(&mut device, "c1 c3", "You will get this one again in a few days.");
    device.push("step_on hint");

    let mut device = puzzles_on(device, || december(27));
    device.assert_shows("The next mistake comes back on 28 Dec 2026");
    let mut device = puzzles_on(device, || december(28));
    device.assert_shows("2 mistakes are waiting");
    device.push("retry_mistakes skip");
    device.assert_shows("lost 0.9 moves");
    try_move(&mut device, "h7 f5", "That is the best move.");
    assert_eq!(stored_reviews(&device).matches("due:").count(), 1, "the hint of last time is forgotten");
}

#[test]
fn the_oldest_games_make_room_but_no_unsolved_mistake_does() {
    let mistake = |round: usize| {
        let record = format!(
            "[Variant \"halma8\"] [Position \"4BBBB/5BBB/6BB/7B/A7/AA6/AAA5/AAAA4 A {round}\"] d1-e1"
        );
        format!("(record: {record:?}, better: \"a2-c4\", loss: 1.0, due: \"2026-01-{round:02}\")")
    };
    let pile = format!(", mistakes: [{}])])", (1..=30).map(mistake).collect::<Vec<_>>().join(","));
    let full = history([("star2", 5); 1000]).replace(")])", &pile);
    let mut device = Device::open(folder_with(&[("reviews.ron", &full)]), &GameOptions::default());
    restore(
        &mut device,
        &backup_of(&[("reviews", &REVIEWS.replace("2026-12-2", "2028-12-2"))]),
        "is restored",
    );
    let stored = stored_reviews(&device);
    assert_eq!((stored.matches("name:").count(), stored.matches("due:").count()), (1000, 30));
    let kept =
        ["\"game-2\"", "\"game-3\"", "due: \"2026-01-01\"", "due: \"2026-01-30\"", "due: \"2028-12-25\""];
    assert_eq!(kept.map(|words| stored.contains(words)), [false, true, true, true, false]);
}
