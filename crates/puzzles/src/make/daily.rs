//! The puzzle of a day.

use chrono::{Datelike, NaiveDate};
use halma_rules::Variant;

use super::finish::Finish;
use super::grid::Grid;
use super::random::Random;
use crate::puzzle::Puzzle;

const fn weekday(par: u32, outside: u32, hops: u32) -> Finish {
    Finish { par, outside, hops, keys: 2, greedy_fails: true }
}

/// From Monday.
const WEEK: [Finish; 7] = [
    weekday(4, 3, 2),
    weekday(5, 4, 2),
    weekday(5, 3, 2),
    weekday(6, 4, 3),
    weekday(7, 5, 3),
    weekday(7, 5, 3),
    weekday(7, 5, 3),
];

/// The nodes after which no further position is drawn.
const BUDGET: u32 = 20_000_000;

/// The puzzle of a day, which is the same on every machine and in every release. The boards take turns.
///
/// It may search for a few tenths of a second.
pub fn daily(day: NaiveDate) -> Puzzle {
    let number = day.num_days_from_ce();
    let grid = Grid::new(if number % 2 == 0 { Variant::Halma8 } else { Variant::Star2 });
    let finish = WEEK[day.weekday().num_days_from_monday() as usize];
    finish.compose(&grid, &mut Random(Random(number as u64).next()), BUDGET).unwrap()
}
