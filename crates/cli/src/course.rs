//! `course`: makes the file that holds the course of puzzles.

use std::io::Write;

use crate::error::CliError;

#[derive(clap::Args)]
pub struct Options {
    /// The default makes the game's own course
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(options: &Options, out: &mut impl Write) -> Result<(), CliError> {
    Ok(halma_puzzles::make_course(options.seed).try_for_each(|line| writeln!(out, "{line}"))?)
}
