//! When a search counts a seat as having finished.

use crate::bits::Bits;
use crate::grid::{Grid, Ply};

/// A seat's condition for finishing. A full target counts even with a few other pieces in it, whatever the
/// rules say.
/// Staying at home therefore never looks like a defence, and the computer never blocks.
#[derive(Clone, Copy, Debug)]
pub struct Goal {
    target: Bits,
    /// How many of the pieces in the full target must be the seat's own.
    quorum: u32,
}

impl Goal {
    pub fn new(grid: &Grid, seat: usize, round: u32) -> Goal {
        let anti_block = grid.ruleset.anti_block_round().is_some_and(|first| round >= first);
        Goal { target: grid.targets[seat], quorum: if anti_block { 1 } else { grid.army_size - 2 } }
    }

    pub fn is_met(&self, army: Bits, occupied: Bits) -> bool {
        (self.target & !occupied).is_empty() && (self.target & army).count() >= self.quorum
    }

    /// A move among `plies` that meets the goal.
    #[inline]
    pub fn finisher(&self, grid: &Grid, army: Bits, occupied: Bits, plies: &[Ply]) -> Option<Ply> {
        let holes = self.target & !occupied;
        if !holes.may_be_single() {
            return None;
        }
        let finishes = |&ply: &Ply| self.is_met(grid.after(army, ply), grid.after(occupied, ply));
        plies.iter().copied().filter(|ply| grid.holds(holes, ply.to)).find(finishes)
    }
}
