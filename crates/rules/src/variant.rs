//! The eight variants, each a row of data.

use std::fmt;
use std::str::FromStr;
use std::sync::OnceLock;

use crate::board::{Board, Shape};
use crate::seat::Colour::{self, Amber, Blue, Jade, Orange, Pearl, Pink, Violet};
use crate::seat::Seat;
use crate::words::{NameKind, UnknownName, look_up};

/// A board and a number of seats.
///
/// ```
/// use halma_rules::{Colour, Seat, Variant};
///
/// let variant: Variant = "star3".parse()?;
/// assert_eq!(variant.seat_count(), 3);
/// assert_eq!(variant.colour(Seat::A), Colour::Pink);
/// # Ok::<(), halma_rules::UnknownName>(())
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

struct Rules {
    name: &'static str,
    shape: Shape,
    /// Each seat's corner, counted clockwise from A's, and its colour.
    seats: &'static [(usize, Colour)],
    camp_rule: bool,
    anti_block_round: Option<u32>,
    last_round: Option<u32>,
    /// Whether a seat with no legal move loses, instead of being skipped.
    stuck_loses: bool,
}

const fn halma(
    name: &'static str,
    shape: Shape,
    seats: &'static [(usize, Colour)],
    anti_block_round: Option<u32>,
) -> Rules {
    let stuck_loses = seats.len() == 2;
    Rules { name, shape, seats, camp_rule: true, anti_block_round, last_round: None, stuck_loses }
}

const fn star(name: &'static str, seats: &'static [(usize, Colour)]) -> Rules {
    let (anti_block_round, last_round) = (Some(30), Some(300));
    Rules {
        name,
        shape: Shape::Star { camp_rows: 4 },
        seats,
        camp_rule: false,
        anti_block_round,
        last_round,
        stuck_loses: false,
    }
}

const TWO_CORNERS: &[(usize, Colour)] = &[(0, Blue), (2, Amber)];
const FOUR_CORNERS: &[(usize, Colour)] = &[(0, Blue), (1, Jade), (2, Amber), (3, Violet)];

static RULES: [Rules; 8] = [
    halma("halma8", Shape::Square { side: 8, camp: &[4, 3, 2, 1] }, TWO_CORNERS, None),
    halma("halma10", Shape::Square { side: 10, camp: &[5, 4, 3, 2, 1] }, TWO_CORNERS, Some(50)),
    halma("halma16", Shape::Square { side: 16, camp: &[5, 5, 4, 3, 2] }, TWO_CORNERS, Some(80)),
    halma("halma16x4", Shape::Square { side: 16, camp: &[4, 4, 3, 2] }, FOUR_CORNERS, Some(60)),
    star("star2", &[(0, Pink), (3, Blue)]),
    star("star3", &[(0, Pink), (2, Orange), (4, Pearl)]),
    star("star4", &[(0, Pink), (1, Jade), (3, Blue), (4, Pearl)]),
    star("star6", &[(0, Pink), (1, Jade), (2, Orange), (3, Blue), (4, Pearl), (5, Violet)]),
];

impl Variant {
    /// Every variant, Halma first.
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

    fn rules(self) -> &'static Rules {
        &RULES[self as usize]
    }

    /// Whether this is Chinese Checkers.
    pub fn is_star(self) -> bool {
        matches!(self.rules().shape, Shape::Star { .. })
    }

    pub fn seat_count(self) -> usize {
        self.rules().seats.len()
    }

    /// The seats in turn order.
    pub fn seats(self) -> impl Iterator<Item = Seat> + Clone {
        (0..self.seat_count() as u8).map(Seat)
    }

    /// The number of pieces that each seat starts with.
    pub fn army_size(self) -> usize {
        self.board().home(Seat::A).len()
    }

    /// The round from which a full target wins even with other seats' pieces in it.
    pub fn anti_block_round(self) -> Option<u32> {
        self.rules().anti_block_round
    }

    /// The round after which a game with no winner is drawn.
    pub fn last_round(self) -> Option<u32> {
        self.rules().last_round
    }

    /// Whether pieces must leave their camp when they can, and may not return.
    pub fn has_camp_rule(self) -> bool {
        self.rules().camp_rule
    }

    /// Whether a seat with no legal move loses, instead of being skipped.
    pub fn stuck_loses(self) -> bool {
        self.rules().stuck_loses
    }

    /// The colour of a seat. Seats beyond the last count round the table again.
    pub fn colour(self, seat: Seat) -> Colour {
        self.rules().seats[seat.index() % self.seat_count()].1
    }

    pub fn board(self) -> &'static Board {
        static BOARDS: [OnceLock<Board>; 8] = [const { OnceLock::new() }; 8];
        BOARDS[self as usize].get_or_init(|| self.build_board(self.rules().shape))
    }

    /// The star, with a fifth row in each camp.
    pub(crate) fn board_with_wide_camps(self) -> &'static Board {
        static BOARDS: [OnceLock<Board>; 8] = [const { OnceLock::new() }; 8];
        BOARDS[self as usize].get_or_init(|| self.build_board(Shape::Star { camp_rows: 5 }))
    }

    fn build_board(self, shape: Shape) -> Board {
        Board::new(shape, self.rules().seats.iter().map(|&(corner, _)| corner))
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.rules().name)
    }
}

impl FromStr for Variant {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        look_up(NameKind::Variant, &Self::ALL, text)
    }
}
