//! The board during a playout, with every seat's evaluation kept up to date.

use super::stakes::WHOLE;
use crate::bits::Bits;
use crate::eval::pairs::SeatTables;
use crate::eval::weights::trained;
use crate::eval::{Field, slope};
use crate::grid::{Armies, Grid, MAX_CELLS, MAX_SEATS, Ply};
use crate::situation::Situation;

#[derive(Clone)]
pub struct CrowdBoard<'a> {
    grid: &'a Grid,
    pub tables: &'a [SeatTables],
    pub armies: Armies,
    pub occupied: Bits,
    /// The moves that each seat still needs.
    pub costs: [i32; MAX_SEATS],
    /// For each seat, what one more piece of its own would add to its cost on each cell.
    fields: [Field; MAX_SEATS],
    /// The same for a piece of another seat's.
    foreign_fields: [Field; MAX_SEATS],
}

impl<'a> CrowdBoard<'a> {
    pub fn new(situation: &Situation<'a>) -> CrowdBoard<'a> {
        let (grid, armies, occupied) = (situation.grid, situation.armies, situation.occupied());
        let (tables, blank) = (&trained(grid).race[..], [[0; MAX_CELLS]; MAX_SEATS]);
        let (mut costs, mut fields, mut foreign_fields) = ([0; MAX_SEATS], blank, blank);
        for (seat, (tables, army)) in tables.iter().zip(armies).enumerate() {
            fields[seat] = tables.field(grid, army, occupied & !army);
            costs[seat] = tables.cost(grid, army, &fields[seat]);
            tables.other_reversed.add(grid, army, &mut foreign_fields[seat]);
        }
        CrowdBoard { grid, tables, armies, occupied, costs, fields, foreign_fields }
    }

    pub fn play(&mut self, mover: usize, ply: Ply) {
        for (seat, tables) in self.tables.iter().enumerate() {
            if seat == mover {
                self.costs[seat] += tables.own.price(&self.fields[seat], ply);
                tables.own.shift(ply, &mut self.fields[seat]);
                tables.other_reversed.shift(ply, &mut self.foreign_fields[seat]);
            } else {
                self.costs[seat] += slope(&self.foreign_fields[seat], ply);
                tables.other.shift(ply, &mut self.fields[seat]);
            }
        }
        self.armies[mover] = self.grid.after(self.armies[mover], ply);
        self.occupied = self.grid.after(self.occupied, ply);
    }

    /// A seat's field, with what its pieces do to each other seat counted by its stake in that seat.
    pub fn field_with(&self, seat: usize, stakes: &[i32; MAX_SEATS]) -> Field {
        let (mut field, width) = (self.fields[seat], self.grid.cells.len().next_multiple_of(16));
        for (foreign, &stake) in self.foreign_fields.iter().zip(stakes).filter(|&(_, &stake)| stake != 0) {
            for (cost, &theirs) in field[..width].iter_mut().zip(foreign) {
                *cost = cost.wrapping_add(((i32::from(theirs) * stake) >> WHOLE.ilog2()) as i16);
            }
        }
        field
    }
}

#[cfg(test)]
mod tests {
    use halma_rules::random::Random;
    use halma_rules::{Position, Variant};

    use super::*;

    #[test]
    fn the_running_costs_are_what_a_fresh_evaluation_finds() {
        let mut random = Random::new(1);
        for variant in Variant::ALL {
            let mut position = Position::start(variant);
            let mut board = CrowdBoard::new(&Situation::at(&position));
            for _ in 0..200 {
                let Some(mv) = random.pick(&position.moves().collect::<Vec<_>>()) else { break };
                board.play(position.turn().index(), mv.into());
                position.play(mv).unwrap();
                let fresh = Situation::at(&position);
                for seat in 0..variant.seat_count() {
                    assert_eq!(board.costs[seat], fresh.cost(seat), "{position:?}");
                }
            }
        }
    }
}
