//! The colour of each seat.

use crate::seat::{Colour, Seat};
use crate::variant::Variant;

/// A colour for each seat of a variant. No two are the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Palette {
    variant: Variant,
    colours: [Colour; 6],
}

impl Palette {
    pub fn usual(variant: Variant) -> Palette {
        Palette { variant, colours: std::array::from_fn(|seat| variant.colour(Seat(seat as u8))) }
    }

    /// What a player can choose. Orange and Amber are too alike to share a board.
    pub fn choices(variant: Variant) -> [Colour; 6] {
        let warm = if variant.is_star() { Colour::Orange } else { Colour::Amber };
        [Colour::Pink, Colour::Jade, warm, Colour::Blue, Colour::Pearl, Colour::Violet]
    }

    pub fn of(self, seat: Seat) -> Colour {
        self.colours[seat.index() % self.variant.seat_count()]
    }

    /// Whoever has that colour gets the seat's old one. One that is not among the choices changes nothing.
    #[must_use]
    pub fn with(mut self, seat: Seat, colour: Colour) -> Palette {
        if seat.index() < self.variant.seat_count() && Palette::choices(self.variant).contains(&colour) {
            if let Some(holder) = self.variant.seats().find(|&other| self.of(other) == colour) {
                self.colours[holder.index()] = self.of(seat);
            }
            self.colours[seat.index()] = colour;
        }
        self
    }
}
