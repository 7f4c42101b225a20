//! Measures how well three games place a newcomer who plays like each level. `docs/engine.md` has the figures.

#[path = "../tests/ranking/newcomer.rs"]
mod newcomer;

use halma_rules::{Family, Level};

/// The newcomers of each level. The strongest think for long, so there are fewer of them.
const NEWCOMERS: [u64; Level::ALL.len()] = [60, 60, 60, 60, 60, 60, 60, 30, 16, 7];

fn main() {
    for variant in Family::ALL.map(Family::first_variant) {
        let (mut shares, mut jump) = (0.0, 0);
        for (like, count) in Level::ALL.into_iter().zip(NEWCOMERS) {
            let all: Vec<_> = (0..count).map(|nth| newcomer::suggestions(variant, like, nth)).collect();
            let placed = all.iter().filter(|[.., last]| last.abs_diff(like.number()) <= 1).count();
            println!("{variant}, level {}: {placed} of {count} within one level", like.number());
            shares += 100.0 * placed as f64 / count as f64;
            jump = all.into_iter().map(newcomer::largest_jump).fold(jump, u8::max);
        }
        println!("{variant}: {:.0}% over all levels, largest jump {jump}", shares / Level::ALL.len() as f64);
    }
}
