//! Composes "longest chain" and "ladder" puzzles, by shifting one piece at a time until nothing is amiss.

use halma_rules::random::Random;
use halma_rules::{Board, Move};

use super::grid::{Cells, Grid, after, bit, indices};
use crate::puzzle::{Aim, Puzzle};

/// What a "longest chain" or "ladder" puzzle must be like.
#[derive(Clone, Copy)]
pub struct ChainRecipe {
    pub pieces: u32,
    pub hops: u32,
    /// Whether the puzzle has a false trail.
    pub misleads: bool,
}

/// How far an army is from being a puzzle, and the solution once that is 0.
type Assessment = (u32, Vec<Move>);

/// After this many shifts, a fresh army is more promising.
const PATIENCE: u32 = 2000;

impl ChainRecipe {
    /// Composes a puzzle in which exactly one move is as long as `hops`. On a false trail, another piece
    /// comes within two hops of it and gains more ground. Only a long chain may end sideways or backwards.
    pub fn longest(self, grid: &Grid, random: &mut Random) -> Puzzle {
        let (army, solution) = self.climb(grid, random, &|army| {
            let moves = grid.moves(army);
            let &(best, hops) = moves.iter().max_by_key(|(_, hops)| hops)?;
            let rivals = moves.iter().filter(|other| other.1 == hops).count() - 1;
            let is_false_trail = |&(mv, length): &(Move, u32)| {
                mv.from != best.from && length + 2 >= hops && grid.gain(mv) > grid.gain(best)
            };
            let flaws = [
                rivals > 0,
                self.misleads && !moves.iter().any(is_false_trail),
                self.hops <= 5 && grid.gain(best) < 2,
            ];
            Some((3 * hops.abs_diff(self.hops) + count(&flaws), vec![best]))
        });
        grid.puzzle(army, Aim::LongestChain { hops: self.hops as usize }, solution)
    }

    /// Composes a puzzle in which no chain is more than half of `hops` long, and exactly one move prepares a
    /// forward chain of `hops`.
    /// On a false trail, three others prepare one that is a hop short. Without one, the move goes forward too.
    pub fn ladder(self, grid: &Grid, random: &mut Random) -> Puzzle {
        let (army, solution) = self.climb(grid, random, &|army| {
            let moves = grid.moves(army);
            let too_long = moves.iter().map(|&(_, hops)| hops).max()?.saturating_sub(self.hops / 2);
            let follow_up = |&(first, _): &(Move, u32)| {
                let forward = grid.moves(after(army, first)).into_iter().filter(|&(mv, _)| grid.gain(mv) > 0);
                forward
                    .map(|(mv, hops)| (hops, [first, mv]))
                    .max_by_key(|&(hops, [_, mv])| (hops, grid.gain(mv)))
            };
            let plans: Vec<_> = moves.iter().filter_map(follow_up).collect();
            let &(hops, [first, chain]) = plans.iter().max_by_key(|(hops, _)| hops)?;
            let ways = |hops| plans.iter().filter(|plan| plan.0 == hops).count();
            let flaws = [
                ways(hops) > 1,
                self.misleads && ways(self.hops - 1) < 3,
                !self.misleads && grid.gain(first) <= 0,
                // The chain must be plainly forward, and the ladder built for it by another piece.
                grid.gain(chain) < self.hops as i32,
                first.to == chain.from,
                grid.target & bit(chain.from) != 0,
            ];
            Some((3 * hops.abs_diff(self.hops) + 2 * too_long + count(&flaws), vec![first, chain]))
        });
        grid.puzzle(army, Aim::Ladder { hops: self.hops as usize }, solution)
    }

    /// Shifts the pieces of a random army until `assess` finds no flaw, and returns it with its solution.
    fn climb(
        self,
        grid: &Grid,
        random: &mut Random,
        assess: &dyn Fn(Cells) -> Option<Assessment>,
    ) -> (Cells, Vec<Move>) {
        loop {
            let mut army = (0..self.pieces).fold(0, |army, _| army | pick(grid.lane & !army, random));
            let mut least = u32::MAX;
            for _ in 0..PATIENCE {
                let shifted = army ^ pick(army, random) ^ pick(grid.lane & !army, random);
                let Some((flaws, solution)) = assess(shifted) else { continue };
                let flaws = flaws + strays(grid, shifted);
                if flaws == 0 {
                    return (shifted, solution);
                } else if flaws <= least {
                    (army, least) = (shifted, flaws);
                }
            }
        }
    }
}

fn count(flaws: &[bool]) -> u32 {
    flaws.iter().map(|&flaw| u32::from(flaw)).sum()
}

/// The pieces that are more than two steps from every other, as in a game they seldom are.
fn strays(grid: &Grid, army: Cells) -> u32 {
    let distance =
        |from: usize, to: usize| Board::of(grid.variant).distance(grid.cells[from], grid.cells[to]);
    indices(army).filter(|&from| indices(army).all(|to| to == from || distance(from, to) > 2)).count() as u32
}

fn pick(cells: Cells, random: &mut Random) -> Cells {
    indices(cells).nth(random.below(cells.count_ones()) as usize).map_or(0, |index| 1 << index)
}
