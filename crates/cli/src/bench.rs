//! `bench`: the speed of move generation and search, and a fingerprint of the search.

use std::io::Write;
use std::time::{Duration, Instant};

use halma_engine::{Limits, analyse, perft};
use halma_rules::{Game, Level, Position, Ruleset, Variant};

use crate::error::CliError;

#[derive(clap::Args)]
pub struct Options {
    /// Measure only this variant [default: all]
    #[arg(long)]
    variant: Option<Ruleset>,
}

const PERFT_DEPTH: usize = 5;
/// Expert is timed in every round that is a multiple of this, in a game that Normal plays.
const SAMPLE_EVERY: u32 = 5;

pub fn run(options: &Options, out: &mut impl Write) -> Result<(), CliError> {
    writeln!(
        out,
        "variant       perft {PERFT_DEPTH}  M moves/s  search nodes  k nodes/s  mean ms  slowest ms"
    )?;
    let mut all_nodes = 0;
    for ruleset in options.variant.map_or(Variant::ALL.map(Ruleset::from).to_vec(), |ruleset| vec![ruleset]) {
        let began = Instant::now();
        let sequences = perft(&Position::start(ruleset), PERFT_DEPTH);
        let perft_speed = sequences as f64 / began.elapsed().as_secs_f64() / 1e6;
        let (nodes, times) = time_expert(ruleset)?;
        let seconds = times.iter().sum::<Duration>().as_secs_f64();
        let (speed, mean) = (nodes as f64 / seconds / 1e3, 1e3 * seconds / times.len() as f64);
        let slowest = times.iter().max().map_or(0, Duration::as_millis);
        writeln!(
            out,
            "{ruleset:<10} {sequences:>10} {perft_speed:>10.0} {nodes:>13} {speed:>10.0} {mean:>8.0} {slowest:>11}"
        )?;
        all_nodes += nodes;
    }
    Ok(writeln!(out, "nodes {all_nodes}")?)
}

/// The nodes that Expert searched on its own budget, and the time of each search.
fn time_expert(ruleset: Ruleset) -> Result<(u64, Vec<Duration>), CliError> {
    let think = |game: &Game, level| analyse(game, level, 1, Limits::in_game(game), &|| false, &mut |_| {});
    let mut game = Game::new(Position::start(ruleset));
    let (mut nodes, mut times) = (0, Vec::new());
    while let Some(answer) = think(&game, Level::NORMAL) {
        if game.position().round().is_multiple_of(SAMPLE_EVERY) && game.position().turn().index() == 0 {
            let began = Instant::now();
            nodes += think(&game, Level::EXPERT).map_or(0, |answer| answer.nodes);
            times.push(began.elapsed());
        }
        game.play(answer.best)?;
    }
    Ok((nodes, times))
}
