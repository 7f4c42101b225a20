//! The words as players get them.

mod errors;
mod grammar;
mod translations;
