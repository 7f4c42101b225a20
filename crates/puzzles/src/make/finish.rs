//! Composes "bring them home" puzzles: plays backwards from a full target, then tests the position.

use halma_rules::Move;

use super::greed::Greed;
use super::grid::{Cells, Grid, after, bit};
use super::random::Random;
use super::search::Search;
use crate::puzzle::{Aim, Puzzle};

/// What a puzzle must be like.
#[derive(Clone, Copy)]
pub struct Finish {
    pub par: u32,
    /// The pieces that start outside the target.
    pub outside: u32,
    /// The solution has a chain at least this long.
    pub hops: u32,
    /// At most this many first moves keep par within reach.
    pub keys: usize,
    pub greedy_fails: bool,
}

/// Playing backwards takes about as long as this many nodes of the search.
const NODES_A_WALK: u32 = 100;

impl Finish {
    /// The first position that passes, unless `budget` nodes are spent before it is drawn.
    pub fn compose(self, grid: &Grid, random: &mut Random, budget: u32) -> Option<Puzzle> {
        let (greed, mut search) = (Greed::new(grid), Search::new(grid));
        while search.nodes < budget {
            search.nodes += NODES_A_WALK;
            let Some((army, solution)) = self.walk_back(grid, random) else { continue };
            let moves = grid.moves(army);
            let greedy = if self.greedy_fails { greed.favourites(army, &moves) } else { Vec::new() };
            if greedy.contains(&solution[0]) || search.can_finish(army, self.par - 1) {
                continue;
            }
            let mut is_key = |mv: Move| search.can_finish(after(army, mv), self.par - 1);
            if !greedy.into_iter().any(&mut is_key)
                && moves.iter().filter(|&&(mv, _)| is_key(mv)).nth(self.keys).is_none()
            {
                return Some(grid.puzzle(army, Aim::Home, solution));
            }
        }
        None
    }

    /// An army, and par moves that bring it home without losing ground or leaving the lane.
    fn walk_back(self, grid: &Grid, random: &mut Random) -> Option<(Cells, Vec<Move>)> {
        let (mut army, mut solution, mut longest) = (grid.target, Vec::new(), 0);
        let is_inside = |cell| grid.target & bit(cell) != 0;
        let mut exits = self.outside;
        for left in (1..=self.par).rev() {
            let is_exit = left == self.par || random.below(left) < exits;
            exits -= u32::from(is_exit);
            let (mut total, mut choice) = (0, None);
            for (back, hops) in grid.moves(army) {
                let Ok(rows) = u32::try_from(-grid.gain(back)) else { continue };
                let leaves = is_inside(back.from) && !is_inside(back.to);
                if leaves == is_exit && grid.lane & bit(back.to) != 0 {
                    // Good players bring pieces in by long chains, and seldom move sideways.
                    let weight = 1 + rows + if is_exit { 4 * hops * hops * rows } else { 0 };
                    total += weight;
                    if random.below(total) < weight {
                        choice = Some((back, hops));
                    }
                }
            }
            let (back, hops) = choice?;
            army = after(army, back);
            solution.insert(0, Move { from: back.to, to: back.from });
            longest = longest.max(hops);
        }
        (longest >= self.hops && (army & !grid.target).count_ones() == self.outside)
            .then_some((army, solution))
    }
}
