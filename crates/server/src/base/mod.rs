//! Values and limits that every other layer uses.

pub mod background;
pub mod codes;
pub mod limits;
pub mod names;
mod passing;
pub mod refusal;
pub mod secret;
pub mod table_limits;
pub mod table_refusal;
