//! Wins and ratings as their callers see them.

mod margins;
mod newcomer;
mod openings;
mod rating;
