//! `match`: one engine setting against another.

use std::io::Write;
use std::str::FromStr;
use std::time::{Duration, Instant};

use halma_engine::{Limits, analyse};
use halma_rules::{Game, Level, Move, Outcome, Position, Ruleset, Seat};

use crate::error::CliError;

/// Easy plays the first rounds for everyone, so that the games differ.
const OPENING_ROUNDS: u32 = 2;
/// Halma has no round limit, but a match needs one.
const LAST_ROUND: u32 = 300;

#[derive(clap::Args)]
pub struct Options {
    /// Takes each seat in turn: a level from 1 to 10, easy, normal, expert, or Expert on a budget of nodes=N, depth=N or ms=N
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
}

/// How one side of a match plays: at a level, or as Expert on a budget.
#[derive(Clone, Copy)]
enum Setting {
    Level(Level),
    Limits(Limits),
    Time(Duration),
}

impl FromStr for Setting {
    type Err = String;

    fn from_str(text: &str) -> Result<Setting, String> {
        let Some((name, amount)) = text.split_once('=') else {
            return text
                .parse()
                .map(Setting::Level)
                .map_err(|error| format!("{error}, or nodes=N, depth=N or ms=N"));
        };
        let amount: u32 =
            amount.parse().map_err(|_| format!("{name} needs a whole number, not \"{amount}\""))?;
        match name {
            "nodes" => Ok(Setting::Limits(Limits { nodes: Some(amount.into()), depth: None })),
            "depth" => Ok(Setting::Limits(Limits { nodes: None, depth: Some(amount) })),
            "ms" => Ok(Setting::Time(Duration::from_millis(amount.into()))),
            _ => Err(format!("\"{name}\" is not a budget: use nodes, depth or ms")),
        }
    }
}

impl Setting {
    fn choose(self, game: &Game, seed: u64) -> Option<Move> {
        let began = Instant::now();
        let (level, limits, time) = match self {
            Setting::Level(level) => (level, Limits::in_game(game), Duration::MAX),
            Setting::Limits(limits) => (Level::EXPERT, limits, Duration::MAX),
            Setting::Time(time) => (Level::EXPERT, Limits::default(), time),
        };
        analyse(game, level, seed, limits, &|| began.elapsed() >= time, &mut |_| {}).map(|answer| answer.best)
    }
}

pub fn run(options: &Options, out: &mut impl Write) -> Result<(), CliError> {
    let (ruleset, games) = (options.variant, options.games);
    let seats = ruleset.variant().seat_count() as u32;
    let (mut wins, mut undecided, mut winning_moves) = (0, 0, 0);
    for number in 0..games {
        // Each opening is played once from every seat.
        let is_first =
            |seat: Seat| [Some(seat), ruleset.partner(seat)].contains(&Seat::new((number % seats) as usize));
        let game = play(options, is_first, options.seed.wrapping_add((number / seats).into()))?;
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
    Ok(writeln!(
        out,
        "{ruleset}: won {wins} of {games} ({share:.0}%, {low:.0}% to {high:.0}%), \
         {length:.1} moves a win, {undecided} undecided"
    )?)
}

fn play(options: &Options, is_first: impl Fn(Seat) -> bool, seed: u64) -> Result<Game, CliError> {
    let mut game = Game::new(Position::start(options.variant));
    while game.position().round() <= LAST_ROUND {
        let setting = match game.position() {
            position if position.round() <= OPENING_ROUNDS => Setting::Level(Level::EASY),
            position if is_first(position.turn()) => options.first,
            _ => options.second,
        };
        let Some(mv) = setting.choose(&game, seed) else { break };
        game.play(mv)?;
    }
    Ok(game)
}

/// The share of wins, and the ends of Wilson's 95% interval for it.
fn wilson(wins: u32, games: u32) -> [f64; 3] {
    const Z: f64 = 1.96;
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
}
