//! Makes puzzles.
//!
//! A past date's puzzle must never change, so this shares no code with the engine and computes in whole numbers
//! of fixed width. Any change to the order of moves or of random draws changes the puzzles.

mod chains;
mod course;
mod daily;
mod finish;
mod greed;
mod grid;
mod rush;
mod search;

pub use course::make_course;
pub use daily::daily;
pub(crate) use greed::Greed;
pub(crate) use grid::{Grid, after, army_of};
pub use rush::rush;
pub(crate) use search::Search;
