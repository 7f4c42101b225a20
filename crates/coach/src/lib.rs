//! Why one move is better than another, and what a player's mistakes have in common. `docs/coach.md` has more.
//!
//! The engine says which move is better. This crate says why, by the rules alone.
//!
//! ```
//! use halma_coach::{Reason, why_better};
//! use halma_rules::{Position, Variant};
//!
//! let position = Position::parse(Variant::Halma8, "7B/8/8/5A2/8/3A4/2A5/8 A 1")?;
//! let [played, better] = ["d3-d4", "c2:e4:g6"].map(|text| position.parse_move(text).unwrap());
//! let chain = position.route(better).unwrap();
//! assert_eq!(why_better(&position, played, better), Some(Reason::LongerChain { chain }));
//! # Ok::<(), halma_rules::PositionError>(())
//! ```

mod choice;
mod distances;
mod explain;
mod immediate;
mod ladders;
mod phase;
mod reason;
mod sentence;
mod summary;

pub use explain::{why_better, why_good};
pub use phase::Phase;
pub use reason::{Habit, Reason};
pub use summary::Summary;
