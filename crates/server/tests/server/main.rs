//! Tests of the real server, on loopback.

mod account;
mod database;
mod hosting;
mod leaderboard;
mod limits;
mod queue;
mod sign_in;
mod support;
mod wins;
