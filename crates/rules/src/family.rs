//! The games that the variants belong to.

use std::fmt;
use std::str::FromStr;

use crate::words::{NameError, NameKind, look_up};

/// Which game a variant belongs to. Ratings, How to play and remembered set-ups are kept for each family.
///
/// It is written `halma` or `star`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Family {
    #[default]
    Halma,
    ChineseCheckers,
}

impl Family {
    /// Every family, in the order in which menus offer them.
    pub const ALL: [Family; 2] = [Family::Halma, Family::ChineseCheckers];

    /// The family's place in [`Family::ALL`].
    pub fn index(self) -> usize {
        self as usize
    }

    /// The word by which programs and translations know the family.
    pub fn key(self) -> &'static str {
        match self {
            Family::Halma => "halma",
            Family::ChineseCheckers => "star",
        }
    }
}

impl fmt::Display for Family {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.key())
    }
}

impl FromStr for Family {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        look_up(NameKind::Family, &Self::ALL, text)
    }
}
