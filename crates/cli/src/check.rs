//! `check`: replaying a record.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use halma_rules::Record;

use crate::Failure;

#[derive(clap::Args)]
pub struct Options {
    /// A .halma file, or - for standard input
    file: PathBuf,
}

pub fn run(Options { file }: &Options, out: &mut impl Write) -> Result<(), Failure> {
    let bytes = read(file).map_err(|error| format!("cannot read {}: {error}", file.display()))?;
    let game = Record::from_bytes(&bytes)?.game;
    Ok(writeln!(out, "{}\n{}", game.position(), game.result_text())?)
}

/// Reads just enough to tell that a file is too large.
fn read(file: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> = if file == "-" { Box::new(io::stdin()) } else { Box::new(File::open(file)?) };
    let mut bytes = Vec::new();
    source.take(Record::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
