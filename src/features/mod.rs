//! Each feature owns its screens, its commands and its saved format. None imports another.

pub(crate) mod account;
pub(crate) mod backup;
pub(crate) mod help;
pub(crate) mod lessons;
pub(crate) mod library;
pub(crate) mod picture;
pub(crate) mod play;
pub(crate) mod position;
pub(crate) mod puzzles;
pub(crate) mod review;
pub(crate) mod scores;
pub(crate) mod settings;
pub(crate) mod setup;
pub(crate) mod tables;
pub(crate) mod title;
