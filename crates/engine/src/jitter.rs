//! Random prices on moves, which keep a search from always choosing alike.

use halma_rules::random::Random;

use crate::grid::Ply;

/// Small random prices on moves. The same move always gets the same one, whatever the position.
pub struct Jitter {
    salt: u32,
    bits: u32,
}

impl Jitter {
    /// Draws new prices, each of `bits` bits.
    pub fn new(random: &mut Random, bits: u32) -> Jitter {
        Jitter { salt: random.word() as u32 | 1, bits }
    }

    pub fn price(&self, ply: Ply) -> i32 {
        let key = u32::from_le_bytes([ply.from, ply.to, 1, 0]);
        (key.wrapping_mul(self.salt) >> (32 - self.bits)) as i32
    }
}
