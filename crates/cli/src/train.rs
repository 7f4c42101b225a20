//! `train`: remaking a weight file.

use std::fs::{self, OpenOptions};
use std::io::Write;
use std::path::PathBuf;

use halma_engine::TrainingReport;
use halma_rules::{Ruleset, Variant};

use crate::error::CliError;

#[derive(clap::Args)]
pub struct Options {
    /// The folder to write VARIANT.bin in; the engine is built with crates/engine/weights
    #[arg(long)]
    out: PathBuf,
    /// Train only this variant [default: all]
    #[arg(long)]
    variant: Option<Ruleset>,
    /// Games of practice for each variant [default: as for the built-in weights]
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..=100_000_000))]
    games: Option<u32>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// The house rules that have weights of their own.
const WITH_HOUSE_RULES: [&str; 4] = ["halma8+long", "star2+long", "star2+fifteen", "star3+fifteen"];

/// The games that the built-in weights were trained on.
fn usual_games(ruleset: Ruleset) -> u32 {
    match ruleset.variant() {
        _ if ruleset.has_house_rules() => 24_000,
        Variant::Halma8 => 200_000,
        Variant::Halma10 | Variant::Star2 | Variant::Star3 | Variant::Star4 => 100_000,
        Variant::Star6 => 120_000,
        Variant::Halma16 => 30_000,
        Variant::Halma16x4 => 40_000,
    }
}

pub fn run(options: &Options, out: &mut impl Write) -> Result<(), CliError> {
    let all =
        Variant::ALL.map(Ruleset::from).into_iter().chain(WITH_HOUSE_RULES.into_iter().flat_map(str::parse));
    for ruleset in options.variant.map_or(all.collect(), |ruleset| vec![ruleset]) {
        let path = options.out.join(format!("{ruleset}.bin"));
        let cannot_write = |error| format!("cannot write {}: {error}", path.display());
        // Fail before minutes of training, but keep the old weights until there are new ones.
        fs::create_dir_all(&options.out).map_err(cannot_write)?;
        OpenOptions::new().create(true).append(true).open(&path).map_err(cannot_write)?;
        let mut report = |TrainingReport { games, armies, arrived, moves }| {
            let mean = moves as f64 / f64::from(arrived.max(1));
            // Training is worth finishing even if nobody reads its progress.
            let _ = writeln!(
                out,
                "{ruleset}: {games} games, {arrived} of {armies} armies arrived, in {mean:.2} moves"
            );
        };
        let games = options.games.unwrap_or(usual_games(ruleset));
        let weights = halma_engine::train(ruleset, games, options.seed, &mut report);
        fs::write(&path, weights).map_err(cannot_write)?;
    }
    Ok(())
}
