//! The three searches, and what they share.

pub mod beam;
pub mod budget;
pub mod crowd;
mod crowd_board;
pub mod duel;
mod experience;
pub mod playout;
mod stakes;
mod transposition;
