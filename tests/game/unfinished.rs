//! A puzzle, a lesson and a retry go on where they were left, after a restart and on another device.

use std::fs;

use chrono::NaiveDate;
use halma::{GameOptions, Launch, inspect::choose_today};
use halma_protocol::{GameLink, Purpose};
use halma_puzzles::{course, daily};

use crate::{
    backup::{backup_of, restore},
    layout::check_every_window,
    navigation::lost_game,
    samples::folder_with,
    table::Table,
};

const PUZZLES: &str = include_str!("../fixtures/v1/unfinished-puzzles.ron");
const LESSONS: &str = include_str!("../fixtures/v1/unfinished-lessons.ron");
const RETRIES: &str = include_str!("../fixtures/v1/unfinished-retries.ron");

const MONDAY: NaiveDate = NaiveDate::from_ymd_opt(2026, 12, 28).unwrap();
const TUESDAY: NaiveDate = MONDAY.succ_opt().unwrap();

fn on(mut table: Table, day: fn() -> NaiveDate) -> Table {
    choose_today(table.app.world_mut(), day);
    table.frames(4);
    table
}

fn turns_on_board(table: &mut Table) -> usize {
    table.await_news("the board", |screen| screen.board.is_some());
    table.assert_marbles_match_game();
    table.turns()
}

fn finish_mondays(table: &mut Table) {
    let made = turns_on_board(table);
    daily(MONDAY).solution()[made..].iter().for_each(|&mv| table.click_move(mv));
    table.rest();
    table.assert_shows("Solved!");
}

fn stored(table: &mut Table, name: &str) -> String {
    table.rest();
    fs::read_to_string(table.folder().path().join(format!("data/{name}.ron"))).unwrap()
}

/// Starts the game again, at the summary of the lost game.
fn summary(table: Table) -> Table {
    let (folder, mut launch) = (table.folder(), Launch::default());
    drop(table);
    launch.link = Some(GameLink::new(Purpose::Review, lost_game()).into());
    let mut table = Table::launch(folder, launch);
    table.await_news("the analysis", |screen| !screen.texts.iter().any(|text| text.contains("Analysing")));
    table
}

#[test]
fn a_puzzle_that_was_opened_before_midnight_keeps_its_moves_and_the_streak() {
    let sunday = "(version: 1, puzzles: {
        \"2026-12-27\": (misses: 0, hinted: false, solved: true, on_the_day: true)})";
    let mut table =
        on(Table::open(folder_with(&[("puzzles.ron", sunday)]), &GameOptions::default()), || MONDAY);
    table.press("Daily puzzle");
    turns_on_board(&mut table);
    table.click_move(daily(MONDAY).solution()[0]);
    table.push("hint");
    assert_eq!(stored(&mut table, "unfinished-puzzles"), PUZZLES);

    let mut table = on(table.restart(), || TUESDAY);
    table.press("Daily puzzle");
    check_every_window(&mut table, &["Back"]);
    table.push("finish_yesterday");
    assert_eq!(turns_on_board(&mut table), 1);
    table.push("hint");
    assert!(table.board().suggestion.is_some(), "that was the second hint");
    finish_mondays(&mut table);
    table.assert_shows("Your streak is 2 days.");
    table.push("leave");
    assert!(table.find("finish_yesterday").is_none());
    table.push("day/2026-12-28");
    assert_eq!(turns_on_board(&mut table), 0, "a solved puzzle starts afresh");
}

#[test]
fn opening_a_puzzle_on_its_day_is_enough_and_beginning_it_later_is_not() {
    for (opened, streak) in [((|| MONDAY) as fn() -> _, "1 day"), (|| TUESDAY, "No streak")] {
        let mut table = on(Table::title(), opened);
        table.press_all(&["Practise", "Puzzles"]);
        table.push("day/2026-12-28");
        let mut table = on(table.restart(), || TUESDAY);
        table.press_all(&["Practise", "Puzzles"]);
        table.push("day/2026-12-28");
        finish_mondays(&mut table);
        table.push("leave");
        table.assert_shows(streak);
    }
}

