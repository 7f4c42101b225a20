//! Hops over a distant piece. Each line of the board is one word, so finding a hop takes no loop.

use crate::bits::Bits;
use crate::grid::{Grid, MAX_LINES};

/// Which cells of each line are taken. All beyond its end count as taken, so no hop lands there.
pub struct Lines<'a> {
    grid: &'a Grid,
    taken: [u64; MAX_LINES],
}

impl<'a> Lines<'a> {
    pub fn new(grid: &'a Grid, occupied: Bits) -> Lines<'a> {
        let mut lines = Lines { grid, taken: grid.line_ends };
        occupied.slots().for_each(|slot| lines.flip(slot));
        lines
    }

    fn flip(&mut self, slot: u8) {
        for ray in self.grid.rays(slot) {
            self.taken[usize::from(ray.line)] ^= 1 << ray.place;
        }
    }

    /// Every cell that a chain reaches from the piece in `slot`. Long hops, too, stay in its class of cells.
    pub fn landings(&mut self, slot: u8) -> u64 {
        self.flip(slot);
        let (first_slot, start) = (slot / 64 * 64, 1_u64 << (slot % 64));
        let (mut reached, mut pending) = (start, start);
        while pending != 0 {
            let (bit, mut found) = (pending.trailing_zeros(), 0);
            for ray in self.grid.rays(first_slot + bit as u8) {
                let ahead = self.taken[usize::from(ray.line)] >> (ray.place + 1);
                let stride = ahead.trailing_zeros() + 1;
                let is_clear = (ahead >> stride).trailing_zeros() >= stride;
                found |= u64::from(is_clear)
                    << (bit.wrapping_add_signed(stride as i32 * i32::from(ray.shift)) % 64);
            }
            pending = pending & (pending - 1) | found & !reached;
            reached |= found;
        }
        self.flip(slot);
        reached & !start
    }
}
