//! The moves that gain most at once, by any of the usual ways to measure ground.

use halma_rules::{Board, Cell, Lattice, Move};

use super::grid::{Cells, Grid, after, indices};
use crate::puzzle::row;

/// Distances are in thousandths.
const UNIT: i32 = 1000;
/// Gains this close count as tied. It covers rounding, and a player who breaks near ties by chance.
const TIE: i32 = 70;
const MEASURES: usize = 6;
/// The measure that is the square of the straight distance.
const SQUARED: usize = 4;

/// Finds the moves that a greedy player would choose.
pub struct Greed<'a> {
    grid: &'a Grid,
    /// For each cell: the steps to the target; then to its tip the rows, the steps, the straight distance,
    /// the square of that, and the square to the power 0.6.
    distances: Vec<[i32; MEASURES]>,
}

impl<'a> Greed<'a> {
    pub fn new(grid: &'a Grid) -> Greed<'a> {
        let (variant, board) = (grid.variant, Board::of(grid.variant));
        let tip = grid.cells[match variant.lattice() {
            Lattice::Hex => 0,
            Lattice::Square => 7,
        }];
        let distances = |&cell: &Cell| {
            let steps = |to| board.distance(cell, to) as i32 * UNIT;
            let square = square(grid, cell, tip);
            [
                indices(grid.target).map(|index| steps(grid.cells[index])).min().unwrap_or(0),
                (row(variant, tip) - row(variant, cell)) * UNIT,
                steps(tip),
                root(square),
                square * UNIT,
                power_of_three_fifths(square),
            ]
        };
        Greed { grid, distances: grid.cells.iter().map(distances).collect() }
    }

    /// The moves that are best, or tied for it, by at least one measure.
    pub fn favourites(&self, army: Cells) -> Vec<Move> {
        let moves = self.grid.moves(army);
        let is_arriving = (army & !self.grid.target).count_ones() <= 2;
        let straggling = |army| if is_arriving { self.straggling(army) } else { 0 };
        let mut favourites = Vec::new();
        // One more measure adds the stragglers' way to the last.
        for measure in 0..=MEASURES {
            let distance = |cell: Cell| self.distances[cell.index()][measure.min(MEASURES - 1)];
            let cost = |mv: Move| {
                let extra = if measure == MEASURES { straggling(after(army, mv)) } else { 0 };
                distance(mv.to) - distance(mv.from) + extra
            };
            let least = moves.iter().map(|&(mv, _)| cost(mv)).min().unwrap_or(0);
            for &(mv, _) in &moves {
                if cost(mv) <= least + TIE && !favourites.contains(&mv) {
                    favourites.push(mv);
                }
            }
        }
        favourites
    }

    /// The move that gains most, where ground counts for more the further back it is.
    pub fn closing_up(&self, army: Cells) -> Option<Move> {
        let distance = |cell: Cell| self.distances[cell.index()][SQUARED];
        self.grid
            .moves(army)
            .into_iter()
            .map(|(mv, _)| mv)
            .min_by_key(|mv| distance(mv.to) - distance(mv.from))
    }

    /// A charge for each piece outside, which grows with its distance from the nearest free cell inside.
    fn straggling(&self, army: Cells) -> i32 {
        let Grid { cells, target, .. } = self.grid;
        let charge = |piece: usize| {
            let gaps = indices(target & !army).map(|free| square(self.grid, cells[piece], cells[free]));
            4 * UNIT + 3 * root(gaps.min().unwrap_or(0))
        };
        indices(army & !target).map(charge).sum()
    }
}

/// The square of the straight distance, in half-steps on the star.
fn square(grid: &Grid, from: Cell, to: Cell) -> i32 {
    let board = Board::of(grid.variant);
    let ((x, y), (u, v)) = (board.xy(from), board.xy(to));
    (x - u).pow(2)
        + (y - v).pow(2)
            * match grid.variant.lattice() {
                Lattice::Hex => 3,
                Lattice::Square => 1,
            }
}

fn root(square: i32) -> i32 {
    (square * UNIT * UNIT).isqrt()
}

/// Raises to the power 0.6, in thousandths. It bisects, as floating-point powers differ between platforms.
fn power_of_three_fifths(base: i32) -> i32 {
    let fifth_power = i128::from(base).pow(3) * i128::from(UNIT).pow(5);
    let with_bit =
        |low: i32, bit: i32| Some(low | 1 << bit).filter(|&more| i128::from(more).pow(5) <= fifth_power);
    (0..17).rev().fold(0, |low, bit| with_bit(low, bit).unwrap_or(low))
}
