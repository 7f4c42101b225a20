//! Plays the game without a display, through the window's events and what is on screen.

mod access;
mod accounts;
mod command_line;
mod copies;
mod explanations;
mod fingers;
mod formats;
mod games_list;
mod keyboard;
mod layout;
mod leaderboard;
mod learning;
mod long_games;
mod moving;
mod navigation;
mod ranked;
mod records;
mod samples;
mod server;
mod small_screens;
mod storage;
mod stray_input;
mod table;
mod undo;
mod whole_games;
