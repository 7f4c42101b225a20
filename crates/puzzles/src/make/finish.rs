//! Composes "bring them home" puzzles, by playing backwards from a full target.

use std::ops::RangeInclusive;

use halma_rules::Move;
use halma_rules::random::Random;

use super::greed::Greed;
use super::grid::{Cells, Grid, after, bit};
use super::search::Search;
use crate::puzzle::{Aim, Puzzle};

/// What a "bring them home" puzzle must be like.
pub struct FinishRecipe {
    pub par: u32,
    /// The pieces that start outside the target.
    pub outside: u32,
    /// The solution has a chain at least this long.
    pub hops: u32,
    /// How many first moves keep par within reach.
    pub keys: RangeInclusive<usize>,
    /// Whether every greedy first move must put par out of reach.
    pub greedy_fails: bool,
}

/// A move backwards takes about as long as this many nodes of the search.
const NODES_A_MOVE: u32 = 10;
/// The moves drawn in one position before the walk starts again.
const TRIES: u32 = 6;
/// A walk whose later moves can be played in many orders seldom becomes a puzzle.
const KEYS_LATER: RangeInclusive<usize> = 1..=2;

impl FinishRecipe {
    /// Makes a puzzle of the first army that is `wanted` and fits the recipe. It is `None` once `budget`
    /// nodes are spent.
    pub fn compose(
        &self,
        grid: &Grid,
        random: &mut Random,
        wanted: &dyn Fn(Cells) -> bool,
        budget: u32,
    ) -> Option<Puzzle> {
        let (greed, mut hasty, mut exact) = (Greed::new(grid), Search::hasty(grid), Search::exact(grid));
        let (mut walk, mut tries, mut drawn) = (Walk::new(grid), 0, 0);
        while drawn * NODES_A_MOVE + hasty.nodes + exact.nodes < budget {
            if tries == TRIES {
                (walk, tries) = (Walk::new(grid), 0);
            }
            (tries, drawn) = (tries + 1, drawn + 1);
            let Some(longer) = self.take_back(&walk, grid, random) else { continue };
            if longer.moves.len() < self.par as usize {
                if longer.is_tight(grid, &mut hasty, &[], &KEYS_LATER) {
                    (walk, tries) = (longer, 0);
                }
            } else if longer.hops >= self.hops && wanted(longer.army) {
                let greedy = if self.greedy_fails { greed.favourites(longer.army) } else { Vec::new() };
                let passes = |search| longer.is_tight(grid, search, &greedy, &self.keys);
                if [&mut hasty, &mut exact].into_iter().all(passes) {
                    return Some(grid.puzzle(longer.army, Aim::Home, longer.moves));
                }
            }
        }
        None
    }

    /// Draws a move to put before a walk: one that loses no ground and starts in the lane.
    fn take_back(&self, walk: &Walk, grid: &Grid, random: &mut Random) -> Option<Walk> {
        let exits_left = self.outside - (walk.army & !grid.target).count_ones();
        let is_exit = walk.moves.is_empty() || random.below(self.par - walk.moves.len() as u32) < exits_left;
        let is_inside = |cell| grid.target & bit(cell) != 0;
        let (mut total, mut choice) = (0, None);
        for (back, hops) in grid.moves(walk.army) {
            let Ok(rows) = u32::try_from(-grid.gain(back)) else { continue };
            let exits = i32::from(is_inside(back.from)) - i32::from(is_inside(back.to));
            if exits == i32::from(is_exit) && grid.lane & bit(back.to) != 0 {
                // Good players bring pieces in by long chains, and seldom move sideways.
                let weight = 1 + rows * if is_exit { 1 + hops } else { 1 };
                total += weight;
                if random.below(total) < weight {
                    choice = Some((back, hops));
                }
            }
        }
        let (back, hops) = choice?;
        let moves = [&[Move { from: back.to, to: back.from }], &walk.moves[..]].concat();
        Some(Walk { army: after(walk.army, back), moves, hops: hops.max(walk.hops) })
    }
}

/// An army, and moves that bring it home.
struct Walk {
    army: Cells,
    moves: Vec<Move>,
    /// The hops of the longest chain among the moves.
    hops: u32,
}

impl Walk {
    fn new(grid: &Grid) -> Walk {
        Walk { army: grid.target, moves: Vec::new(), hops: 0 }
    }

    /// Whether the search finds no shorter finish, and finds one as short after so many first moves,
    /// none of them `greedy`.
    fn is_tight(
        &self,
        grid: &Grid,
        search: &mut Search,
        greedy: &[Move],
        keys: &RangeInclusive<usize>,
    ) -> bool {
        let (first, rest) = (self.moves[0], self.moves.len() as u32 - 1);
        if greedy.contains(&first) || search.can_finish(self.army, rest) {
            return false;
        }
        let (moves, mut found) = (grid.moves(self.army), 0);
        // The walk's own moves are the likeliest keys, and to find a key is much quicker than to rule one out.
        for is_own in [true, false] {
            for &(mv, _) in moves.iter().filter(|(mv, _)| self.moves.contains(mv) == is_own) {
                if mv == first || search.can_finish(after(self.army, mv), rest) {
                    found += 1;
                    if found > *keys.end() || greedy.contains(&mv) {
                        return false;
                    }
                }
            }
        }
        keys.contains(&found)
    }
}
