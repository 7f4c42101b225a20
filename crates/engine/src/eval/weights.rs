//! The weight files: which weight belongs to which pair of cells, and how they are stored.

use halma_rules::Lattice;

use super::pairs::{PairTable, SeatTables, Tables};
use crate::cache::PerRuleset;
use crate::grid::{Grid, MAX_CELLS};
use crate::tuning::WeightFile;

/// The trained evaluation for a grid, unpacked on first use.
pub fn trained(grid: &Grid) -> &'static Tables {
    static TABLES: PerRuleset<Tables> = PerRuleset::new();
    static NEAREST: PerRuleset<&Tables> = PerRuleset::new();
    NEAREST.get(grid.ruleset, || {
        let file = WeightFile::nearest(grid.ruleset);
        let near = file.ruleset();
        TABLES.get(near, || Layout::new(Grid::of(near)).tables(&decode(file.bytes)))
    })
}

/// The two weights whose sum scores a pair of cells.
#[derive(Clone, Copy, Debug)]
pub struct Terms {
    /// The index of the weight that is shared only with the pair's mirror image.
    pub exact: u32,
    /// The index of the weight that is shared by all pairs that lie the same way apart, so that what is
    /// learned in one place holds in all.
    pub offset: u32,
}

/// Where each weight goes. Weights are kept as seat A sees the board.
pub struct Layout {
    pub cells: usize,
    /// The number of weights.
    pub len: usize,
    /// For each seat, its cells turned to where they would be for seat A.
    pub views: Vec<Vec<u8>>,
    /// The terms for two cells of one army, row by row. A cell paired with itself is the weight of a single
    /// piece.
    pub own: Vec<Terms>,
    /// The terms for a cell of another army and one of this army.
    pub other: Vec<Terms>,
}

impl Layout {
    pub fn new(grid: &Grid) -> Layout {
        let mut len = 0;
        let (own, other) = (number_pairs(grid, true, &mut len), number_pairs(grid, false, &mut len));
        let views = (0..grid.seats).map(|seat| view(grid, seat)).collect();
        Layout { cells: grid.cells.len(), len: len as usize, views, own, other }
    }

    pub fn tables(&self, weights: &[i16]) -> Tables {
        let for_seat = |view: &Vec<u8>| {
            let weight = |terms: &[Terms], first: usize, second: usize| {
                let terms = terms[usize::from(view[first]) * self.cells + usize::from(view[second])];
                weights[terms.exact as usize] + weights[terms.offset as usize]
            };
            let mut single = [0; MAX_CELLS];
            (0..self.cells).for_each(|cell| single[cell] = weight(&self.own, cell, cell));
            let table =
                |terms| PairTable::from_fn(self.cells, |a, b| if a == b { 0 } else { weight(terms, a, b) });
            SeatTables::new(self.cells, single, table(&self.own), table(&self.other))
        };
        Tables::new(self.cells, self.views.iter().map(for_seat).collect())
    }
}

/// Numbers the weights of one table from `next` on, giving equal pairs the same number.
fn number_pairs(grid: &Grid, unordered: bool, next: &mut u32) -> Vec<Terms> {
    const OFFSETS: usize = 33;
    let cells = grid.cells.len();
    let mirror = mirror(grid);
    let exact_key = |(first, second): (u8, u8)| usize::from(first) * cells + usize::from(second);
    let offset_key = |(first, second)| {
        let ((x, y), (u, v)) = (grid.point(first), grid.point(second));
        cells * cells + (u - x + 16) as usize * OFFSETS + (v - y + 16) as usize
    };
    let mut numbers = vec![None; cells * cells + OFFSETS * OFFSETS];
    let mut number = |key: Option<usize>| {
        *numbers[key.unwrap_or_default()].get_or_insert_with(|| {
            *next += 1;
            *next - 1
        })
    };
    let terms = |pair: usize| {
        let (first, second) = ((pair / cells) as u8, (pair % cells) as u8);
        let (third, fourth) = (mirror[usize::from(first)], mirror[usize::from(second)]);
        let images = [(first, second), (third, fourth), (second, first), (fourth, third)];
        let images = || images.into_iter().take(if unordered { 4 } else { 2 });
        Terms { exact: number(images().map(exact_key).min()), offset: number(images().map(offset_key).min()) }
    };
    (0..cells * cells).map(terms).collect()
}

/// Each cell's image across the line from A's home to its target. An oblong camp has none, so the cells stay.
fn mirror(grid: &Grid) -> Vec<u8> {
    let images = permutation(grid, |(x, y)| match grid.variant.lattice() {
        Lattice::Hex => (-x - y, y),
        Lattice::Square => (y, x),
    });
    let home = grid.homes[0];
    let keeps_camp = grid.cells_in(home).all(|cell| grid.holds(home, images[usize::from(cell)]));
    if keeps_camp { images } else { permutation(grid, |point| point) }
}

/// Turns the board until the seat's target lies where A's does.
fn view(grid: &Grid, seat: usize) -> Vec<u8> {
    let last = grid.cells.len().isqrt() as i32 - 1;
    let turn = permutation(grid, |(x, y)| match grid.variant.lattice() {
        Lattice::Hex => (-y, x + y),
        Lattice::Square => (y, last - x),
    });
    let mut view = permutation(grid, |point| point);
    while view[usize::from(grid.tip(seat))] != grid.tip(0) {
        view.iter_mut().for_each(|cell| *cell = turn[usize::from(*cell)]);
    }
    view
}

/// Where a symmetry of the board takes each cell.
fn permutation(grid: &Grid, symmetry: impl Fn((i32, i32)) -> (i32, i32)) -> Vec<u8> {
    let cells = || (0..grid.cells.len()).map(|cell| cell as u8);
    cells()
        .filter_map(|cell| cells().find(|&image| grid.point(image) == symmetry(grid.point(cell))))
        .collect()
}

/// The byte that announces a weight of two bytes. Nearly all fit in one.
const WIDE: i8 = i8::MIN;

pub fn encode(weights: &[i16]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for &weight in weights {
        match i8::try_from(weight) {
            Ok(narrow) if narrow != WIDE => bytes.push(narrow as u8),
            _ => bytes.extend([WIDE as u8].into_iter().chain(weight.to_le_bytes())),
        }
    }
    bytes
}

fn decode(bytes: &[u8]) -> Vec<i16> {
    let mut bytes = bytes.iter().copied();
    let next = || match bytes.next()? as i8 {
        WIDE => Some(i16::from_le_bytes([bytes.next()?, bytes.next()?])),
        narrow => Some(narrow.into()),
    };
    std::iter::from_fn(next).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn weights_round_trip() {
        let weights = [0, -1, 127, 128, -127, -128, i16::MAX, i16::MIN];
        assert_eq!(decode(&encode(&weights)), weights);
    }

    #[test]
    fn every_file_fits_its_layout() {
        for file in WeightFile::ALL {
            let ruleset = file.ruleset();
            assert_eq!(decode(file.bytes).len(), Layout::new(Grid::of(ruleset)).len, "{ruleset}");
        }
    }
}
