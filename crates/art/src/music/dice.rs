//! The composer's chance.

use halma_rules::random::Random;

/// A run of random choices, which is the same for the same seed.
pub(super) struct Dice(Random);

impl Dice {
    pub(super) fn new(seed: u32) -> Self {
        Self(Random::new(seed.into()))
    }

    pub(super) fn between(&mut self, least: f32, most: f32) -> f32 {
        const STEPS: u32 = 1 << 16;
        least + (most - least) * self.0.below(STEPS) as f32 / STEPS as f32
    }

    pub(super) fn chance(&mut self, share: f32) -> bool {
        self.between(0.0, 1.0) < share
    }

    pub(super) fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.0.below(choices.len() as u32) as usize]
    }
}
