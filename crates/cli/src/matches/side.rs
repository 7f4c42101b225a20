//! How one side of a match plays.

use std::path::PathBuf;
use std::str::FromStr;
use std::time::{Duration, Instant};

use halma_engine::{Limits, analyse};
use halma_rules::{Game, Level, Move, Ruleset};

use super::outsider::Outsider;
use crate::error::CliError;

/// A side as the command line names it.
#[derive(Clone)]
pub enum Setting {
    Engine(Strength),
    Program(PathBuf),
}

/// How this engine plays: at a level, or as Expert on a budget.
#[derive(Clone, Copy)]
pub enum Strength {
    Level(Level),
    Limits(Limits),
    Time(Duration),
}

impl FromStr for Setting {
    type Err = String;

    fn from_str(text: &str) -> Result<Setting, String> {
        let Some((name, value)) = text.split_once('=') else {
            let level =
                text.parse().map_err(|error| format!("{error}, or nodes=N, depth=N, ms=N or ugi=PATH"))?;
            return Ok(Setting::Engine(Strength::Level(level)));
        };
        let amount =
            || value.parse::<u32>().map_err(|_| format!("{name} needs a whole number, not \"{value}\""));
        Ok(Setting::Engine(match name {
            "nodes" => Strength::Limits(Limits { nodes: Some(amount()?.into()), depth: None }),
            "depth" => Strength::Limits(Limits { nodes: None, depth: Some(amount()?) }),
            "ms" => Strength::Time(Duration::from_millis(amount()?.into())),
            "ugi" if value.is_empty() => return Err("ugi needs the path of a program".to_owned()),
            "ugi" => return Ok(Setting::Program(value.into())),
            _ => return Err(format!("\"{name}\" is not a setting: use nodes, depth, ms or ugi")),
        }))
    }
}

/// A side that is ready to play.
pub enum Side {
    Engine(Strength),
    Program(Outsider),
}

impl Side {
    pub fn start(setting: &Setting, ruleset: Ruleset) -> Result<Side, CliError> {
        Ok(match setting {
            Setting::Engine(strength) => Side::Engine(*strength),
            Setting::Program(path) => Side::Program(Outsider::start(path, ruleset)?),
        })
    }

    /// The side's move in a game that is not over.
    pub fn choose(&mut self, game: &Game, seed: u64) -> Result<Move, CliError> {
        let (level, limits, time) = match *self {
            Side::Program(ref mut outsider) => return outsider.choose(game, seed),
            Side::Engine(Strength::Level(level)) => (level, Limits::in_game(game), Duration::MAX),
            Side::Engine(Strength::Limits(limits)) => (Level::EXPERT, limits, Duration::MAX),
            Side::Engine(Strength::Time(time)) => (Level::EXPERT, Limits::default(), time),
        };
        let began = Instant::now();
        let answer = analyse(game, level, seed, limits, &|| began.elapsed() >= time, &mut |_| {});
        Ok(answer.ok_or("the game is over")?.best)
    }
}
