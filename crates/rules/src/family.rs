//! The games that the variants belong to.

use crate::words::written_by_name;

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

written_by_name!(Family, &Self::ALL, Family::key);
