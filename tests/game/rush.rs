//! Rush: its clock, its score, and what interrupts it.

use std::{fs, time::Duration};

use bevy::{input::keyboard::Key, time::TimeUpdateStrategy};
use halma::{GameOptions, inspect::choose_seeds};
use halma_puzzles::{Puzzle, keeps_par, rush};
use halma_rules::random::Random;

use crate::{
    access::{latest_news, with_screen_reader},
    backup::{backup_of, restore},
    device::Device,
    layout::check_every_window,
    puzzles::await_board,
    samples::folder_with,
    studies::key,
};

const BEST: &str = include_str!("../fixtures/v1/rush.ron");
const INTERRUPTED: &str = include_str!("../fixtures/v1/unfinished-rush.ron");

/// Makes each frame take so long.
fn set_frame(device: &mut Device, millis: u64) {
    device.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(millis)));
}

fn pass(device: &mut Device, frames: usize, millis: u64) {
    set_frame(device, millis);
    device.frames(frames);
    set_frame(device, 50);
}

fn seconds_left(device: &mut Device) -> u32 {
    let read = |text: &String| {
        let (minutes, seconds) = text.split_once(':')?;
        Some(60 * minutes.parse::<u32>().ok()? + seconds.parse::<u32>().ok()?)
    };
    device.look().texts.iter().find_map(read).expect("a clock")
}

fn start(device: &mut Device, control: &str, seed: u64) -> Vec<Puzzle> {
    choose_seeds(seed);
    device.push(control);
    let puzzles = rush(u64::from(Random::new(seed).word() as u32));
    await_board(device, &puzzles[0]);
    puzzles
}

fn at_puzzles(files: &[(&str, &str)]) -> Device {
    let mut device = Device::open(folder_with(files), &GameOptions::default());
    device.press_all(&["Practise", "Puzzles"]);
    device
}

fn solve(device: &mut Device, puzzle: &Puzzle) {
    await_board(device, puzzle);
    device.assert_marbles_match_game();
    puzzle.solution().iter().for_each(|&mv| device.click_move(mv));
    device.rest();
}

fn stored_best(device: &mut Device) -> String {
    device.rest();
    fs::read_to_string(device.folder().path().join("data/rush.ron")).unwrap()
}

#[test]
fn a_rush_starts_with_the_first_move_charges_for_a_wrong_one_and_ends_with_the_score() {
    let mut device = with_screen_reader(at_puzzles(&[]));
    let puzzles = start(&mut device, "rush_start", 1);
    pass(&mut device, 5, 2000);
    assert_eq!(seconds_left(&mut device), 180);
    assert!(device.find("hint").is_none());
    puzzles[..2].iter().for_each(|puzzle| solve(&mut device, puzzle));
    assert!(latest_news(&mut device).starts_with("Score: 2. Bring all your "));

    let before = seconds_left(&mut device);
    device.click_move(puzzles[2].position().moves().find(|&mv| !keeps_par(&puzzles[2], &[mv])).unwrap());
    assert!((10..=11).contains(&(before - seconds_left(&mut device))));
    await_board(&mut device, &puzzles[3]);
    device.assert_shows("That move was wrong, and cost 10 seconds.");

    pass(&mut device, 90, 2000);
    device.assert_shows("A new best!");
    assert!(!device.board().person_to_move);
    assert_eq!(stored_best(&mut device), BEST);

    let next = start(&mut device, "again", 2);
    assert_ne!(next, puzzles);
    device.assert_shows("Best: 2");
    solve(&mut device, &next[0]);
    pass(&mut device, 90, 2000);
    device.assert_shows("Time is up");
    assert_eq!(stored_best(&mut device), BEST);
}

#[test]
fn the_game_sleeps_between_the_seconds_and_a_tick_leaves_the_chosen_piece_chosen() {
    let mut device = at_puzzles(&[]);
    let puzzles = start(&mut device, "rush_start", 1);
    solve(&mut device, &puzzles[0]);
    let piece = puzzles[1].position().board().name(puzzles[1].solution()[0].from);
    device.click(piece);
    device.frames(20);
    let before = seconds_left(&mut device);
    pass(&mut device, 3, 1000);
    assert_eq!((seconds_left(&mut device), device.board().chosen), (before - 3, Some(piece.into())));
    device.click(piece);
    device.rest();
}

