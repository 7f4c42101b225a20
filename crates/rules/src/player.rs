//! Who plays a seat: a person, or the computer at some level.

use std::fmt;
use std::str::FromStr;

use crate::words::{NameKind, UnknownName, look_up};

/// The levels that have names. [`Strength`](crate::Strength) has all ten.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    Easy,
    Normal,
    Expert,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: [Level; 3] = [Level::Easy, Level::Normal, Level::Expert];
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Level::Easy => "easy",
            Level::Normal => "normal",
            Level::Expert => "expert",
        })
    }
}

impl FromStr for Level {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        look_up(NameKind::Level, &Self::ALL, text)
    }
}

/// A person or a named level. [`Occupant`](crate::Occupant) has all ten.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    Human,
    Computer(Level),
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Player::Human => f.pad("human"),
            Player::Computer(level) => level.fmt(f),
        }
    }
}

impl FromStr for Player {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let [easy, normal, expert] = Level::ALL.map(Player::Computer);
        look_up(NameKind::Player, &[Player::Human, easy, normal, expert], text)
    }
}
