//! The puzzles of a Rush.

use std::{collections::BTreeSet, time::Instant};

use halma_puzzles::{Puzzle, Verdict, course, daily, keeps_par, rush};
use halma_rules::{Move, Seat};

fn after(puzzle: &Puzzle, moves: &[Move]) -> Vec<Move> {
    let mut position = puzzle.position().clone();
    moves.iter().for_each(|&mv| position.play(mv).unwrap());
    position.moves().collect()
}

/// The chance that moves at random solve the puzzle.
fn luck(puzzle: &Puzzle) -> f64 {
    let share = |made: usize| {
        let so_far = &puzzle.solution()[..made];
        let moves = after(puzzle, so_far);
        let right = moves.iter().filter(|&&mv| keeps_par(puzzle, &[so_far, &[mv]].concat())).count();
        right as f64 / moves.len() as f64
    };
    (0..puzzle.par()).map(share).product()
}

#[test]
fn every_puzzle_of_a_rush_can_be_solved_and_is_new() {
    let mut beginnings = BTreeSet::new();
    for run in (0..12).map(rush) {
        let mut seen: BTreeSet<_> =
            course().iter().map(|entry| entry.puzzle().position().to_string()).collect();
        assert_eq!(run.len(), 50);
        for puzzle in &run {
            assert_eq!(puzzle.verdict(puzzle.solution()), Verdict::PERFECT, "{puzzle}");
            assert!(seen.insert(puzzle.position().to_string()), "{puzzle}");
        }
        assert!(beginnings.insert(run[..5].iter().map(Puzzle::to_string).collect::<String>()));
    }
    assert_eq!(rush(3), rush(3), "a run is made again after a reload");
}

#[test]
fn a_rush_begins_with_single_moves_and_grows_harder() {
    for run in (0..4).map(rush) {
        assert!(run[..5].iter().all(|puzzle| puzzle.par() == 1) && run.is_sorted_by_key(Puzzle::par));
        let hardness =
            |some: &[Puzzle]| some.iter().map(|puzzle| -luck(puzzle).ln()).sum::<f64>() / some.len() as f64;
        let parts = [0..5, 5..15, 15..30, 30..50].map(|part| hardness(&run[part]));
        assert!(parts.is_sorted_by(|easier, harder| easier + 1.0 < *harder), "{parts:?}");
    }
}

#[test]
fn no_weekday_has_the_kind_of_puzzle_that_a_rush_has() {
    let kind = |puzzle: &Puzzle| {
        let (position, target) = (puzzle.position(), puzzle.position().board().target(Seat::A));
        (puzzle.par(), position.pieces(Seat::A).filter(|cell| !target.contains(cell)).count())
    };
    let kinds: BTreeSet<_> = rush(0).iter().map(kind).collect();
    let week = "2027-01-04".parse::<chrono::NaiveDate>().unwrap().iter_days().take(7);
    assert!(week.map(daily).all(|puzzle| !kinds.contains(&kind(&puzzle))));
}

#[test]
fn a_move_keeps_par_just_if_a_perfect_solution_begins_with_it() {
    for puzzle in rush(1).iter().filter(|puzzle| puzzle.par() == 2) {
        for first in after(puzzle, &[]) {
            let solves = |&second: &Move| puzzle.verdict(&[first, second]) == Verdict::PERFECT;
            assert_eq!(keeps_par(puzzle, &[first]), after(puzzle, &[first]).iter().any(solves), "{puzzle}");
        }
    }
}

#[test]
#[ignore = "it measures time"]
fn slowest_rush() {
    let timed = |seed| {
        let start = Instant::now();
        assert_eq!(rush(seed).len(), 50);
        start.elapsed()
    };
    let mut times: Vec<_> = (0..200).map(timed).collect();
    times.sort();
    println!("median {:?}, slowest {:?}", times[100], times[199]);
}
