//! `match`: one engine setting against another.

mod outsider;
mod side;

use std::io::Write;

use halma_engine::forecast;
use halma_rules::{Game, Level, Outcome, Position, Ruleset, Seat};

use self::side::{Setting, Side, Strength};
use crate::error::CliError;

/// Easy plays the first rounds for everyone, so that the games differ.
const OPENING_ROUNDS: u32 = 2;
/// Halma has no round limit, but a match needs one.
const LAST_ROUND: u32 = 300;
/// The standard errors in half of a 95% interval.
const Z: f64 = 1.96;

#[derive(clap::Args)]
pub struct Options {
    /// Takes each seat in turn: a level from 1 to 10, easy, normal, expert, Expert on a budget of nodes=N, depth=N or ms=N, or another program as ugi=PATH
    first: Setting,
    /// Takes all the other seats
    second: Setting,
    /// It may carry house rules, as in star2+long. With teams, the first setting takes both partners
    #[arg(long, default_value = "halma8")]
    variant: Ruleset,
    #[arg(long, default_value_t = 48, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Also print the mean lead in moves, which tells two settings apart in fewer games than wins do
    #[arg(long)]
    lead: bool,
}

pub fn run(options: &Options, out: &mut impl Write) -> Result<(), CliError> {
    let (ruleset, games) = (options.variant, options.games);
    let seats = ruleset.variant().seat_count() as u32;
    let (mut wins, mut undecided, mut winning_moves) = (0, 0, 0);
    let mut sides = [Side::start(&options.first, ruleset)?, Side::start(&options.second, ruleset)?];
    let mut leads = Vec::new();
    for number in 0..games {
        // Each opening is played once from every seat.
        let is_first =
            |seat: Seat| [Some(seat), ruleset.partner(seat)].contains(&Seat::new((number % seats) as usize));
        let game = play(ruleset, &mut sides, is_first, options.seed.wrapping_add((number / seats).into()))?;
        leads.push(lead(&game, is_first));
        match game.outcome().and_then(Outcome::winner) {
            Some(winner) if is_first(winner) => {
                wins += 1;
                winning_moves += game.turns().iter().filter(|turn| turn.seat == winner).count();
            }
            Some(_) => {}
            None => undecided += 1,
        }
    }
    let [share, low, high] = wilson(wins, games).map(|share| 100.0 * share);
    let length = winning_moves as f64 / f64::from(wins.max(1));
    writeln!(
        out,
        "{ruleset}: won {wins} of {games} ({share:.0}%, {low:.0}% to {high:.0}%), \
         {length:.1} moves a win, {undecided} undecided"
    )?;
    if options.lead {
        writeln!(out, "lead {:+.2} moves, give or take {:.2}", mean(&leads), error_of_mean(&leads))?;
    }
    Ok(())
}

fn play(
    ruleset: Ruleset,
    sides: &mut [Side; 2],
    is_first: impl Fn(Seat) -> bool,
    seed: u64,
) -> Result<Game, CliError> {
    let (mut game, mut opener) =
        (Game::new(Position::start(ruleset)), Side::Engine(Strength::Level(Level::EASY)));
    while game.outcome().is_none() && game.position().round() <= LAST_ROUND {
        let side = match game.position() {
            position if position.round() <= OPENING_ROUNDS => &mut opener,
            position => &mut sides[usize::from(!is_first(position.turn()))],
        };
        game.play(side.choose(&game, seed)?)?;
    }
    Ok(game)
}

/// How many moves sooner than the others, on average, the first side would have finished.
fn lead(game: &Game, is_first: impl Fn(Seat) -> bool) -> f64 {
    let to_go = forecast(game.position());
    let alone = |seat: Seat| {
        game.turns().iter().filter(|turn| turn.seat == seat).count() as f64
            + f64::from(to_go[seat.index()]) / 100.0
    };
    let length = |seat| alone(seat).max(alone(game.ruleset().partner(seat).unwrap_or(seat)));
    let of_side = |first| {
        mean(&game.variant().seats().filter(|&seat| is_first(seat) == first).map(length).collect::<Vec<_>>())
    };
    of_side(false) - of_side(true)
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

/// Half the width of the 95% interval for the mean. One value says nothing about it.
fn error_of_mean(values: &[f64]) -> f64 {
    let (middle, count) = (mean(values), values.len() as f64);
    let squares: f64 = values.iter().map(|value| (value - middle).powi(2)).sum();
    if values.len() < 2 { f64::INFINITY } else { Z * (squares / (count - 1.0) / count).sqrt() }
}

/// The share of wins, and the ends of Wilson's 95% interval for it.
fn wilson(wins: u32, games: u32) -> [f64; 3] {
    let (wins, games) = (f64::from(wins), f64::from(games));
    let middle = (wins + Z * Z / 2.0) / (games + Z * Z);
    let error = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt() / (games + Z * Z);
    [wins / games, (middle - error).max(0.0), middle + error]
}

#[cfg(test)]
mod tests {
    #[test]
    fn half_of_a_hundred_is_known_to_ten_points() {
        assert_eq!(super::wilson(50, 100).map(|share| (share * 1000.0).round()), [500.0, 404.0, 596.0]);
    }

    #[test]
    fn the_error_of_a_mean_comes_from_the_spread() {
        assert_eq!(super::error_of_mean(&[1.0, 3.0]), super::Z);
        assert_eq!(super::error_of_mean(&[1.0]), f64::INFINITY);
    }
}
