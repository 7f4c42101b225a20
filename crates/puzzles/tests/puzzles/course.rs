//! The course: its file never changes, and each puzzle is what its aim says.

use std::collections::HashSet;

use halma_puzzles::{Aim, CoursePuzzle, Verdict, course, make_course};
use halma_rules::Position;

use crate::brute_force::{BruteForce, after, greedy_moves, hops, rows_gained};

const FILE: &str = include_str!("../../src/course.txt");

fn longest_chain(position: &Position) -> usize {
    position.moves().map(|mv| hops(position, mv)).max().unwrap()
}

#[test]
fn the_default_seed_makes_the_file_and_another_does_not() {
    assert_eq!(make_course(1).collect::<Vec<_>>(), FILE.lines().collect::<Vec<_>>());
    assert_ne!(make_course(2).next().as_deref(), FILE.lines().next());
}

/// Players' progress is stored by id, so a new puzzle needs a new one.
#[test]
fn each_id_keeps_its_puzzle() {
    let bytes = FILE.lines().take(72).flat_map(str::bytes);
    assert_eq!(bytes.fold(0_u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into())), 2_546_380_087);
}

#[test]
fn six_series_of_different_puzzles_grow_from_grade_1_to_5() {
    let ids: HashSet<_> = course().iter().map(CoursePuzzle::id).collect();
    let positions: HashSet<_> = course().iter().map(|it| it.puzzle().position().to_string()).collect();
    assert_eq!((course().len(), ids.len(), positions.len()), (72, 72, 72));
    let kind_and_size = |entry: &CoursePuzzle| match entry.puzzle().aim() {
        Aim::LongestChain { hops } => ("chain", hops),
        Aim::Ladder { hops } => ("ladder", hops),
        Aim::Home => ("home", entry.puzzle().par()),
    };
    for series in course().chunks(12) {
        let (variant, kind) = (series[0].puzzle().position().variant(), kind_and_size(&series[0]).0);
        for (place, entry) in (1..).zip(series) {
            assert_eq!(entry.id(), format!("{variant}-{kind}-{place}"));
            assert_eq!((entry.puzzle().position().variant(), kind_and_size(entry).0), (variant, kind));
        }
        assert_eq!((series[0].grade(), series[11].grade()), (1, 5));
        assert!(series.is_sorted_by_key(CoursePuzzle::grade) && series.is_sorted_by_key(kind_and_size));
    }
}

#[test]
fn one_move_is_the_longest_chain_and_only_that_solves() {
    for entry in course() {
        let (puzzle, position) = (entry.puzzle(), entry.puzzle().position());
        let Aim::LongestChain { hops } = puzzle.aim() else { continue };
        assert_eq!(longest_chain(position), hops, "{}", entry.id());
        let solving = position.moves().filter(|&mv| puzzle.verdict(&[mv]) == Verdict::PERFECT);
        assert_eq!(solving.collect::<Vec<_>>(), puzzle.solution(), "{}", entry.id());
    }
}

#[test]
fn a_ladder_is_not_there_yet_and_one_move_builds_it() {
    for entry in course() {
        let (puzzle, position) = (entry.puzzle(), entry.puzzle().position());
        let Aim::Ladder { hops: wanted } = puzzle.aim() else { continue };
        assert!(longest_chain(position) <= wanted / 2, "{}", entry.id());
        let builds = position.moves().filter(|&first| {
            let next = after(position, first);
            next.moves().any(|mv| hops(&next, mv) >= wanted && rows_gained(&next, mv) > 0)
        });
        assert_eq!(builds.collect::<Vec<_>>(), puzzle.solution()[..1], "{}", entry.id());
    }
}

#[test]
fn no_finish_is_shorter_than_par_and_greed_fails_from_grade_3() {
    for entry in course().iter().filter(|entry| entry.puzzle().aim() == Aim::Home) {
        let (position, rest) = (entry.puzzle().position(), entry.puzzle().par() - 1);
        let mut brute_force = BruteForce::default();
        assert!(!brute_force.can_finish(position, rest), "{}", entry.id());
        for mv in greedy_moves(position).into_iter().filter(|_| entry.grade() >= 3) {
            assert!(!brute_force.can_finish(&after(position, mv), rest), "{}", entry.id());
        }
    }
}
