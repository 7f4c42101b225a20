//! The learned evaluation: moves left to finish, as a sum over pieces and pairs of pieces.
//!
//! A seat's [`Field`] holds what one more piece would add on each cell, so any move is priced in three reads.

use super::field::Field;
use crate::bits::Bits;
use crate::grid::{Grid, MAX_CELLS, Ply};

/// A weight for every two cells.
#[derive(Clone, Debug)]
pub struct PairTable {
    /// The length of a row: the board's cells, rounded up to whole vectors.
    width: usize,
    weights: Vec<i16>,
}

impl PairTable {
    pub fn from_fn(cells: usize, weight: impl Fn(usize, usize) -> i16) -> PairTable {
        let width = cells.next_multiple_of(16);
        let mut weights = vec![0; cells * width];
        for (first, row) in weights.chunks_mut(width).enumerate() {
            row[..cells].iter_mut().enumerate().for_each(|(second, entry)| *entry = weight(first, second));
        }
        PairTable { width, weights }
    }

    #[inline]
    pub fn get(&self, first: u8, second: u8) -> i16 {
        self.weights[usize::from(first) * self.width + usize::from(second)]
    }

    #[inline]
    fn row(&self, cell: u8) -> &[i16] {
        &self.weights[usize::from(cell) * self.width..][..self.width]
    }

    /// Adds the effect of `pieces` to a field.
    pub fn add(&self, grid: &Grid, pieces: Bits, field: &mut Field) {
        grid.cells_in(pieces).for_each(|cell| {
            for (cost, weight) in field.iter_mut().zip(self.row(cell)) {
                *cost = cost.wrapping_add(*weight);
            }
        });
    }

    /// Updates a field for a piece that has moved.
    #[inline]
    pub fn shift(&self, ply: Ply, field: &mut Field) {
        for ((cost, gone), come) in field.iter_mut().zip(self.row(ply.from)).zip(self.row(ply.to)) {
            *cost = cost.wrapping_sub(*gone).wrapping_add(*come);
        }
    }

    /// Writes to `after` what [`shift`](Self::shift) would make of `before`.
    #[inline]
    pub fn shift_into(&self, ply: Ply, before: &Field, after: &mut Field) {
        let rows = self.row(ply.from).iter().zip(self.row(ply.to));
        for ((new, old), (gone, come)) in after.iter_mut().zip(before).zip(rows) {
            *new = old.wrapping_sub(*gone).wrapping_add(*come);
        }
    }

    /// What a move changes, given the field of the army that this table belongs to.
    #[inline]
    pub fn price(&self, field: &Field, ply: Ply) -> i32 {
        super::slope(field, ply) - i32::from(self.get(ply.from, ply.to))
    }
}

/// The evaluation as one seat sees it.
#[derive(Clone, Debug)]
pub struct SeatTables {
    /// The weight of one piece on each cell.
    pub single: Field,
    /// The weights of two of the seat's pieces. They are symmetric, and zero for a cell with itself.
    pub own: PairTable,
    /// The weights of another seat's piece and one of this seat's, in that order.
    pub other: PairTable,
    /// The same weights, with this seat's piece first.
    pub other_reversed: PairTable,
}

impl SeatTables {
    pub fn new(cells: usize, single: Field, own: PairTable, other: PairTable) -> SeatTables {
        let other_reversed = PairTable::from_fn(cells, |ours, theirs| other.get(theirs as u8, ours as u8));
        SeatTables { single, own, other, other_reversed }
    }

    /// The part of the field that the seat's own moves do not change.
    pub fn backdrop(&self, grid: &Grid, others: Bits) -> Field {
        let mut field = self.single;
        self.other.add(grid, others, &mut field);
        field
    }

    pub fn field(&self, grid: &Grid, army: Bits, others: Bits) -> Field {
        let mut field = self.backdrop(grid, others);
        self.own.add(grid, army, &mut field);
        field
    }

    /// The moves that `army` still needs, given its field.
    pub fn cost(&self, grid: &Grid, army: Bits, field: &Field) -> i32 {
        // The field counts each pair of the army from both ends.
        let mut counted_twice = [0; MAX_CELLS];
        self.own.add(grid, army, &mut counted_twice);
        let total = |field| super::distance::total(grid, field, army);
        total(field) - total(&counted_twice) / 2
    }
}

/// A variant's evaluation, by seat.
#[derive(Clone, Debug)]
pub struct Tables {
    /// The tables that estimate each seat's own moves to finish.
    pub race: Vec<SeatTables>,
    /// With two seats, tables whose prices are the change in a seat's moves less its rival's.
    pub duel: Option<[SeatTables; 2]>,
}

impl Tables {
    pub fn new(cells: usize, race: Vec<SeatTables>) -> Tables {
        let against = |seat: &SeatTables, rival: &SeatTables| {
            let net = |theirs, ours| {
                seat.other.get(theirs as u8, ours as u8) - rival.other.get(ours as u8, theirs as u8)
            };
            SeatTables::new(cells, seat.single, seat.own.clone(), PairTable::from_fn(cells, net))
        };
        let duel = match &race[..] {
            [first, second] => Some([against(first, second), against(second, first)]),
            _ => None,
        };
        Tables { race, duel }
    }
}
