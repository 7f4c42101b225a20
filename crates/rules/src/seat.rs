//! Seats, in turn order, and the colours that they play.

use std::fmt;
use std::str::FromStr;

use crate::words::{NameError, NameKind, look_up};

/// A place in the turn order, lettered from A.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seat(pub(crate) u8);

impl Seat {
    /// The seat that moves first.
    pub const A: Seat = Seat(0);
    /// The most seats that any variant has.
    pub const MAX: usize = 6;
    const ALL: [Seat; Seat::MAX] = [Seat(0), Seat(1), Seat(2), Seat(3), Seat(4), Seat(5)];

    /// The seat at `index` in the turn order.
    pub fn new(index: usize) -> Option<Seat> {
        Self::ALL.get(index).copied()
    }

    /// The place in the turn order, from 0.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    pub(crate) fn letter(self) -> char {
        char::from(b'A' + self.0)
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(&self.letter(), f)
    }
}

impl fmt::Debug for Seat {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Seat({self})")
    }
}

impl FromStr for Seat {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        look_up(NameKind::Seat, &Self::ALL, text)
    }
}

/// The colour of a seat's pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Colour {
    Pink,
    Jade,
    Orange,
    Blue,
    Pearl,
    Violet,
    Amber,
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

impl FromStr for Colour {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        use Colour::*;
        look_up(NameKind::Colour, &[Pink, Jade, Orange, Blue, Pearl, Violet, Amber], text)
    }
}
