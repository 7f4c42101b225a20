//! The evaluation for an army alone on the board: ground gained, and a bonus for ladders.
//!
//! The learned weights count on other pieces to hop over, and cross an empty board some moves slower.

use halma_rules::Lattice;

use super::field::Field;
use super::pairs::PairTable;
use crate::grid::{Grid, MAX_CELLS};

/// The cost of each row of the star, or diagonal of squares, that is still to cross.
const ROW: i32 = 32;

/// The costs of seat A's single pieces, and of its pairs.
pub fn tables(grid: &Grid) -> (Field, PairTable) {
    let lattice = grid.variant.lattice();
    let ahead = |(x, y): (i32, i32)| match lattice {
        Lattice::Hex => -y,
        Lattice::Square => x + y,
    };
    let mut single = [0; MAX_CELLS];
    for cell in grid.cells_in(grid.all) {
        let (x, y) = grid.point(cell);
        // The star's ladders run down the middle. A square camp does not end with a diagonal.
        let astray = match lattice {
            Lattice::Hex => 4 * (2 * x + y).abs(),
            Lattice::Square => 8 * i32::from(!grid.holds(grid.targets[0], cell)),
        };
        single[usize::from(cell)] = (astray - ROW * ahead((x, y))) as i16;
    }
    let rung = match lattice {
        Lattice::Hex => 10,
        Lattice::Square => 4,
    };
    let as_rungs = |first: usize, second: usize| {
        let ((x, y), (u, v)) = (grid.point(first as u8), grid.point(second as u8));
        let offsets = [(x - u, y - v), (u - x, v - y)];
        let is_hop_apart = grid.axes().iter().any(|&(dx, dy)| offsets.contains(&(2 * dx, 2 * dy)));
        if is_hop_apart { -(rung * ahead(offsets[0]).abs()) as i16 } else { 0 }
    };
    (single, PairTable::from_fn(grid.cells.len(), as_rungs))
}
