//! `check`: replaying a record.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use halma_rules::{Record, RecordError};

use crate::error::CliError;

#[derive(clap::Args)]
pub struct Options {
    /// A .halma file, or - for standard input
    file: PathBuf,
}

pub fn run(Options { file }: &Options, out: &mut impl Write) -> Result<(), CliError> {
    let game = read(file)?.game;
    Ok(writeln!(out, "{}\n{}", game.position(), game.result_text())?)
}

/// Reads the record in a file, or from standard input if the file is `-`.
pub fn read(file: &Path) -> Result<Record, CliError> {
    let open = || if file == "-" { Record::read(io::stdin()) } else { Record::read(File::open(file)?) };
    match open() {
        Err(RecordError::Io(error)) => Err(format!("cannot read {}: {error}", file.display()).into()),
        record => Ok(record?),
    }
}
