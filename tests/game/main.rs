//! Plays the game without a display, through the window's events and what is on screen.

mod command_line;
mod explanations;
mod fingers;
mod layout;
mod moving;
mod storage;
mod table;
mod undo;
mod whole_games;
