//! The words as players get them.

mod faults;
mod grammar;
mod translations;
