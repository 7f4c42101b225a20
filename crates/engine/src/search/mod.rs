//! The three searches, and what they share.

pub mod beam;
pub mod budget;
pub mod crowd;
pub mod duel;
pub mod playout;
mod rival;
mod transposition;
