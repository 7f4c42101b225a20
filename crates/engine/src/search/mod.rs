//! The three searches, and what they share.

pub mod beam;
pub mod budget;
pub mod duel;
pub mod playout;
mod table;
