//! The puzzles of a Rush.

use halma_rules::Variant;
use halma_rules::random::Random;

use super::finish::FinishRecipe;
use super::grid::{Grid, army_of};
use crate::{course::course, puzzle::Puzzle};

const fn plain(par: u32, outside: u32, hops: u32) -> FinishRecipe {
    FinishRecipe { par, outside, hops, keys: 1..=4, greedy_fails: false }
}

const fn tricky(par: u32, outside: u32, hops: u32) -> FinishRecipe {
    FinishRecipe { par, outside, hops, keys: 1..=2, greedy_fails: true }
}

/// How many puzzles each recipe makes, in order. No weekday has the same par and pieces outside as any of these, so
/// a Rush never shows a daily puzzle.
static STAGES: [(usize, FinishRecipe); 10] = [
    (2, plain(1, 1, 0)),
    (3, plain(1, 1, 1)),
    (4, plain(2, 2, 1)),
    (3, plain(2, 2, 2)),
    (3, plain(2, 1, 1)),
    (5, plain(3, 3, 2)),
    (5, plain(3, 2, 2)),
    (5, tricky(3, 2, 2)),
    (10, plain(4, 4, 3)),
    (10, tricky(4, 4, 2)),
];

/// The nodes that one puzzle may take. It only makes sure of an end.
const BUDGET: u32 = 1_500_000;

/// The 50 puzzles of a Rush, the easiest first. All are `Home` puzzles on one board, and none is in the course.
///
/// It may search for a few tenths of a second.
pub fn rush(seed: u64) -> Vec<Puzzle> {
    let random = &mut Random::new(seed);
    let grid = Grid::new(if random.chance(50) { Variant::Halma8 } else { Variant::Star2 });
    let mut seen: Vec<_> = course().iter().map(|entry| army_of(entry.puzzle().position())).collect();
    let recipes = STAGES.iter().flat_map(|(count, recipe)| std::iter::repeat_n(recipe, *count));
    let make = |recipe: &FinishRecipe| {
        let puzzle = recipe.compose(&grid, random, &|army| !seen.contains(&army), BUDGET)?;
        seen.push(army_of(puzzle.position()));
        Some(puzzle)
    };
    recipes.filter_map(make).collect()
}
