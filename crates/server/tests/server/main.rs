//! Tests of the real server, on loopback.

mod account;
mod database;
mod hosting;
mod leaderboard;
mod limits;
mod queue;
mod sign_in;
mod sign_out;
mod support;
mod wins;
