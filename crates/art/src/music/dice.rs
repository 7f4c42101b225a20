//! The composer's chance.

use crate::shading::hash;

/// A run of random choices, which is the same for the same seed.
pub(super) struct Dice {
    seed: i32,
    throws: i32,
}

impl Dice {
    pub(super) fn new(seed: u32) -> Self {
        Self { seed: seed as i32, throws: 0 }
    }

    pub(super) fn between(&mut self, least: f32, most: f32) -> f32 {
        self.throws = self.throws.wrapping_add(1);
        least + (most - least) * (hash(self.seed, self.throws) + 1.0) / 2.0
    }

    pub(super) fn chance(&mut self, share: f32) -> bool {
        self.between(0.0, 1.0) < share
    }

    pub(super) fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.between(0.0, choices.len() as f32) as usize % choices.len()]
    }
}
