//! Values and limits that every other layer uses.

pub mod codes;
pub mod limits;
pub mod names;
pub mod refusal;
pub mod secret;
