//! The plain evaluation, by distance. It needs no training, so it holds in any position.

use super::field::{Field, slope};
use crate::bits::Bits;
use crate::grid::{Grid, MAX_CELLS, Ply};

/// The cost of one step near the target.
const STEP: i32 = 32;

/// With this few pieces outside the target, they head for its holes instead of its tip.
const DOCKING_PIECES: u32 = 3;

/// Each cell's distance from the target's tip. It grows faster far away, so that stragglers are fetched.
pub fn to_tip(grid: &Grid, seat: usize) -> Field {
    let tip = grid.tip(seat);
    let length = grid.cells_in(grid.homes[seat]).map(|cell| grid.span(cell, tip)).max().unwrap_or(1);
    let mut field = [0; MAX_CELLS];
    for cell in grid.cells_in(grid.all) {
        let span = grid.span(cell, tip);
        let outside = if grid.holds(grid.targets[seat], cell) { 0 } else { 3 * STEP / 2 };
        field[usize::from(cell)] = (span + span * span / (2 * length) + outside) as i16;
    }
    field
}

/// The field of [`to_tip`], plus for the last pieces the distance to a cell that still needs one.
pub fn to_finish(grid: &Grid, seat: usize, army: Bits, occupied: Bits) -> Field {
    let mut field = to_tip(grid, seat);
    let target = grid.targets[seat];
    let holes = target & !occupied;
    if (army & !target).count().min(holes.count()) > DOCKING_PIECES {
        return field;
    }
    // With no hole left, wait beside the pieces that have yet to leave.
    let wanted = if holes.is_empty() { target & !army } else { holes };
    for cell in grid.cells_in(grid.all & !target) {
        let nearest = grid.cells_in(wanted).map(|hole| grid.span(cell, hole)).min().unwrap_or(0);
        field[usize::from(cell)] += (3 * nearest / 2) as i16;
    }
    field
}

/// A price on moving backward, which a greedy player does far too readily on the learned evaluation alone.
pub fn reluctance(to_tip: &Field, ply: Ply) -> i32 {
    2 * slope(to_tip, ply).max(0)
}

/// The sum of a field over an army's cells.
pub fn total(grid: &Grid, field: &Field, army: Bits) -> i32 {
    grid.cells_in(army).map(|cell| i32::from(field[usize::from(cell)])).sum()
}
