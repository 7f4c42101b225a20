//! `puzzle`: the daily puzzle as JSON.

use std::io::Write;

use chrono::{Local, NaiveDate};
use halma_puzzles::daily;
use serde_json::json;

use crate::error::CliError;

#[derive(clap::Args)]
pub struct Options {
    /// The day [default: today]
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = parse_date)]
    date: Option<NaiveDate>,
    /// Print this many days from there on, one a line
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    days: u32,
}

fn parse_date(text: &str) -> Result<NaiveDate, &'static str> {
    // Chrono alone would take 26-1-2 for a day of the year 26.
    if text.replace(|symbol: char| symbol.is_ascii_digit(), "0") != "0000-00-00" {
        return Err("write the date as YYYY-MM-DD, such as 2027-01-31");
    }
    text.parse().map_err(|_| "the calendar has no such day")
}

pub fn run(options: &Options, out: &mut impl Write) -> Result<(), CliError> {
    let first = options.date.unwrap_or_else(|| Local::now().date_naive());
    for day in first.iter_days().take(options.days as usize) {
        let puzzle = daily(day);
        let (mut position, mut solution) = (puzzle.position().clone(), Vec::new());
        for &mv in puzzle.solution() {
            solution.push(position.move_text(mv));
            position.play(mv)?;
        }
        let json = json!({
            "date": day.to_string(),
            "variant": position.variant().to_string(),
            "position": puzzle.position().to_string(),
            "par": puzzle.par(),
            "solution": solution,
        });
        writeln!(out, "{json}")?;
    }
    Ok(())
}
