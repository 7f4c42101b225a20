//! Puzzles, checked with the rules alone.

mod brute_force;
mod course;
mod daily;
mod hints;
mod judging;
mod rush;
