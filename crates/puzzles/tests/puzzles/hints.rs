//! Hints go on from the player's own moves, and take back only those that no solution has.

use halma_puzzles::{Hint, Puzzle, Verdict, course, daily, hint};
use halma_rules::{Move, random::Random};

fn hint_after(line: &str, attempt: &str) -> Option<(usize, String)> {
    let puzzle: Puzzle = line.parse().unwrap();
    let board = puzzle.position().board();
    let moves: Vec<_> = attempt.split_whitespace().map(|text| board.parse_ends(text).unwrap()).collect();
    hint(&puzzle, &moves).map(|Hint { kept, next }| (kept, board.ends(next)))
}

#[test]
fn another_solution_is_followed_and_a_dead_end_is_left() {
    let ladder = "halma8 ladder=2 8/8/8/6A1/2AA4/8/8/8 A 1 g5-f5 c4-g6";
    assert_eq!(hint_after(ladder, "g5-f4"), Some((1, "c4-g4".into())));
    assert_eq!(hint_after(ladder, "g5-f4 c4-e4"), Some((1, "c4-g4".into())));
    assert_eq!(hint_after(ladder, "g5-h5"), Some((0, "g5-f5".into())));
    assert_eq!(hint_after(ladder, "a1-a2"), Some((0, "g5-f5".into())));
    assert_eq!(hint_after(ladder, "g5-f4 c4-g4"), None);
}

#[test]
fn after_any_first_move_the_hints_solve_the_puzzle() {
    let week = "2027-01-04".parse::<chrono::NaiveDate>().unwrap().iter_days().take(7).map(daily);
    let mut other_ways = 0;
    for puzzle in week.chain(course().iter().step_by(5).map(|entry| entry.puzzle().clone())) {
        // One wrong move would end a puzzle of one move, or spend its par.
        for first in puzzle.position().moves().filter(|_| puzzle.par() > 1) {
            let mut moves: Vec<Move> = vec![first];
            while let Some(Hint { kept, next }) = hint(&puzzle, &moves) {
                assert!(kept == moves.len() || moves == [first], "{puzzle}: a hint is never taken back");
                moves.truncate(kept);
                moves.push(next);
            }
            assert_eq!(puzzle.verdict(&moves), Verdict::PERFECT, "{puzzle}");
            other_ways += usize::from(moves[0] != puzzle.solution()[0]);
        }
    }
    assert!(other_ways > 0);
}

#[test]
fn past_par_the_hints_lead_home_and_take_nothing_back() {
    let random = &mut Random::new(1);
    for (day, wasted) in
        "2027-04-05".parse::<chrono::NaiveDate>().unwrap().iter_days().zip([0, 25, 3, 12, 1, 6])
    {
        let puzzle = daily(day);
        let (mut position, mut moves) = (puzzle.position().clone(), Vec::new());
        for _ in 0..puzzle.par() + wasted {
            moves.extend(random.pick(&position.moves().collect::<Vec<_>>()));
            position.play(moves[moves.len() - 1]).unwrap();
        }
        while let Some(Hint { kept, next }) = hint(&puzzle, &moves) {
            assert!(kept == moves.len() && kept < 80, "{puzzle}");
            moves.push(next);
        }
        assert_eq!(puzzle.verdict(&moves), Verdict::Solved { stars: 1 }, "{puzzle}");
    }
}
