//! Puzzles, checked with the rules alone.

mod course;
mod daily;
mod judging;
mod referee;
