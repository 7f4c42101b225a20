//! Plays the game without a display, through the window's events and what is on screen.

mod access;
mod command_line;
mod explanations;
mod fingers;
mod keyboard;
mod layout;
mod leaderboard;
mod learning;
mod moving;
mod ranked;
mod records;
mod samples;
mod storage;
mod table;
mod undo;
mod whole_games;
