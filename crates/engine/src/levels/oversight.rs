//! The moves that a weaker level fails to see. It then chooses among the rest as well as it can.

use std::cmp::Ordering;

use halma_rules::random::{Random, mix};
use halma_rules::{Cell, Lattice, Position};

use super::plain::is_progress;
use crate::bits::Bits;
use crate::eval::{distance, slope};
use crate::grid::{Grid, Ply};
use crate::situation::Situation;

/// How many times in 100 each thing goes unseen on a turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Oversight {
    /// The chance of missing each hop of a chain after the first.
    pub long: u32,
    /// The chance of missing each hop of a chain that gains no ground.
    pub sideways: u32,
    /// The chance of missing each hop of a chain that loses ground.
    pub backward: u32,
    /// The chance of missing each piece, with all its moves.
    pub piece: u32,
    /// The chance of missing the hindmost pieces, all together.
    pub straggler: u32,
}

/// One piece in this many counts as a straggler.
const STRAGGLERS: usize = 3;

impl Oversight {
    pub fn scaled(self, percent: u32) -> Oversight {
        let [long, sideways, backward, piece, straggler] =
            [self.long, self.sideways, self.backward, self.piece, self.straggler]
                .map(|chance| (chance * percent + 50) / 100);
        Oversight { long, sideways, backward, piece, straggler }
    }

    /// Takes the unseen moves out of the choices. If no useful move is left, it looks again and sees more.
    pub fn narrow(self, situation: &mut Situation, position: &Position, random: &mut Random) {
        if self == Oversight::default() {
            return;
        }
        let Situation { grid, seat, .. } = *situation;
        let field = distance::to_finish(grid, seat, situation.army(), situation.occupied());
        let (compass, luck) = (Compass::new(grid, seat), Luck(random.word()));
        let forgotten = if random.chance(self.straggler) { stragglers(situation) } else { Bits::default() };

        let is_noticed =
            |ply: Ply| !grid.holds(forgotten, ply.from) && !luck.at(ply.from, ply.from).chance(self.piece);
        let is_traced = |ply: Ply| self.traces(ply, position, &compass, luck);
        let is_retreat = |ply: Ply| compass.heading(ply).is_lt() && slope(&field, ply) > 0;
        // Tidying the target would look absurd while a piece outside could be brought on.
        let is_useful = |&ply: &Ply| is_progress(&field, ply) && !grid.holds(grid.targets[seat], ply.from);

        let traced: Vec<Ply> =
            situation.choices.iter().copied().filter(|&ply| !is_retreat(ply) && is_traced(ply)).collect();
        let noticed: Vec<Ply> = traced.iter().copied().filter(|&ply| is_noticed(ply)).collect();
        if let Some(seen) = [noticed, traced].into_iter().find(|plies| plies.iter().any(is_useful)) {
            situation.choices = seen;
        }
    }

    /// Whether the level follows a move's shortest route to the end. Steps and single hops are plain to see.
    fn traces(self, ply: Ply, position: &Position, compass: &Compass, luck: Luck) -> bool {
        let route = position.route(compass.grid.to_move(ply)).unwrap_or_default();
        let is_missed = |(number, ends): (usize, &[Cell])| {
            let hop = Ply { from: ends[0].index() as u8, to: ends[1].index() as u8 };
            let awkwardness = match compass.heading(hop) {
                Ordering::Greater => 0,
                Ordering::Equal => self.sideways,
                Ordering::Less => self.backward,
            };
            let mut luck = luck.at(ply.from, hop.to);
            luck.chance(awkwardness) || number > 0 && luck.chance(self.long)
        };
        route.len() <= 2 || !route.windows(2).enumerate().any(is_missed)
    }
}

/// A turn's luck. It is the same whenever a piece reaches a cell, so that a missed hop hides all that lies
/// beyond it.
#[derive(Clone, Copy)]
struct Luck(u64);

impl Luck {
    fn at(self, piece: u8, cell: u8) -> Random {
        Random::new(mix(self.0 ^ u64::from(u16::from_le_bytes([piece, cell]))))
    }
}

/// The way from a seat's home to its target.
struct Compass<'a> {
    grid: &'a Grid,
    ahead: (i32, i32),
}

impl Compass<'_> {
    fn new(grid: &Grid, seat: usize) -> Compass<'_> {
        let sum = |camp| {
            grid.cells_in(camp).map(|cell| grid.point(cell)).fold((0, 0), |(x, y), (u, v)| (x + u, y + v))
        };
        let ((x, y), (u, v)) = (sum(grid.homes[seat]), sum(grid.targets[seat]));
        Compass { grid, ahead: (u - x, v - y) }
    }

    /// Which way a move goes: `Greater` is forward, and `Equal` is sideways.
    fn heading(&self, ply: Ply) -> Ordering {
        let ((x, y), (u, v)) = (self.grid.point(ply.from), self.grid.point(ply.to));
        let ((dx, dy), (ax, ay)) = ((u - x, v - y), self.ahead);
        let shear = match self.grid.variant.lattice() {
            Lattice::Hex => dx * ay + dy * ax,
            Lattice::Square => 0,
        };
        (2 * (dx * ax + dy * ay) + shear).cmp(&0)
    }
}

/// The pieces farthest from the target.
fn stragglers(situation: &Situation) -> Bits {
    let grid = situation.grid;
    let tip = grid.tip(situation.seat);
    let mut pieces: Vec<u8> = grid.cells_in(situation.army()).collect();
    pieces.sort_by_key(|&cell| -grid.span(cell, tip));
    let mut hindmost = Bits::default();
    pieces.iter().take(pieces.len() / STRAGGLERS).for_each(|&cell| hindmost.flip(grid.slot(cell)));
    hindmost
}
