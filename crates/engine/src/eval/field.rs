//! Costs: their unit, and a cost for each cell.

use halma_rules::random::Random;

use crate::grid::{MAX_CELLS, Ply};

/// The cost of one move in the learned evaluation.
pub const MOVE: i32 = 128;

/// An amount of the learned evaluation in hundredths of a move.
pub fn hundredths(cost: i32) -> i32 {
    cost * 100 / MOVE
}

/// What a piece would cost on each cell.
pub type Field = [i16; MAX_CELLS];

/// What a move changes in a field whose cells do not depend on each other.
pub fn slope(field: &Field, ply: Ply) -> i32 {
    i32::from(field[usize::from(ply.to)]) - i32::from(field[usize::from(ply.from)])
}

/// Adds up to `most` to each cell, so that the seed chooses among moves that are nearly equal.
pub fn roughen(field: &mut Field, most: u32, random: &mut Random) {
    for cost in field {
        *cost += random.below(most + 1) as i16;
    }
}
