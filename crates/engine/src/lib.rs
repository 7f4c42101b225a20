//! The computer player for Halma and Chinese Checkers. `docs/engine.md` explains the method.
//!
//! Play uses integers only, counts its budget in nodes and remembers nothing between moves,
//! so every platform chooses the same move.

mod appraisal;
mod bits;
mod cache;
mod eval;
mod goal;
mod grid;
mod levels;
mod long_hops;
mod manners;
mod movegen;
mod random;
mod reviewing;
mod search;
mod situation;
mod solve;
mod stage;
mod train;
mod version;

pub use appraisal::{Appraisal, SMALLEST_MISTAKE, appraise, continuation, forecast, hint};
pub use levels::{Answer, analyse, analyse_at, choose_move, choose_move_at};
pub use movegen::perft;
pub use reviewing::appraise_from;
pub use search::budget::{Limits, Progress};
pub use solve::{solve, solve_under};
pub use train::{TrainingReport, train, train_under};
pub use version::{VERSION, plays_like, plays_like_at};
