//! The daily puzzle, its streak, and the course.

use std::fs;

use chrono::{Days, Local, NaiveDate};
use halma::GameOptions;
use halma_puzzles::{Aim, Puzzle, course, daily};
use halma_rules::Move;

use crate::{
    access::{latest_news, with_screen_reader},
    backup::{backup_of, restore},
    device::Device,
    layout::{busy_table, check_every_window},
    samples::folder_with,
};

const FIXTURE: &str = include_str!("../fixtures/v1/puzzles.ron");
const WITH_STARS: &str = include_str!("../fixtures/v1/puzzles-with-stars.ron");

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

fn with_record(text: &str) -> Device {
    Device::open(folder_with(&[("puzzles.ron", text)]), &GameOptions::default())
}

pub fn await_board(device: &mut Device, puzzle: &Puzzle) {
    device.await_news("the puzzle", |screen| screen.board.is_some());
    device.rest();
    assert_eq!(device.board().position, puzzle.position().to_string());
}

fn solve(device: &mut Device, puzzle: &Puzzle) {
    await_board(device, puzzle);
    for &mv in puzzle.solution() {
        assert!(!device.shows("Solved!"));
        device.click_move(mv);
    }
    device.assert_marbles_match_game();
    device.assert_shows("Solved!");
}

/// Spends par moves in vain.
fn miss(device: &mut Device, puzzle: &Puzzle) {
    let mut moves = Vec::new();
    while moves.len() < puzzle.par() {
        let is_vain = |&mv: &_| {
            !puzzle.solution().contains(&mv) && puzzle.verdict(&[&moves[..], &[mv]].concat()).stars() == 0
        };
        moves.push(device.record().game.position().moves().find(is_vain).unwrap());
        device.click_move(moves[moves.len() - 1]);
    }
    device.rest();
    assert_eq!(device.board().person_to_move, puzzle.aim() == Aim::Home);
}

/// Goes there and back so many times, and then solves the puzzle.
fn solve_after_detours(device: &mut Device, puzzle: &Puzzle, detours: usize) {
    await_board(device, puzzle);
    let there = puzzle.solution()[0];
    let detour = [there, Move { from: there.to, to: there.from }];
    detour.repeat(detours).iter().chain(puzzle.solution()).for_each(|&mv| device.click_move(mv));
    device.rest();
    device.assert_shows("Solved!");
}

fn is_read_out(device: &mut Device, words: &str) -> bool {
    device.look().read_out.iter().any(|text| text.contains(words))
}

fn moves_made(device: &mut Device) -> Vec<Move> {
    device.record().game.turns().iter().map(|turn| turn.mv).collect()
}

fn stored(device: &mut Device) -> String {
    device.rest();
    fs::read_to_string(device.folder().path().join("data/puzzles.ron")).unwrap().split_whitespace().collect()
}

#[test]
fn todays_puzzle_is_one_tap_from_the_title_and_solving_it_lengthens_the_streak() {
    let (mut device, puzzle) =
        (with_record(&solved(&[(1, true), (2, true), (3, false), (4, true)])), daily(days_ago(0)));
    device.assert_shows("2 days");
    device.press("Daily puzzle");
    await_board(&mut device, &puzzle);
    device.assert_shows(&format!("into the target in {} moves.", puzzle.par()));
    miss(&mut device, &puzzle);
    device.assert_shows("Not finished in");
    device.push("undo again");
    solve(&mut device, &puzzle);
    device.assert_shows("Your streak is 3 days.");
    let wanted = format!("\"{}\":(misses:1,hinted:false,solved:true,on_the_day:true", days_ago(0));
    device.push("again");
    miss(&mut device, &puzzle);
    let mut device = device.restart();
    assert!(stored(&mut device).contains(&wanted), "playing it again changes nothing");
    device.assert_shows("3 days");
    device.press("Puzzles");
    assert!(device.offers("Solved today") && device.offers("Share"));
}

#[test]
fn a_past_day_can_be_solved_but_mends_no_streak() {
    let mut device = with_record(&solved(&[(2, true), (3, true)]));
    device.press_all(&["Daily puzzle", "Leave"]);
    device.assert_shows("No streak");
    assert!(device.find(&format!("day/{}", days_ago(0) + Days::new(1))).is_none(), "tomorrow is not offered");
    device.push(&format!("day/{}", days_ago(1)));
    solve(&mut device, &daily(days_ago(1)));
    device.push("leave");
    device.assert_shows("No streak");
    device.push(&format!("earlier_days day/{}", days_ago(14)));
    await_board(&mut device, &daily(days_ago(14)));
}

