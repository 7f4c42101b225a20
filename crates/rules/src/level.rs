//! The ten levels of the computer.

use std::fmt;
use std::str::FromStr;

use crate::words::{NameError, NameKind, look_up};

/// How strongly the computer plays, from 1 to 10.
///
/// Levels 2, 5 and 10 are written `easy`, `normal` and `expert`, and are read by name or by number.
///
/// ```
/// use halma_rules::Level;
///
/// assert_eq!("5".parse(), Ok(Level::NORMAL));
/// assert_eq!(Level::ALL.map(|level| level.to_string())[..3], ["1", "easy", "3"]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    pub const EASY: Level = Level(2);
    pub const NORMAL: Level = Level(5);
    pub const EXPERT: Level = Level(10);

    /// The levels that have names, weakest first.
    pub const NAMED: [Level; 3] = [Level::EASY, Level::NORMAL, Level::EXPERT];

    /// Every level, weakest first.
    pub const ALL: [Level; 10] =
        [Level(1), Level(2), Level(3), Level(4), Level(5), Level(6), Level(7), Level(8), Level(9), Level(10)];

    /// The level with that number, if it is from 1 to 10.
    pub fn new(number: u8) -> Option<Level> {
        (1..=10).contains(&number).then_some(Level(number))
    }

    pub fn number(self) -> u8 {
        self.0
    }

    /// The level's place in [`Level::ALL`], and so in any table of levels.
    pub fn index(self) -> usize {
        usize::from(self.0) - 1
    }

    /// Whether the level has a name as well as a number.
    pub fn is_named(self) -> bool {
        Level::NAMED.contains(&self)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Level::EASY => f.pad("easy"),
            Level::NORMAL => f.pad("normal"),
            Level::EXPERT => f.pad("expert"),
            Level(number) => number.fmt(f),
        }
    }
}

impl FromStr for Level {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let by_name = || look_up(NameKind::Level, &Level::NAMED, text).map_err(NameError::or_level_number);
        text.trim().parse().ok().and_then(Level::new).map_or_else(by_name, Ok)
    }
}
