//! Move generation: hops by flood fill within one word, steps without branches.

use halma_rules::{HouseRule, Position};

use crate::bits::{Bits, ones};
use crate::grid::{AXES, Armies, Grid, Ply, union};
use crate::long_hops::Lines;

/// Room for more moves than 19 pieces can have, with 63 landings and 8 steps each.
const CAPACITY: usize = 2048;

/// A move and its price in one integer, cheapest first. No two are equal, so every sort agrees on them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PricedPly(i32);

impl PricedPly {
    pub fn new(price: i32, ply: Ply) -> PricedPly {
        PricedPly(price << 16 | i32::from(u16::from_le_bytes([ply.from, ply.to])))
    }

    #[inline]
    pub fn cheapest(plies: &[Ply], price: impl Fn(Ply) -> i32) -> Option<Ply> {
        plies.iter().map(|&ply| PricedPly::new(price(ply), ply)).min().map(PricedPly::ply)
    }

    pub fn price(self) -> i32 {
        self.0 >> 16
    }

    pub fn ply(self) -> Ply {
        let [from, to, ..] = self.0.to_le_bytes();
        Ply { from, to }
    }
}

/// A reusable buffer of moves.
pub struct MoveList {
    plies: Box<[Ply; CAPACITY]>,
}

impl MoveList {
    pub fn new() -> MoveList {
        MoveList { plies: Box::new([Ply::default(); CAPACITY]) }
    }

    /// Every legal move of `seat`'s army.
    pub fn generate(&mut self, grid: &Grid, seat: usize, army: Bits, occupied: Bits) -> &[Ply] {
        if grid.has_house_moves {
            return self.generate_by_house_rules(grid, seat, army, occupied);
        }
        let empty = grid.all & !occupied;
        let camp = if grid.camp_rule { grid.homes[seat] } else { Bits::default() };
        let outside = empty & !camp;
        let mut count = 0;
        for class in 0..4 {
            let hops = Hops::new(grid, occupied, class);
            for bit in ones(army.0[class]) {
                let slot = class as u8 * 64 + bit;
                let landings = hops.landings(bit);
                let before = count;
                count = self.add(count, grid, slot, landings, &outside);
                if count == before && camp.has(slot) {
                    count = self.add(count, grid, slot, landings, &empty);
                }
            }
        }
        &self.plies[..count]
    }

    fn generate_by_house_rules(&mut self, grid: &Grid, seat: usize, army: Bits, occupied: Bits) -> &[Ply] {
        let empty = grid.open[seat] & !occupied;
        let camp = if grid.camp_rule { grid.homes[seat] } else { Bits::default() };
        let locked = if grid.ruleset.has(HouseRule::Lock) { grid.targets[seat] } else { Bits::default() };
        let (outside, within) = (empty & !camp, empty & locked);
        let mut lines = grid.ruleset.has(HouseRule::Long).then(|| Lines::new(grid, occupied));
        let mut count = 0;
        for class in 0..4 {
            let hops = Hops::new(grid, occupied, class);
            for bit in ones(army.0[class]) {
                let slot = class as u8 * 64 + bit;
                let landings =
                    lines.as_mut().map_or_else(|| hops.landings(bit), |lines| lines.landings(slot));
                let before = count;
                count =
                    self.add(count, grid, slot, landings, if locked.has(slot) { &within } else { &outside });
                if count == before && camp.has(slot) {
                    count = self.add(count, grid, slot, landings, &empty);
                }
            }
        }
        &self.plies[..count]
    }

    /// Appends the steps and landings that end on `allowed`, and returns the new length.
    #[inline(always)]
    fn add(&mut self, mut count: usize, grid: &Grid, slot: u8, landings: u64, allowed: &Bits) -> usize {
        let from = grid.cell(slot);
        for next in &grid.neighbours[usize::from(from)] {
            self.plies[count % CAPACITY] = Ply { from, to: next.cell };
            count += usize::from(allowed.has(next.slot));
        }
        for bit in ones(landings & allowed.0[usize::from(slot / 64)]) {
            self.plies[count % CAPACITY] = Ply { from, to: grid.cell(slot / 64 * 64 + bit) };
            count += 1;
        }
        count
    }
}

