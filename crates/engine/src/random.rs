//! SplitMix64, written out because saved games depend on its output never changing.

use crate::grid::Ply;

/// Scrambles a word, so that every bit of the result depends on every bit given.
pub fn mix(word: u64) -> u64 {
    let word = (word ^ word >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let word = (word ^ word >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    word ^ word >> 31
}

#[derive(Clone, Debug)]
pub struct Random(u64);

impl Random {
    pub fn new(seed: u64) -> Random {
        Random(seed)
    }

    pub fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        mix(self.0)
    }

    /// A number from 0 to just under `bound`.
    pub fn below(&mut self, bound: u32) -> u32 {
        (((self.next() >> 32) * u64::from(bound)) >> 32) as u32
    }

    pub fn chance(&mut self, percent: u32) -> bool {
        self.below(100) < percent
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len() as u32) as usize).copied()
    }
}

/// Small random prices on moves. The same move always gets the same one, whatever the position.
pub struct Whim {
    salt: u32,
    bits: u32,
}

impl Whim {
    /// Its prices have `bits` bits.
    pub fn new(random: &mut Random, bits: u32) -> Whim {
        Whim { salt: random.next() as u32 | 1, bits }
    }

    pub fn price(&self, ply: Ply) -> i32 {
        let key = u32::from_le_bytes([ply.from, ply.to, 1, 0]);
        (key.wrapping_mul(self.salt) >> (32 - self.bits)) as i32
    }
}

#[cfg(test)]
mod tests {
    use super::Random;

    #[test]
    fn the_output_is_pinned() {
        let mut random = Random::new(0);
        assert_eq!([random.next(), random.next()], [0xE220_A839_7B1D_CDAF, 0x6E78_9E6A_A1B9_65F4]);
        assert_eq!([random.below(1000), random.below(1000), random.below(1000)], [26, 970, 106]);
    }
}
