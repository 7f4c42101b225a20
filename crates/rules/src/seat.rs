//! Seats, in turn order, and the colours that they play.

use std::fmt;

use crate::words::written_by_name;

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

written_by_name!(Seat, &Self::ALL, Seat::letter);

impl fmt::Debug for Seat {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Seat({self})")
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

const COLOURS: [Colour; 7] = {
    use Colour::*;
    [Pink, Jade, Orange, Blue, Pearl, Violet, Amber]
};

written_by_name!(Colour, &COLOURS, |colour| format!("{colour:?}"));
