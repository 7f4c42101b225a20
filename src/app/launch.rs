//! How a launcher tells the game what to open.

use std::{path::PathBuf, str::FromStr};

use bevy::prelude::Resource;
use halma_match::Match;
use halma_protocol::Link;
use halma_rules::{Game, Level, NameError, Player, Position, Record, Ruleset, Variant};
use halma_text::{Language, Phrase, errors, say};

use crate::game::{Open, fresh_seed};

/// What the game opens at its start, and where it keeps its data.
#[derive(Resource, Clone, Default)]
pub struct Launch {
    /// A game to open on the board at once.
    pub game: Option<Record>,
    /// Where games and settings are kept, instead of the platform's usual place.
    pub data_dir: Option<PathBuf>,
    /// The server's address, instead of the one that the game was built with.
    pub server: Option<String>,
    /// The game comes from a file, and so is never ranked.
    pub from_file: bool,
    /// A link to a game or an online table, which is opened in place of `game`.
    pub link: Option<Link>,
    /// The tags of the languages that the player reads, best first. Without any, `run` asks the system.
    pub languages: Vec<String>,
    /// A notice to show to the player at the start.
    pub notice: Option<Phrase>,
}

impl Launch {
    pub(super) fn opening(&self) -> Option<Open> {
        if let Some(Link::Game(link)) = &self.link {
            return Some(Open::Link(*link.clone()));
        }
        let record = self.game.clone()?;
        let is_new =
            !self.from_file && record.seed.is_none() && record.game == Game::new(record.game.start().clone());
        Some(if is_new {
            Open::New(
                Match::start(record.game.start().clone(), record.players, fresh_seed())
                    .with_notes(record.notes),
            )
        } else {
            Open::Record(record)
        })
    }
}

/// A game as the command line or a query string describes it.
#[derive(Clone, Debug, Default)]
pub struct GameOptions {
    pub variant: Option<String>,
    pub seats: Option<String>,
    pub position: Option<String>,
    pub seed: Option<String>,
}

/// Says which of the [`GameOptions`] is wrong, and why.
#[derive(Debug, thiserror::Error)]
#[error("{}", Language::ENGLISH.text(.phrase))]
pub struct OptionError {
    pub(super) phrase: Phrase,
}

fn refuse<T>(option: &'static str, reason: Phrase) -> Result<T, OptionError> {
    Err(OptionError { phrase: say!(bad_option, option, reason) })
}

fn parse<T: FromStr<Err = NameError>>(option: &'static str, text: &str) -> Result<T, OptionError> {
    text.trim().parse().or_else(|why| refuse(option, errors::unknown_name(&why)))
}

impl GameOptions {
    /// The game to start, or none if no option is set. The variant defaults to `halma8`.
    pub fn record(&self) -> Result<Option<Record>, OptionError> {
        if [&self.variant, &self.seats, &self.position, &self.seed].iter().all(|option| option.is_none()) {
            return Ok(None);
        }
        let ruleset = self.variant.as_deref().map_or(Ok(Ruleset::from(Variant::Halma8)), str::parse);
        let ruleset = ruleset.or_else(|why| refuse("variant", errors::ruleset(&why)))?;
        let solo = self.players()?.is_some_and(|players| players.len() == 1);
        let start = match &self.position {
            Some(text) => {
                let parsed =
                    if solo { Position::parse_solo(ruleset, text) } else { Position::parse(ruleset, text) };
                parsed.or_else(|why| refuse("position", errors::position(&why)))?
            }
            None if solo => Position::solo(ruleset),
            None => Position::start(ruleset),
        };
        let mut seats = vec![Player::Person];
        seats.resize(start.seat_count(), Player::Computer(Level::NORMAL));
        self.amend(Record::new(Game::new(start), seats)).map(Some)
    }

    /// Gives `record` these options' seats and seed.
    pub fn amend(&self, mut record: Record) -> Result<Record, OptionError> {
        if let Some(players) = self.players()? {
            if players.len() != record.players.len() {
                let (variant, seats) = (record.game.variant(), record.players.len());
                return refuse(
                    "seats",
                    say!(bad_seat_count, variant = variant.to_string(), seats, given = players.len()),
                );
            }
            record.players = players;
        }
        if let Some(text) = &self.seed {
            let not_a_seed =
                |_| refuse("seed", say!(bad_seed, text = format!("{text:?}"), most = u64::MAX.to_string()));
            record.seed = Some(text.trim().parse().or_else(not_a_seed)?);
        }
        Ok(record)
    }

    fn players(&self) -> Result<Option<Vec<Player>>, OptionError> {
        let names = self.seats.as_deref().map(|text| text.split([',', ' ']).filter(|name| !name.is_empty()));
        names.map(|names| names.map(|name| parse("seats", name)).collect()).transpose()
    }
}
