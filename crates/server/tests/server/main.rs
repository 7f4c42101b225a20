//! Tests of the real server, on loopback.

mod account;
mod database;
mod double_click;
mod hosting;
mod leaderboard;
mod limits;
mod queue;
mod recovery;
mod sign_in;
mod sign_out;
mod support;
mod tables;
mod wins;
mod wrong_addresses;