/// The hops that are open within one class of cells.
struct Hops {
    /// For each axis, the cells that have a piece next to them and a cell behind it.
    links: [u64; 4],
    empty: u64,
}

impl Hops {
    #[inline(always)]
    fn new(grid: &Grid, occupied: Bits, class: usize) -> Hops {
        let links = std::array::from_fn(|axis| {
            let (x, y) = ((class & 1) as i32 + AXES[axis].0, (class >> 1) as i32 + AXES[axis].1);
            let crossed = occupied.0[((x & 1) + 2 * (y & 1)) as usize];
            crossed.rotate_right(((x >> 1) + 8 * (y >> 1)) as u32 % 64) & grid.hop_room[axis].0[class]
        });
        Hops { links, empty: grid.all.0[class] & !occupied.0[class] }
    }

    /// Every empty cell that a chain from `bit` reaches.
    #[inline(always)]
    fn landings(&self, bit: u8) -> u64 {
        let mut reached = 1 << bit;
        loop {
            let next = self.one_hop_from(reached) & self.empty;
            if next & !reached == 0 {
                return reached & self.empty;
            }
            reached |= next;
        }
    }

    #[inline(always)]
    fn one_hop_from(&self, cells: u64) -> u64 {
        AXES.iter().zip(self.links).fold(0, |hops, (&(dx, dy), link)| {
            let shift = dx + 8 * dy;
            hops | (cells & link) << shift | (cells >> shift) & link
        })
    }
}

/// Counts the sequences of `depth` moves with the search's own generator, for benchmarks.
/// It knows nothing of results and skipped turns, so it is exact only far from both.
///
/// ```
/// use halma_rules::{Position, Variant};
///
/// assert_eq!(halma_engine::perft(&Position::start(Variant::Star2), 3), 4760);
/// ```
pub fn perft(position: &Position, depth: usize) -> u64 {
    let grid = Grid::of(position.ruleset());
    let mut lists: Vec<MoveList> = (0..depth).map(|_| MoveList::new()).collect();
    count_sequences(grid, grid.armies(position), position.turn().index(), position.seat_count(), &mut lists)
}

fn count_sequences(grid: &Grid, armies: Armies, seat: usize, seats: usize, lists: &mut [MoveList]) -> u64 {
    let Some((list, deeper)) = lists.split_first_mut() else { return 1 };
    let plies = list.generate(grid, seat, armies[seat], union(&armies));
    if deeper.is_empty() {
        return plies.len() as u64;
    }
    let after = |&ply| {
        let mut next = armies;
        next[seat] = grid.after(armies[seat], ply);
        count_sequences(grid, next, (seat + 1) % seats, seats, deeper)
    };
    plies.iter().map(after).sum()
}

#[cfg(test)]
mod tests {
    use halma_rules::random::Random;
    use halma_rules::{Ruleset, Variant};

    use super::*;
    use crate::eval::{distance, slope};

    #[test]
    fn it_finds_exactly_the_moves_that_the_rules_allow() {
        let (mut list, mut random) = (MoveList::new(), Random::new(1));
        let with_each_rule = |variant: Variant| {
            let plain = Ruleset::from(variant);
            let all = HouseRule::ALL.iter().fold(plain, |ruleset, &rule| ruleset.with(rule));
            [plain, all, all.without(HouseRule::Long), plain.with(HouseRule::Long)]
        };
        for ruleset in Variant::ALL.into_iter().flat_map(with_each_rule) {
            let (grid, mut position) = (Grid::of(ruleset), Position::start(ruleset));
            while position.outcome().is_none() && position.round() < 250 {
                let (armies, seat) = (grid.armies(&position), position.turn().index());
                let mut found = list.generate(grid, seat, armies[seat], union(&armies)).to_vec();
                let mut legal: Vec<Ply> = position.moves().map(Ply::from).collect();
                found.sort();
                legal.sort();
                assert_eq!(found, legal, "{position:?}");
                // The better of two, so that the armies wander all over the board on their way across.
                let field = distance::to_tip(grid, seat);
                let pair = [(); 2].map(|()| random.pick(&legal).unwrap());
                let ply = PricedPly::cheapest(&pair, |ply| slope(&field, ply)).unwrap();
                position.play(grid.to_move(ply)).unwrap();
            }
        }
    }
}
