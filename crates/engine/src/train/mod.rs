//! Learning the weights from play.
//!
//! Floats appear only here, and only in operations that IEEE 754 defines exactly, so a seed fixes the result.

mod board;
mod learner;
mod practice;

use halma_rules::Ruleset;

use self::learner::Learner;
use self::practice::Practice;
use crate::eval::weights::{Layout, encode};
use crate::grid::Grid;

/// The games between two updates of the weights.
const BATCH: u32 = 32;
/// The batches over which the pace rises, while Adam's means are still rough.
const WARM_UP: f32 = 150.0;

/// How a stretch of training went.
#[derive(Clone, Copy, Debug, Default)]
pub struct TrainingReport {
    /// The games played so far.
    pub games: u32,
    /// The learning armies that set out since the last report.
    pub armies: u32,
    /// How many of those armies reached their target.
    pub arrived: u32,
    /// The moves that the armies which arrived took in all.
    pub moves: u64,
}

/// Learns the evaluation for these rules from about `games` games, and returns its weight file.
pub fn train(
    rules: impl Into<Ruleset>,
    games: u32,
    seed: u64,
    report: &mut dyn FnMut(TrainingReport),
) -> Vec<u8> {
    let grid = Grid::of(rules.into());
    let layout = Layout::new(grid);
    let mut learner = Learner::new(grid, &layout);
    let mut practice = Practice::new(grid, seed);
    let mut progress = TrainingReport::default();
    let batches = games.div_ceil(BATCH);
    for batch in 1..=batches {
        let tables = layout.tables(&learner.rounded());
        for _ in 0..BATCH {
            let crossings = practice.play(&tables);
            learner.study(&crossings);
            for crossing in crossings {
                progress.armies += 1;
                progress.arrived += u32::from(crossing.arrived);
                progress.moves += if crossing.arrived { u64::from(crossing.moves) } else { 0 };
            }
        }
        learner.update((1.0 - (batch - 1) as f32 / batches as f32) * (batch as f32 / WARM_UP).min(1.0));
        if batch % batches.div_ceil(10) == 0 || batch == batches {
            report(TrainingReport { games: batch.saturating_mul(BATCH), ..std::mem::take(&mut progress) });
        }
    }
    encode(&learner.finish())
}