#[test]
fn hints_alone_solve_a_puzzle_for_three_stars_even_after_a_wrong_move() {
    let (mut device, puzzle) = (Device::title(), daily(days_ago(0)));
    device.press("Daily puzzle");
    await_board(&mut device, &puzzle);
    let wrong = puzzle.position().moves().find(|&mv| !halma_puzzles::keeps_par(&puzzle, &[mv])).unwrap();
    device.click_move(wrong);
    let kept = halma_puzzles::hint(&puzzle, &moves_made(&mut device)).unwrap().kept;
    for made in kept..puzzle.par() {
        device.push("hint");
        device.rest();
        assert_eq!(device.shows("There was no solution from there."), made == kept);
        assert_eq!((device.turns(), device.board().suggestion), (made, None));
        device.push("hint");
        let hint = device.board().suggestion.unwrap();
        device.click(&hint.replace('-', " "));
        device.rest();
    }
    device.assert_shows("Solved!");
    assert!(stored(&mut device).contains("hinted:true,solved:true,on_the_day:true,)"));
}

#[test]
fn past_par_undo_and_hints_go_on_and_the_moves_survive_a_restart() {
    let (mut device, puzzle) = (Device::title(), daily(days_ago(0)));
    device.press("Daily puzzle");
    await_board(&mut device, &puzzle);
    miss(&mut device, &puzzle);
    device.assert_shows("Play on for fewer stars");
    let follow_hint = |device: &mut Device| {
        device.push("hint hint");
        device.rest();
        let hint = device.board().suggestion.unwrap();
        device.click(&hint.replace('-', " "));
        device.rest();
    };
    follow_hint(&mut device);
    let mut device = device.restart();
    device.press("Daily puzzle");
    device.await_news("the puzzle", |screen| screen.board.is_some());
    device.rest();
    assert_eq!(device.turns(), puzzle.par() + 1);
    device.push("undo");
    for made in puzzle.par()..40 {
        assert_eq!(device.turns(), made);
        follow_hint(&mut device);
        if device.shows("Solved!") {
            break;
        }
    }
    device.assert_shows(&format!("It can be done in {}. Your streak is 1 day.", puzzle.par()));
}

#[test]
fn the_best_of_several_solutions_is_kept_and_a_solved_day_leads_on() {
    let (mut device, puzzle) = (with_record(&solved(&[(1, true)])), daily(days_ago(0)));
    device.press("Daily puzzle");
    solve_after_detours(&mut device, &puzzle, 1);
    assert!(is_read_out(&mut device, "2 of 3 stars"));
    device.assert_shows("Your streak is 2 days. Tomorrow’s puzzle comes in ");
    device.push("again");
    solve_after_detours(&mut device, &puzzle, 2);
    device.assert_shows("Your best is 2 of 3 stars.");
    check_every_window(&mut device, &["Again", "Next puzzle"]);
    assert!(
        stored(&mut device).contains("misses:2,hinted:false,solved:true,on_the_day:true,stars_lacking:1")
    );
    device.push("again");
    solve(&mut device, &puzzle);
    assert!(!stored(&mut device).contains("stars_lacking"));
    device.push("next_puzzle");
    await_board(&mut device, &daily(days_ago(2)));
}

#[test]
fn a_chain_that_lacks_a_hop_earns_two_stars_and_leads_to_the_next_unsolved_puzzle() {
    let mut device = with_record(WITH_STARS);
    let puzzle = course()[3].puzzle();
    device.press_all(&["Practise", "Puzzles"]);
    device.push("puzzle/halma8-chain-4");
    await_board(&mut device, puzzle);
    device.click_move(puzzle.position().moves().find(|&mv| puzzle.verdict(&[mv]).stars() == 2).unwrap());
    device.assert_shows("That is 3 hops. A chain of 4 is possible.");
    device.push("next_puzzle");
    await_board(&mut device, course()[6].puzzle());
}

#[test]
fn a_backup_keeps_the_more_stars_and_the_streak_and_old_solutions_have_three() {
    for (own, other) in [(FIXTURE, WITH_STARS), (WITH_STARS, FIXTURE)] {
        let mut device = with_record(own);
        restore(&mut device, &backup_of(&[("puzzles", other)]), "is restored");
        device.press_all(&["Practise", "Puzzles"]);
        let names: Vec<_> = device.look().buttons.into_iter().map(|button| button.label).collect();
        for (number, stars) in [(1, 3), (2, 1), (5, 2)] {
            let name = format!("Longest chain, Halma, {number}, solved, {stars} of 3 stars");
            assert!(names.contains(&name), "{name} is not among {names:?}");
        }
        assert!(stored(&mut device).contains("27\":(misses:2,hinted:true,solved:true,on_the_day:true,)"));
    }
}

#[test]
fn a_hint_goes_on_from_a_move_that_keeps_par_and_counts_no_failed_try() {
    let other_way = |puzzle: &Puzzle| {
        let keeps_par = |&mv: &Move| puzzle.par() > 1 && halma_puzzles::keeps_par(puzzle, &[mv]);
        puzzle.position().moves().filter(|&mv| mv != puzzle.solution()[0]).find(keeps_par)
    };
    let (entry, first) = course().iter().find_map(|entry| Some((entry, other_way(entry.puzzle())?))).unwrap();
    let mut device = Device::title();
    device.resize(1280.0, 3000.0);
    device.press_all(&["Practise", "Puzzles"]);
    device.push(&format!("puzzle/{}", entry.id()));
    await_board(&mut device, entry.puzzle());
    device.click_move(first);
    for made in 1..entry.puzzle().par() {
        device.push("hint hint");
        device.rest();
        assert_eq!((device.turns(), moves_made(&mut device)[0]), (made, first));
        let hint = device.board().suggestion.unwrap();
        device.click(&hint.replace('-', " "));
    }
    assert!(stored(&mut device).contains("misses:0,hinted:true,solved:true"));
}

