//! The command line: the engine protocol, record checks, crossings, puzzles, benchmarks, matches and training.

mod annotate;
mod bench;
mod check;
mod course;
mod error;
mod matches;
mod picture;
mod puzzle;
mod solve;
mod train;
mod ugi;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use clap::Parser;

use self::error::CliError;

/// Halma, Chinese Checkers, Ugolki and Diamond without a window.
#[derive(Parser)]
#[command(name = "halma-cli", version)]
enum Command {
    /// Speak the Universal Game Interface on standard input and output
    Ugi,
    /// Replay a game record, and print its last position and its result
    Check(check::Options),
    /// Write a record's last position as a PNG, or its whole game as a GIF
    Picture(picture::Options),
    /// Print a game record again, with the coach's marks, comments and better lines
    Annotate(annotate::Options),
    /// Print the shortest crossing found for seat A's army alone
    Solve(solve::Options),
    /// Print the puzzle of a day as JSON
    Puzzle(puzzle::Options),
    /// Make the course of puzzles, and print its file
    Course(course::Options),
    /// Measure move generation and search
    Bench(bench::Options),
    /// Play two engine settings against each other
    Match(matches::Options),
    /// Learn the evaluation by self-play, and write its weight files
    Train(train::Options),
}

fn main() -> ExitCode {
    let out = &mut io::stdout();
    let result = match Command::parse() {
        Command::Ugi => ugi::run(out),
        Command::Check(options) => check::run(&options, out),
        Command::Picture(options) => picture::run(&options),
        Command::Annotate(options) => annotate::run(&options, out),
        Command::Solve(options) => solve::run(&options, out),
        Command::Puzzle(options) => puzzle::run(&options, out),
        Command::Course(options) => course::run(&options, out),
        Command::Bench(options) => bench::run(&options, out),
        Command::Match(options) => matches::run(&options, out),
        Command::Train(options) => train::run(&options, out),
    };
    let reader_left =
        |error: &CliError| error.downcast_ref().map(io::Error::kind) == Some(ErrorKind::BrokenPipe);
    match result {
        Err(error) if !reader_left(&error) => {
            // If standard error is closed too, the status still tells.
            let _ = writeln!(io::stderr(), "{error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