#[test]
fn every_interruption_stops_the_clock_and_hides_the_puzzle() {
    let mut device = at_puzzles(&[]);
    let puzzles = start(&mut device, "rush_start", 3);
    solve(&mut device, &puzzles[0]);
    let interruptions: [fn(&mut Device); 4] = [
        Device::look_away,
        |device| pass(device, 1, 600_000),
        |device| (0..2).for_each(|_| device.keys(&[Key::Escape])),
        |device| device.push("leave continue_game"),
    ];
    for interrupt in interruptions {
        let (before, pieces) = (seconds_left(&mut device), device.board().resting);
        interrupt(&mut device);
        device.await_words("Paused");
        pass(&mut device, 10, 2000);
        device.rest();
        assert!(before - seconds_left(&mut device) <= 1 && !device.board().person_to_move);
        assert_ne!(device.board().resting, pieces);
        device.push("continue_game");
        await_board(&mut device, &puzzles[1]);
        device.assert_marbles_match_game();
    }
}

#[test]
fn a_stored_run_goes_on_with_its_time_and_its_moves_and_every_stage_fits() {
    let mut device = at_puzzles(&[("rush.ron", BEST), ("unfinished-rush.ron", INTERRUPTED)]);
    let puzzle = &rush(7)[6];
    device.push("continue_game");
    await_board(&mut device, puzzle);
    assert_eq!(seconds_left(&mut device), 65);
    check_every_window(&mut device, &["Again", "Continue"]);
    device.push("continue_game");
    device.rest();
    device.click_move(puzzle.solution()[0]);
    pass(&mut device, 10, 1000);
    let left = seconds_left(&mut device);

    let mut device = device.restart();
    device.press_all(&["Practise", "Puzzles"]);
    device.push("continue_game");
    device.await_words("Paused");
    assert_eq!((seconds_left(&mut device), device.turns()), (left, 1));
    device.push("continue_game");
    device.rest();
    device.click_move(puzzle.solution()[1]);
    pass(&mut device, 40, 2000);
    device.assert_shows("A new best!");
    device.rest();
    check_every_window(&mut device, &["Leave", "Again"]);
    device.push("leave");
    device.assert_shows("Best: 3");
    assert!(device.find("continue_game").is_none());
    start(&mut device, "rush_start", 1);
    check_every_window(&mut device, &["Leave", "Menu"]);
}

#[test]
fn a_screen_reader_gets_the_pieces_only_while_the_clock_runs() {
    let mut device = with_screen_reader(at_puzzles(&[("unfinished-rush.ron", INTERRUPTED)]));
    let puzzle = &rush(7)[6];
    let piece = puzzle.position().board().name(puzzle.solution()[0].from);
    let told = [(); 2].map(|()| {
        device.push("continue_game");
        await_board(&mut device, puzzle);
        key(&mut device, "b");
        latest_news(&mut device).contains(piece)
    });
    assert_eq!(told, [false, true]);
}

#[test]
fn a_backup_or_another_window_only_raises_the_best_score() {
    let mut device = Device::open(folder_with(&[("rush.ron", BEST)]), &GameOptions::default());
    let mut other = Device::open(device.folder(), &GameOptions::default());
    for score in ["9", "5"] {
        restore(&mut device, &backup_of(&[("rush", &BEST.replace('2', score))]), "is restored");
    }
    other.press_all(&["Practise", "Puzzles"]);
    start(&mut other, "rush_start", 1)[..3].iter().for_each(|puzzle| solve(&mut other, puzzle));
    assert_eq!(stored_best(&mut other), BEST.replace('2', "9"));
    device.press_all(&["Practise", "Puzzles"]);
    device.assert_shows("Best: 9");
}
