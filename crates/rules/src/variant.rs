//! The variants. Each is a row of one table, so a new board starts here.

use crate::family::Family;
use crate::seat::Colour::{self, Amber, Blue, Jade, Orange, Pearl, Pink, Violet};
use crate::seat::Seat;
use crate::shape::{Lattice, Shape};
use crate::words::written_by_name;

/// A board and a number of seats.
///
/// ```
/// use halma_rules::{Colour, Seat, Variant};
///
/// let variant: Variant = "star3".parse()?;
/// assert_eq!(variant.seat_count(), 3);
/// assert_eq!(variant.colour(Seat::A), Colour::Pink);
/// # Ok::<(), halma_rules::NameError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Variant {
    Halma8,
    Halma10,
    Halma16,
    Halma16x4,
    Star2,
    Star3,
    Star4,
    Star6,
}

/// All that the rules know about one variant.
pub(crate) struct Row {
    name: &'static str,
    family: Family,
    pub shape: Shape,
    /// Each seat's corner, counted clockwise from A's, and its colour.
    pub seats: &'static [(usize, Colour)],
    camp_rule: bool,
    pub anti_block_round: Option<u32>,
    pub last_round: Option<u32>,
    /// Whether a seat with no legal move loses, instead of being skipped.
    pub stuck_loses: bool,
    /// The moves of the shortest solo crossing that is known.
    pub par: u32,
}

const fn halma(
    name: &'static str,
    shape: Shape,
    seats: &'static [(usize, Colour)],
    anti_block_round: Option<u32>,
    par: u32,
) -> Row {
    let (family, stuck_loses) = (Family::Halma, seats.len() == 2);
    Row { name, family, shape, seats, camp_rule: true, anti_block_round, last_round: None, stuck_loses, par }
}

const fn star(name: &'static str, seats: &'static [(usize, Colour)]) -> Row {
    Row {
        name,
        family: Family::ChineseCheckers,
        shape: Shape::Star { point_rows: 4, camp_rows: 4 },
        seats,
        camp_rule: false,
        anti_block_round: Some(30),
        last_round: Some(300),
        stuck_loses: false,
        par: 27,
    }
}

const TWO_CORNERS: &[(usize, Colour)] = &[(0, Blue), (2, Amber)];
const FOUR_CORNERS: &[(usize, Colour)] = &[(0, Blue), (1, Jade), (2, Amber), (3, Violet)];

/// One row for each variant, in the order of the enum. Halma's last two numbers are its anti-block round and its par.
static ROWS: [Row; Variant::ALL.len()] = [
    halma("halma8", Shape::Square { side: 8, camp: &[4, 3, 2, 1] }, TWO_CORNERS, None, 18),
    halma("halma10", Shape::Square { side: 10, camp: &[5, 4, 3, 2, 1] }, TWO_CORNERS, Some(50), 27),
    halma("halma16", Shape::Square { side: 16, camp: &[5, 5, 4, 3, 2] }, TWO_CORNERS, Some(80), 53),
    halma("halma16x4", Shape::Square { side: 16, camp: &[4, 4, 3, 2] }, FOUR_CORNERS, Some(60), 43),
    star("star2", &[(0, Pink), (3, Blue)]),
    star("star3", &[(0, Pink), (2, Orange), (4, Pearl)]),
    star("star4", &[(0, Pink), (1, Jade), (3, Blue), (4, Pearl)]),
    star("star6", &[(0, Pink), (1, Jade), (2, Orange), (3, Blue), (4, Pearl), (5, Violet)]),
];

impl Variant {
    /// Every variant, in the order of the enum. Those of a family stand together.
    pub const ALL: [Variant; 8] = [
        Variant::Halma8,
        Variant::Halma10,
        Variant::Halma16,
        Variant::Halma16x4,
        Variant::Star2,
        Variant::Star3,
        Variant::Star4,
        Variant::Star6,
    ];

    pub(crate) fn row(self) -> &'static Row {
        &ROWS[self as usize]
    }

    /// The game that the variant belongs to.
    pub fn family(self) -> Family {
        self.row().family
    }

    pub fn lattice(self) -> Lattice {
        self.row().shape.lattice()
    }

    pub fn seat_count(self) -> usize {
        self.row().seats.len()
    }

    /// The seats in turn order.
    pub fn seats(self) -> impl Iterator<Item = Seat> + Clone {
        (0..self.seat_count() as u8).map(Seat)
    }

    /// Whether pieces must leave their camp when they can, and may not return.
    pub fn has_camp_rule(self) -> bool {
        self.row().camp_rule
    }

    /// The usual colour of a seat. Seats beyond the last count round the table again.
    pub fn colour(self, seat: Seat) -> Colour {
        self.row().seats[seat.index() % self.seat_count()].1
    }

    /// The first variant on which a solo crossing is the same as on this one. For every star, that is `star2`.
    pub fn solo_board(self) -> Variant {
        self.family().variants().find(|other| other.row().shape == self.row().shape).unwrap_or(self)
    }
}

impl Family {
    /// The family's variants, in the order of [`Variant::ALL`].
    pub fn variants(self) -> impl Iterator<Item = Variant> + Clone {
        Variant::ALL.into_iter().filter(move |variant| variant.family() == self)
    }

    /// The family's first variant. Newcomers start on it, and the help's diagrams are drawn for it.
    pub fn first_variant(self) -> Variant {
        self.variants().next().expect("every family has a row")
    }
}

written_by_name!(Variant, &Self::ALL, |variant: Variant| variant.row().name);
