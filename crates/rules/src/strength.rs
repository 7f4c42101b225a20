//! The ten levels of the computer. [`Level`] and [`Player`] are views of them that know only three.

use std::fmt;
use std::str::FromStr;

use crate::player::{Level, Player};
use crate::words::{NameKind, UnknownName, look_up};

/// How messages list the levels that are given by number.
const NUMBERS: &str = "1-10";

/// A level from 1 to 10. Levels 2, 5 and 10 are written `easy`, `normal` and `expert`, and read either way.
///
/// ```
/// use halma_rules::{Level, Strength};
///
/// assert_eq!("5".parse(), Ok(Strength::NORMAL));
/// assert_eq!(Strength::ALL.map(|level| level.to_string())[..3], ["1", "easy", "3"]);
/// assert_eq!(Strength::new(9).map(Strength::nearest_named), Some(Level::Expert));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Strength(u8);

impl Strength {
    pub const EASY: Strength = Strength(2);
    pub const NORMAL: Strength = Strength(5);
    pub const EXPERT: Strength = Strength(10);

    /// Every level, weakest first.
    pub const ALL: [Strength; 10] = {
        let (mut all, mut index) = ([Strength(1); 10], 0);
        while index < all.len() {
            all[index] = Strength(index as u8 + 1);
            index += 1;
        }
        all
    };

    pub fn new(number: u8) -> Option<Strength> {
        (1..=10).contains(&number).then_some(Strength(number))
    }

    pub fn number(self) -> u8 {
        self.0
    }

    /// Its place in [`Strength::ALL`], and so in any table of levels.
    pub fn index(self) -> usize {
        usize::from(self.0) - 1
    }

    /// `None` for a level that has only a number.
    pub fn named(self) -> Option<Level> {
        Some(self.nearest_named()).filter(|&level| Strength::from(level) == self)
    }

    pub fn nearest_named(self) -> Level {
        match self.0 {
            ..=3 => Level::Easy,
            4..=7 => Level::Normal,
            _ => Level::Expert,
        }
    }

    fn from_number(text: &str) -> Option<Strength> {
        Strength::new(text.trim().parse().ok()?)
    }
}

impl From<Level> for Strength {
    fn from(level: Level) -> Strength {
        match level {
            Level::Easy => Strength::EASY,
            Level::Normal => Strength::NORMAL,
            Level::Expert => Strength::EXPERT,
        }
    }
}

impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.named() {
            Some(level) => level.fmt(f),
            None => self.0.fmt(f),
        }
    }
}

impl FromStr for Strength {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let by_name = || look_up(NameKind::Level, &Level::ALL, text).map(Strength::from);
        Strength::from_number(text).map_or_else(by_name, Ok).map_err(|unknown| unknown.or_choice(NUMBERS))
    }
}

/// Who plays a seat: a person, or the computer at any of its levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Occupant {
    Person,
    Computer(Strength),
}

impl Occupant {
    /// `None` for a person.
    pub fn strength(self) -> Option<Strength> {
        match self {
            Occupant::Person => None,
            Occupant::Computer(strength) => Some(strength),
        }
    }

    pub fn nearest_player(self) -> Player {
        self.strength().map_or(Player::Human, |strength| Player::Computer(strength.nearest_named()))
    }
}

impl From<Player> for Occupant {
    fn from(player: Player) -> Occupant {
        match player {
            Player::Human => Occupant::Person,
            Player::Computer(level) => Occupant::Computer(level.into()),
        }
    }
}

impl fmt::Display for Occupant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Occupant::Person => Player::Human.fmt(f),
            Occupant::Computer(strength) => strength.fmt(f),
        }
    }
}

impl FromStr for Occupant {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        match Strength::from_number(text) {
            Some(strength) => Ok(Occupant::Computer(strength)),
            None => text.parse::<Player>().map(Occupant::from).map_err(|unknown| unknown.or_choice(NUMBERS)),
        }
    }
}
