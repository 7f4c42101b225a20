//! The computer player for every board. `docs/engine.md` explains the method.
//!
//! Play uses integers only, counts its budget in nodes and remembers nothing between moves,
//! so every platform chooses the same move.
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//!
//! use halma_rules::{Game, Level, Position, Variant};
//!
//! let (mut game, stop) = (Game::new(Position::start(Variant::Star2)), AtomicBool::new(false));
//! let mv = halma_engine::choose_move(&game, Level::NORMAL, 42, &stop).expect("the game is not over");
//! game.play(mv)?;
//! # Ok::<(), halma_rules::MoveError>(())
//! ```

mod appraisal;
mod bits;
mod cache;
mod deadlines;
mod eval;
mod goal;
mod grid;
mod guidance;
mod jitter;
mod levels;
mod long_hops;
mod manners;
mod movegen;
mod reviewing;
mod search;
mod situation;
mod solve;
mod stage;
mod train;
mod tuning;
mod verdict;
mod version;

pub use appraisal::{
    Appraisal, BestMoves, Candidate, SMALLEST_MISTAKE, TURNS_OF_CONTEXT, appraise, best_moves, continuation,
    forecast, hint, last_turns,
};
pub use guidance::{Guidance, guide};
pub use levels::{Answer, analyse, choose_move};
pub use movegen::perft;
pub use reviewing::appraise_from;
pub use search::budget::{Limits, Progress};
pub use solve::solve;
pub use train::{TrainingReport, train};
pub use tuning::WeightFile;
pub use version::{VERSION, plays_like};