#[test]
fn a_screen_reader_hears_an_undo_and_the_streak_but_a_past_day_claims_none() {
    let (mut device, puzzle) = (with_screen_reader(Device::title()), daily(days_ago(0)));
    device.press("Daily puzzle");
    await_board(&mut device, &puzzle);
    device.click_move(puzzle.solution()[0]);
    device.push("undo");
    assert_eq!(latest_news(&mut device), format!("Move taken back. {} moves left.", puzzle.par()));
    solve(&mut device, &puzzle);
    assert!(latest_news(&mut device).ends_with("There is no shorter way. Your streak is 1 day."));

    device.push(&format!("leave day/{}", days_ago(1)));
    solve(&mut device, &daily(days_ago(1)));
    assert!(!device.shows("streak") && !latest_news(&mut device).contains("streak"));
}

#[test]
fn the_whole_course_is_solved_by_clicking_and_stays_solved() {
    let mut device = Device::title();
    device.press_all(&["Practise", "Puzzles"]);
    device.push(&format!("puzzle/{}", course()[0].id()));
    for (index, exercise) in course().iter().enumerate() {
        if index % 12 == 0 {
            await_board(&mut device, exercise.puzzle());
            miss(&mut device, exercise.puzzle());
            device.push("again");
        }
        solve(&mut device, exercise.puzzle());
        if index + 1 < course().len() {
            device.push("next_puzzle");
        }
    }
    device.push("next_puzzle");
    await_board(&mut device, &daily(days_ago(0)));
    let mut device = device.restart();
    device.resize(1280.0, 3000.0);
    device.press_all(&["Daily puzzle", "Leave"]);
    assert_eq!(device.look().texts.iter().filter(|text| text.ends_with("12 of 12 solved")).count(), 6);
}

#[test]
fn the_last_unsolved_puzzle_leads_to_a_new_rush_or_the_paused_one() {
    let entry = |id| format!("\"{id}\": (misses: 0, hinted: false, solved: true, on_the_day: false),");
    let whole_course: String = course().iter().map(|exercise| entry(exercise.id())).collect();
    let week = solved(&[1, 2, 3, 4, 5, 6].map(|ago| (ago, true)));
    let mut device = with_record(&week.replace('{', &format!("{{{whole_course}")));
    device.press("Daily puzzle");
    solve(&mut device, &daily(days_ago(0)));
    device.push("rush");
    device.await_words("The clock starts when you move.");

    let paused = include_str!("../fixtures/v1/unfinished-rush.ron");
    std::fs::write(device.folder().path().join("data/unfinished-rush.ron"), paused).unwrap();
    let mut device = device.restart();
    device.press_all(&["Practise", "Puzzles", "Solved today"]);
    solve(&mut device, &daily(days_ago(0)));
    device.push("rush");
    device.await_words("1:05");
}

#[test]
fn version_1_opens_whole_and_a_backup_or_another_window_only_adds_to_it() {
    let mut device = with_record(FIXTURE);
    restore(&mut device, &backup_of(&[("puzzles", &solved(&[(1, true)]))]), "is restored");
    device.assert_shows(" day");
    let fixture: String = FIXTURE.split_whitespace().collect();
    let entries = fixture.split_once('{').unwrap().1.split_inclusive("),").take(3);
    let mut other = Device::open(device.folder(), &GameOptions::default());
    for (window, exercise) in [(&mut device, &course()[2]), (&mut other, &course()[3])] {
        window.press_all(&["Daily puzzle", "Leave"]);
        window.assert_shows("Halma · 1 of 12 solved");
        window.push(&format!("puzzle/{}", exercise.id()));
        solve(window, exercise.puzzle());
    }
    drop(other);
    let text = stored(&mut device);
    for entry in entries.chain([course()[2].id(), course()[3].id(), &days_ago(1).to_string()]) {
        assert!(text.contains(entry), "{entry} is not in {text}");
    }
}

#[test]
fn the_list_and_a_puzzle_fit() {
    let mut device =
        busy_table(&GameOptions::default(), &[("puzzles.ron", &solved(&[(1, true), (2, true), (5, false)]))]);
    let puzzle = daily(days_ago(0));
    device.press("Daily puzzle");
    await_board(&mut device, &puzzle);
    check_every_window(&mut device, &["Leave", "Hint"]);
    solve(&mut device, &puzzle);
    check_every_window(&mut device, &["Leave", "Share"]);
    device.press("Leave");
    check_every_window(&mut device, &["Back"]);
    device.push(&format!("puzzle/{}", course()[0].id()));
    check_every_window(&mut device, &["Leave", "Hint"]);
}
