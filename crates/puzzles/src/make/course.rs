//! The plan of the course.

use halma_rules::Variant;
use halma_rules::random::Random;

use super::chains::ChainRecipe;
use super::finish::FinishRecipe;
use super::grid::Grid;

const LENGTH: usize = 12;
const GRADES: [u8; LENGTH] = [1, 1, 1, 2, 2, 3, 3, 3, 4, 4, 5, 5];

/// The number of pieces and of hops in each puzzle of a series.
const CHAINS: [(u32, u32); LENGTH] =
    [(3, 2), (4, 3), (5, 3), (6, 4), (7, 4), (8, 4), (9, 5), (10, 5), (10, 6), (10, 7), (10, 8), (10, 9)];
const LADDERS: [(u32, u32); LENGTH] =
    [(3, 2), (4, 3), (5, 3), (6, 3), (6, 4), (7, 4), (8, 4), (9, 5), (10, 5), (10, 6), (10, 6), (10, 7)];
/// For each finish: its par, the pieces outside the target, and the hops of a chain in its solution.
const FINISHES: [(u32, u32, u32); LENGTH] = [
    (1, 1, 1),
    (2, 2, 1),
    (2, 1, 1),
    (3, 3, 2),
    (3, 2, 2),
    (4, 3, 2),
    (5, 4, 2),
    (5, 3, 3),
    (6, 4, 3),
    (7, 5, 3),
    (7, 4, 3),
    (8, 5, 4),
];

/// The lines of a course's file, each made when it is asked for.
pub fn make_course(seed: u64) -> impl Iterator<Item = String> {
    let mut seeds = Random::new(seed);
    let series = |variant| ["chain", "ladder", "home"].map(|kind| (variant, kind));
    let places = |(variant, kind)| (0..LENGTH).map(move |place| (variant, kind, place));
    let all = [Variant::Halma8, Variant::Star2].into_iter().flat_map(series).flat_map(places);
    all.map(move |(variant, kind, place)| line(variant, kind, place, &mut Random::new(seeds.word())))
}

fn line(variant: Variant, kind: &str, place: usize, random: &mut Random) -> String {
    let (grid, grade) = (&Grid::new(variant), GRADES[place]);
    let misleads = grade >= 3;
    let chain = |(pieces, hops)| ChainRecipe { pieces, hops, misleads };
    let puzzle = match kind {
        "chain" => chain(CHAINS[place]).longest(grid, random),
        "ladder" => chain(LADDERS[place]).ladder(grid, random),
        _ => {
            let (par, outside, hops) = FINISHES[place];
            let keys = if misleads { 1..=1 } else { 1..=3 };
            let finish = FinishRecipe { par, outside, hops, keys, greedy_fails: misleads };
            finish.compose(grid, random, &|_| true, 1 << 30).expect("such finishes are common")
        }
    };
    format!("{variant}-{kind}-{} {grade} {puzzle}", place + 1)
}
