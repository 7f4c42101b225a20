//! The daily puzzle, its streak, and the course.

use std::fs;

use chrono::{Days, Local, NaiveDate};
use halma::GameOptions;
use halma_puzzles::{Puzzle, Verdict, course, daily};

use crate::{
    backup::{backup_of, restore},
    layout::{busy_table, check_every_window},
    samples::folder_with,
    table::Table,
};

const FIXTURE: &str = include_str!("../fixtures/v1/puzzles.ron");

fn days_ago(days: u64) -> NaiveDate {
    Local::now().date_naive() - Days::new(days)
}

/// A file of solved puzzles. Each is of so many days ago, and was solved on that day or later.
fn solved(days: &[(u64, bool)]) -> String {
    let entry = |&(ago, on_the_day): &(u64, bool)| {
        format!("\"{}\": (misses: 0, hinted: false, solved: true, on_the_day: {on_the_day}),", days_ago(ago))
    };
    format!("(version: 1, puzzles: {{{}}})", days.iter().map(entry).collect::<String>())
}

fn with_record(text: &str) -> Table {
    Table::open(folder_with(&[("puzzles.ron", text)]), &GameOptions::default())
}

fn await_board(table: &mut Table, puzzle: &Puzzle) {
    table.await_news("the puzzle", |screen| screen.board.is_some());
    table.rest();
    assert_eq!(table.board().position, puzzle.position().to_string());
}

fn solve(table: &mut Table, puzzle: &Puzzle) {
    await_board(table, puzzle);
    for &mv in puzzle.solution() {
        assert!(!table.shows("Solved!"));
        table.click_move(mv);
    }
    table.assert_marbles_match_game();
    table.assert_shows("Solved!");
}

/// Spends every move in vain.
fn miss(table: &mut Table, puzzle: &Puzzle) {
    let mut moves = Vec::new();
    while puzzle.verdict(&moves) == Verdict::Open {
        let is_vain = |&mv: &_| {
            !puzzle.solution().contains(&mv)
                && puzzle.verdict(&[&moves[..], &[mv]].concat()) != Verdict::Solved
        };
        moves.push(table.record().game.position().moves().find(is_vain).unwrap());
        table.click_move(moves[moves.len() - 1]);
    }
    table.rest();
    assert!(!table.board().person_to_move);
}

fn stored(table: &mut Table) -> String {
    table.rest();
    fs::read_to_string(table.folder().path().join("data/puzzles.ron")).unwrap().split_whitespace().collect()
}

#[test]
fn todays_puzzle_is_one_tap_from_the_title_and_solving_it_lengthens_the_streak() {
    let (mut table, puzzle) =
        (with_record(&solved(&[(1, true), (2, true), (3, false), (4, true)])), daily(days_ago(0)));
    table.assert_shows("2 days");
    table.press("Daily puzzle");
    await_board(&mut table, &puzzle);
    table.assert_shows(&format!("into the target in {} moves.", puzzle.par()));
    miss(&mut table, &puzzle);
    table.assert_shows("Not home in");
    table.push("undo again");
    solve(&mut table, &puzzle);
    table.assert_shows("Your streak is 3 days.");
    let wanted = format!("\"{}\":(misses:1,hinted:false,solved:true,on_the_day:true", days_ago(0));
    table.push("again");
    miss(&mut table, &puzzle);
    let mut table = table.restart();
    assert!(stored(&mut table).contains(&wanted), "playing it again changes nothing");
    table.assert_shows("3 days");
    table.press("Puzzles");
    assert!(table.offers("Solved today") && table.offers("Share"));
}

#[test]
fn a_past_day_can_be_solved_but_mends_no_streak() {
    let mut table = with_record(&solved(&[(2, true), (3, true)]));
    table.press_all(&["Daily puzzle", "Leave"]);
    table.assert_shows("No streak");
    assert!(table.find(&format!("day/{}", days_ago(0) + Days::new(1))).is_none(), "tomorrow is not offered");
    table.push(&format!("day/{}", days_ago(1)));
    solve(&mut table, &daily(days_ago(1)));
    table.push("leave");
    table.assert_shows("No streak");
    table.push(&format!("earlier_days day/{}", days_ago(14)));
    await_board(&mut table, &daily(days_ago(14)));
}

#[test]
fn hints_alone_solve_a_puzzle_even_after_a_wrong_move() {
    let (mut table, puzzle) = (Table::title(), daily(days_ago(0)));
    table.press("Daily puzzle");
    await_board(&mut table, &puzzle);
    miss(&mut table, &puzzle);
    for made in 0..puzzle.par() {
        table.push("hint");
        assert_eq!((table.turns(), table.board().suggestion), (made, None));
        table.push("hint");
        let hint = table.board().suggestion.unwrap();
        table.click(&hint.replace('-', " "));
        table.rest();
    }
    table.assert_shows("Solved!");
    assert!(stored(&mut table).contains("hinted:true,solved:true"));
}

#[test]
fn the_whole_course_is_solved_by_clicking_and_stays_solved() {
    let mut table = Table::title();
    table.press_all(&["Practise", "Puzzles"]);
    table.push(&format!("puzzle/{}", course()[0].id()));
    for (index, exercise) in course().iter().enumerate() {
        if index % 12 == 0 {
            await_board(&mut table, exercise.puzzle());
            miss(&mut table, exercise.puzzle());
            table.push("again");
        }
        solve(&mut table, exercise.puzzle());
        if index + 1 < course().len() {
            table.push("next_puzzle");
        }
    }
    assert!(table.find("next_puzzle").is_none());
    let mut table = table.restart();
    table.resize(1280.0, 3000.0);
    table.press_all(&["Daily puzzle", "Leave"]);
    assert_eq!(table.look().texts.iter().filter(|text| text.ends_with("12 of 12 solved")).count(), 6);
}

#[test]
fn version_1_opens_whole_and_a_backup_or_another_window_only_adds_to_it() {
    let mut table = with_record(FIXTURE);
    restore(&mut table, &backup_of(&[("puzzles", &solved(&[(1, true)]))]), "is restored");
    table.assert_shows(" day");
    let fixture: String = FIXTURE.split_whitespace().collect();
    let entries = fixture.split_once('{').unwrap().1.split_inclusive("),").take(3);
    let mut other = Table::open(table.folder(), &GameOptions::default());
    for (window, exercise) in [(&mut table, &course()[2]), (&mut other, &course()[3])] {
        window.press_all(&["Daily puzzle", "Leave"]);
        window.assert_shows("Halma · 1 of 12 solved");
        window.push(&format!("puzzle/{}", exercise.id()));
        solve(window, exercise.puzzle());
    }
    drop(other);
    let text = stored(&mut table);
    for entry in entries.chain([course()[2].id(), course()[3].id(), &days_ago(1).to_string()]) {
        assert!(text.contains(entry), "{entry} is not in {text}");
    }
}

#[test]
fn the_list_and_a_puzzle_fit() {
    let mut table =
        busy_table(&GameOptions::default(), &[("puzzles.ron", &solved(&[(1, true), (2, true), (5, false)]))]);
    let puzzle = daily(days_ago(0));
    table.press("Daily puzzle");
    await_board(&mut table, &puzzle);
    check_every_window(&mut table, &["Leave", "Hint"]);
    solve(&mut table, &puzzle);
    check_every_window(&mut table, &["Leave", "Share"]);
    table.press("Leave");
    check_every_window(&mut table, &["Back"]);
    table.push(&format!("puzzle/{}", course()[0].id()));
    check_every_window(&mut table, &["Leave", "Hint"]);
}
