//! Judging attempts, and reading and writing a puzzle as a line.

use halma_puzzles::Verdict::{self, Missed, Open, Solved};
use halma_puzzles::{Puzzle, course};

const PERFECT: Verdict = Verdict::PERFECT;
const HOME: &str = "halma8 home 4A1AA/5AA1/6AA/5A1A/5A2/8/8/8 A 1 f4-f8 f5-h7";
const CHAIN: &str = "halma8 chain=2 8/8/8/8/4A3/8/2A1A3/3A4 A 1 d1-d5";
const LADDER: &str = "halma8 ladder=2 8/8/8/6A1/2AA4/8/8/8 A 1 g5-f5 c4-g6";

fn assert_verdicts(line: &str, attempts: &[(&str, Verdict)]) {
    let puzzle: Puzzle = line.parse().unwrap();
    let board = puzzle.position().board();
    for &(attempt, verdict) in attempts {
        let moves: Vec<_> = attempt.split_whitespace().map(|text| board.parse_ends(text).unwrap()).collect();
        assert_eq!(puzzle.verdict(&moves), verdict, "{attempt}");
    }
}

#[test]
fn a_finish_is_open_past_par_and_then_earns_fewer_stars() {
    assert_verdicts(HOME, &[("", Open), ("f4-f8", Open), ("f4-e3", Open), ("f4-f8 f5-h7", PERFECT)]);
    assert_verdicts(HOME, &[("f4-f8 f5-g5", Open), ("f4-f8 f5-f7", Missed), ("a1-a2", Missed)]);
    let (two_over, three_over) = ("f4-f8 f5-g5 g5-f5 f5-h7", "f4-f8 f5-g5 g5-g4 g4-f5 f5-h7");
    assert_verdicts(HOME, &[(two_over, Solved { stars: 2 }), (three_over, Solved { stars: 1 })]);
}

#[test]
fn each_hop_that_a_chain_lacks_costs_a_star() {
    let chain = "halma8 chain=4 8/8/8/6A1/AA1A1A2/8/8/8 A 1 a4-g6";
    let [two, one] = [2, 1].map(|stars| Solved { stars });
    assert_verdicts(chain, &[("a4-g6", PERFECT), ("a4-g4", two), ("a4-e4", one), ("a4-c4", Missed)]);
    let ladder = "halma8 ladder=3 8/8/7A/3A4/3A2A1/8/8/8 A 1 d4-e4 d5-h7";
    assert_verdicts(ladder, &[("d4-e4 d5-h5", two), ("d4-e4 d5-f3", Missed)]);
}

#[test]
fn any_chain_that_is_long_enough_solves() {
    assert_verdicts(CHAIN, &[("", Open), ("d1-d5", PERFECT), ("d1-f3", Missed), ("e4-e5", Missed)]);
    let two_ways = "halma8 chain=2 8/8/8/8/4A1A1/8/4A3/3A4 A 1 d1-d5";
    assert_verdicts(two_ways, &[("d1-h5", PERFECT)]);
}

#[test]
fn a_step_is_no_hop() {
    assert_verdicts("halma8 chain=1 8/8/8/3AA3/8/8/8/8 A 1 d5-f5", &[("e5-c5", PERFECT), ("e5-f6", Missed)]);
}

#[test]
fn a_ladder_takes_any_move_and_then_a_long_forward_chain() {
    assert_verdicts(LADDER, &[("g5-f5", Open), ("g5-f5 c4-g6", PERFECT), ("g5-f4 c4-g4", PERFECT)]);
    assert_verdicts(LADDER, &[("c4-e4", Open), ("g5-f5 c4-e4", Missed), ("g5-h5 c4-g6", Missed)]);
    let both_ways = "halma8 ladder=2 8/8/6A1/5A2/3A4/2A5/8/8 A 1 g6-h6 c3-g5";
    assert_verdicts(both_ways, &[("c3-g5", Open), ("g6-h6 c3-g5", PERFECT), ("c3-g5 g5-c3", Missed)]);
}

#[test]
fn a_puzzle_survives_as_text() {
    assert_eq!(HOME.parse::<Puzzle>().unwrap().to_string(), HOME);
    for puzzle in course().iter().map(|entry| entry.puzzle()) {
        assert_eq!(puzzle.to_string().parse().as_ref(), Ok(puzzle));
    }
}

#[test]
fn a_damaged_line_is_refused() {
    let damage = [
        ("halma8", "star2"),
        ("home", "away"),
        ("home", "chain=1"),
        (" f5-h7", ""),
        ("h7", "h9"),
        ("4A1", "4B1"),
    ];
    for (sound, damaged) in damage {
        assert!(HOME.replace(sound, damaged).parse::<Puzzle>().is_err(), "{damaged}");
    }
    assert!("".parse::<Puzzle>().is_err() && CHAIN.replace("=2", "=3").parse::<Puzzle>().is_err());
}
