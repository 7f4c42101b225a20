//! Wins and ratings as their callers see them.

mod openings;
mod rating;
