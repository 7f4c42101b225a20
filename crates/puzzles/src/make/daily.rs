//! The puzzle of a day.

use std::ops::RangeInclusive;

use chrono::{Datelike, NaiveDate};
use halma_rules::Variant;
use halma_rules::random::Random;

use super::finish::FinishRecipe;
use super::grid::{Cells, Grid, hash};
use crate::puzzle::Puzzle;

const fn weekday(par: u32, outside: u32, hops: u32, keys: RangeInclusive<usize>) -> FinishRecipe {
    FinishRecipe { par, outside, hops, keys, greedy_fails: true }
}

/// The recipe for each day of the week, from Monday on.
static WEEK: [FinishRecipe; 7] = [
    weekday(4, 3, 2, 1..=2),
    weekday(5, 4, 2, 1..=2),
    weekday(5, 3, 2, 1..=2),
    weekday(6, 4, 3, 1..=2),
    weekday(7, 5, 3, 2..=2),
    weekday(7, 5, 3, 1..=1),
    weekday(8, 6, 3, 1..=2),
];

/// After this many days, the weekday and the board are the same again.
const FORTNIGHT: i32 = 14;
/// Short puzzles are so few that chance would repeat them. So they are dealt into this many lots, which
/// the fortnights use in turn.
const LOTS: i32 = 27;
/// The nodes that a day's search may take. The limit only makes sure of an end, and is several times what a
/// slow day takes.
const BUDGET: u32 = 1_500_000;

/// The puzzle of a day, which is the same on every machine and in every release. The boards take turns.
///
/// It may search for a few tenths of a second.
pub fn daily(day: NaiveDate) -> Puzzle {
    // Day 0 is Monday, 0001-01-01.
    within(BUDGET, day.num_days_from_ce() - 1)
}

fn within(budget: u32, day: i32) -> Puzzle {
    let reserve = || compose(BUDGET, day.rem_euclid(FORTNIGHT));
    compose(budget, day).or_else(reserve).expect("the first fortnight is tested")
}

fn compose(budget: u32, day: i32) -> Option<Puzzle> {
    let grid = Grid::new(if day % 2 == 0 { Variant::Halma8 } else { Variant::Star2 });
    let finish = &WEEK[day.rem_euclid(7) as usize];
    let lot = day.div_euclid(FORTNIGHT).rem_euclid(LOTS) as u64;
    let wanted = |army: Cells| finish.par > 5 || Random::new(hash(army)).word() % LOTS as u64 == lot;
    finish.compose(&grid, &mut Random::new(Random::new(day as u64).word()), &wanted, budget)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_that_runs_out_of_nodes_gets_a_puzzle_of_its_own_weekday_and_board() {
        for day in -7..7 {
            let (usual, reserve) = (within(BUDGET, 100 * FORTNIGHT + day), within(0, 100 * FORTNIGHT + day));
            assert_ne!(reserve, usual);
            assert_eq!(reserve.par(), usual.par());
            assert_eq!(reserve.position().variant(), usual.position().variant());
        }
    }
}
