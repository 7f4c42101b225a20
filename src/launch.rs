//! How a launcher tells the game what to open.

use std::{fmt::Display, path::PathBuf, str::FromStr};

use bevy::prelude::Resource;
use halma_rules::{Game, Level, Player, Position, Record, Variant};

#[derive(Resource, Clone, Default)]
#[non_exhaustive]
pub struct Launch {
    /// Goes straight to the board with this game.
    pub game: Option<Record>,
    /// Where games and settings are kept, instead of the platform's usual place.
    pub data_dir: Option<PathBuf>,
    /// The leaderboard's address, instead of the one that the game was built with.
    pub server: Option<String>,
    /// The name of a saved game to go straight back to.
    pub(crate) resume: Option<String>,
    /// Shown to the player at the start.
    pub(crate) notice: Option<String>,
}

/// A game as the command line or a query string describes it.
#[derive(Clone, Debug, Default)]
pub struct GameOptions {
    pub variant: Option<String>,
    pub seats: Option<String>,
    pub position: Option<String>,
    pub seed: Option<String>,
}

#[derive(Debug, thiserror::Error)]
#[error("{option}: {reason}")]
pub struct OptionError {
    option: &'static str,
    reason: String,
}

fn refuse<T>(option: &'static str, reason: impl Display) -> Result<T, OptionError> {
    Err(OptionError { option, reason: reason.to_string() })
}

fn parse<T: FromStr<Err: Display>>(option: &'static str, text: &str) -> Result<T, OptionError> {
    text.trim().parse().or_else(|why| refuse(option, why))
}

impl GameOptions {
    /// The game to start, or none if no option is set. The variant defaults to `halma8`.
    pub fn record(&self) -> Result<Option<Record>, OptionError> {
        if [&self.variant, &self.seats, &self.position, &self.seed].iter().all(|option| option.is_none()) {
            return Ok(None);
        }
        let variant = self.variant.as_deref().map_or(Ok(Variant::Halma8), |text| parse("variant", text))?;
        let solo = self.players()?.is_some_and(|players| players.len() == 1);
        let start = match &self.position {
            Some(text) if solo => {
                Position::parse_solo(variant, text).or_else(|why| refuse("position", why))?
            }
            Some(text) => Position::parse(variant, text).or_else(|why| refuse("position", why))?,
            None if solo => Position::solo(variant),
            None => Position::start(variant),
        };
        let mut seats = vec![Player::Human];
        if variant.seats().skip(1).any(|seat| start.pieces(seat).next().is_some()) {
            seats.resize(variant.seat_count(), Player::Computer(Level::Normal));
        }
        self.amend(Record { game: Game::new(start), seats, seed: None, engine: None }).map(Some)
    }

    /// Gives `record` these options' seats and seed.
    pub fn amend(&self, mut record: Record) -> Result<Record, OptionError> {
        if let Some(players) = self.players()? {
            if players.len() != record.seats.len() {
                let (variant, seats) = (record.game.variant(), record.seats.len());
                return refuse(
                    "seats",
                    format!("this game of {variant} has {seats} seats, not {}", players.len()),
                );
            }
            record.seats = players;
        }
        if let Some(text) = &self.seed {
            let not_a_seed =
                |_| refuse("seed", format!("{text:?} is not a whole number from 0 to {}", u64::MAX));
            record.seed = Some(text.trim().parse().or_else(not_a_seed)?);
        }
        Ok(record)
    }

    fn players(&self) -> Result<Option<Vec<Player>>, OptionError> {
        let names = self.seats.as_deref().map(|text| text.split([',', ' ']).filter(|name| !name.is_empty()));
        names.map(|names| names.map(|name| parse("seats", name)).collect()).transpose()
    }
}
