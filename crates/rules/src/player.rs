//! Who plays a seat.

use std::fmt;
use std::str::FromStr;

use crate::level::Level;
use crate::words::{NameError, NameKind, look_up};

/// Who plays a seat: a person, or the computer at some level. It is written as `human`, or as the level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    Person,
    Computer(Level),
}

impl Player {
    /// The computer's level, or `None` for a person.
    pub fn level(self) -> Option<Level> {
        match self {
            Player::Person => None,
            Player::Computer(level) => Some(level),
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Player::Person => f.pad("human"),
            Player::Computer(level) => level.fmt(f),
        }
    }
}

impl FromStr for Player {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        text.parse().map(Player::Computer).or_else(|_| {
            let [easy, normal, expert] = Level::NAMED.map(Player::Computer);
            look_up(NameKind::Player, &[Player::Person, easy, normal, expert], text)
                .map_err(NameError::or_level_number)
        })
    }
}