#[test]
fn each_puzzle_of_the_course_keeps_its_own_moves_whichever_window_made_them() {
    let exercises: Vec<_> = course().iter().filter(|exercise| exercise.puzzle().par() > 1).take(2).collect();
    let open = |table: &mut Table, index: usize| {
        table.resize(1280.0, 3000.0);
        table.press_all(&["Practise", "Puzzles"]);
        table.push(&format!("puzzle/{}", exercises[index].id()));
        turns_on_board(table)
    };
    let mut table = Table::title();
    let mut other = Table::open(table.folder(), &GameOptions::default());
    for (index, window) in [&mut table, &mut other].into_iter().enumerate() {
        assert_eq!(open(window, index), 0);
        window.click_move(exercises[index].puzzle().solution()[0]);
        window.rest();
    }
    drop(other);
    for index in [0, 1] {
        table = table.restart();
        assert_eq!(open(&mut table, index), 1);
    }
    table.push("undo");
    assert!(stored(&mut table, "puzzles").contains("misses: 1"), "a restart hides no try");
    assert_eq!(open(&mut table.restart(), 1), 0);
}

#[test]
fn a_lesson_goes_on_until_it_is_done() {
    let mut table = Table::title();
    table.press("Start the lessons");
    table.click("i5 h5");
    assert_eq!(stored(&mut table, "unfinished-lessons"), LESSONS);
    let mut table = table.restart();
    table.press_all(&["Practise", "Step"]);
    assert_eq!(turns_on_board(&mut table), 1);
    table.click("h5 g6");
    table.rest();
    table.assert_shows("Lesson 1 of 8 · done");
    table.press_all(&["Leave", "Step"]);
    assert_eq!(turns_on_board(&mut table), 0);
}

#[test]
fn a_retry_goes_on_until_it_is_finished() {
    let mut table = summary(Table::title());
    table.push("retry_mistakes skip hint hint");
    let better = table.board().suggestion.unwrap();
    table.click(&better.replace('-', " "));
    table.await_words("That is the best move.");
    let position = table.board().position;

    let mut table = summary(table);
    table.push("retry_mistakes");
    table.await_words("That is the best move.");
    table.assert_shows("Mistake 2 of 5");
    table.assert_marbles_match_game();
    assert_eq!(table.board().position, position);
    table.push("step_on skip/3 skip/4 finish_retrying");
    let mut table = summary(table);
    table.push("retry_mistakes");
    table.assert_shows("Mistake 1 of 5");
}

#[test]
fn version_1_of_each_comes_whole_out_of_a_backup() {
    // On this device Monday's puzzle was only looked at, a day late.
    let mut table = on(Table::title(), || TUESDAY);
    table.press_all(&["Practise", "Puzzles"]);
    table.push("day/2026-12-28");
    turns_on_board(&mut table);
    table.push("hint leave");
    let files =
        [("unfinished-puzzles", PUZZLES), ("unfinished-lessons", LESSONS), ("unfinished-retries", RETRIES)];
    restore(&mut table, &backup_of(&files), "is restored");
    table.push("finish_yesterday");
    assert_eq!(turns_on_board(&mut table), 1);
    let mut table = table.restart();
    table.press_all(&["Practise", "Step"]);
    assert_eq!(turns_on_board(&mut table), 1);
    let mut table = summary(table);
    table.push("retry_mistakes");
    table.await_words("Mistake 2 of 5");
}

#[test]
fn a_bookmark_that_does_not_fit_is_followed_only_as_far_as_it_can_be() {
    let puzzles =
        PUZZLES.replace("\"e6-e8\"", "\"e6-e8\", \"q1-a1\", \"zz\"").replace("hints: 1", "hints: 255");
    let (lessons, retries) = (LESSONS.replace("i5-h5", "a1-q1"), RETRIES.replace("turns: ", "turns: 999"));
    let folder = folder_with(&[
        ("unfinished-puzzles.ron", &puzzles),
        ("unfinished-lessons.ron", &lessons),
        ("unfinished-retries.ron", &retries),
    ]);
    let mut table = on(Table::open(folder, &GameOptions::default()), || MONDAY);
    table.press("Daily puzzle");
    assert_eq!(turns_on_board(&mut table), 1);
    let mut table = table.restart();
    table.press_all(&["Practise", "Step"]);
    assert_eq!(turns_on_board(&mut table), 0);
    let mut table = summary(table);
    table.push("retry_mistakes");
    table.assert_shows("Mistake 1 of 5");
}
