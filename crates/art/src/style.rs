//! What the player has chosen the board and its pieces to be made of.

use glam::Vec3;
use halma_rules::Colour;

use crate::shading::rgb;

/// The materials of a board and its pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Set {
    #[default]
    Walnut,
    Porcelain,
    /// No grain and no glass, for the highest contrast.
    Plain,
}

impl Set {
    pub const ALL: &[Self] = &[Self::Walnut, Self::Porcelain, Self::Plain];

    /// Its name in settings and on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Walnut => "walnut",
            Self::Porcelain => "porcelain",
            Self::Plain => "plain",
        }
    }
}

/// The player's choices that change how every picture is painted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Style {
    pub set: Set,
    /// Whether each piece bears its colour's symbol.
    pub symbols: bool,
}

/// The sRGB colour of a seat's pieces.
pub const fn tint(colour: Colour) -> [u8; 3] {
    match colour {
        Colour::Pink => [250, 84, 160],
        Colour::Jade => [26, 196, 142],
        Colour::Orange => [252, 116, 30],
        Colour::Blue => [52, 134, 252],
        Colour::Pearl => [230, 234, 242],
        Colour::Violet => [152, 98, 246],
        Colour::Amber => [250, 146, 18],
    }
}

pub(crate) fn paint(colour: Colour) -> Vec3 {
    let [red, green, blue] = tint(colour);
    rgb(red, green, blue)
}

/// The colour of a seat's pieces, in linear light.
pub(crate) fn dye(colour: Colour) -> Vec3 {
    paint(colour) * paint(colour)
}
