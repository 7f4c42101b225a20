//! Checking wins.

pub mod checker;
pub mod replay;
