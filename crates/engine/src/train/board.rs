//! A whole board with every seat's field kept up to date, for playing games out quickly.

use crate::bits::Bits;
use crate::eval::Field;
use crate::eval::pairs::SeatTables;
use crate::goal::Goal;
use crate::grid::{Armies, Grid, MAX_CELLS, MAX_SEATS, Ply, union};
use crate::movegen::{MoveList, PricedPly};

/// The armies of a training game, with each seat's evaluation.
#[derive(Clone)]
pub struct TrainingBoard<'a> {
    grid: &'a Grid,
    tables: &'a [SeatTables],
    pub armies: Armies,
    pub occupied: Bits,
    fields: [Field; MAX_SEATS],
}

impl<'a> TrainingBoard<'a> {
    pub fn new(grid: &'a Grid, tables: &'a [SeatTables], armies: Armies) -> TrainingBoard<'a> {
        let occupied = union(&armies);
        let mut fields = [[0; MAX_CELLS]; MAX_SEATS];
        for ((field, tables), army) in fields.iter_mut().zip(tables).zip(armies) {
            *field = tables.field(grid, army, occupied & !army);
        }
        TrainingBoard { grid, tables, armies, occupied, fields }
    }

    pub fn play(&mut self, mover: usize, ply: Ply) {
        self.armies[mover] = self.grid.after(self.armies[mover], ply);
        self.occupied = self.grid.after(self.occupied, ply);
        for (seat, (field, tables)) in self.fields.iter_mut().zip(self.tables).enumerate() {
            if seat == mover { &tables.own } else { &tables.other }.shift(ply, field);
        }
    }

    /// The moves that a seat still needs.
    pub fn cost(&self, seat: usize) -> i32 {
        self.tables[seat].cost(self.grid, self.armies[seat], &self.fields[seat])
    }

    pub fn price(&self, seat: usize, ply: Ply) -> i32 {
        self.tables[seat].own.price(&self.fields[seat], ply)
    }

    pub fn has_met(&self, seat: usize, goal: &Goal) -> bool {
        goal.is_met(self.armies[seat], self.occupied)
    }

    /// The seat's legal move with the lowest `price`.
    #[inline]
    pub fn cheapest(&self, seat: usize, list: &mut MoveList, price: impl Fn(Ply) -> i32) -> Option<Ply> {
        PricedPly::cheapest(list.generate(self.grid, seat, self.armies[seat], self.occupied), price)
    }
}
