//! The pieces on the board, whose turn it is, and how the turn passes.

use std::fmt;

use crate::cell::{Cell, MAX_CELLS};
use crate::moves::{Illegal, Move};
use crate::seat::Seat;
use crate::variant::Variant;

pub(crate) type Owners = [Option<Seat>; MAX_CELLS];

/// One moment of a game. Unless the game is over, the seat to move has a legal move.
///
/// ```
/// use halma_rules::{Position, Variant};
///
/// let mut position = Position::start(Variant::Halma8);
/// position.play(position.parse_move("a3:a5")?)?;
/// assert_eq!(position.to_string(), "4BBBB/5BBB/6BB/A6B/A7/1A6/AAA5/AAAA4 B 1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Position {
    variant: Variant,
    owners: Owners,
    turn: Seat,
    round: u32,
    solo: bool,
    /// How many turns were skipped on the way here. It is history, so equality ignores it.
    skips: usize,
}

/// What a move changes besides the pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Progress {
    turn: Seat,
    round: u32,
    skips: usize,
}

impl Position {
    /// The position in which a game begins.
    pub fn start(variant: Variant) -> Position {
        Position::at_home(variant, false)
    }

    /// The start of a solo crossing: only A's army, which moves in every round.
    pub fn solo(variant: Variant) -> Position {
        Position::at_home(variant, true)
    }

    fn at_home(variant: Variant, solo: bool) -> Position {
        let mut owners = [None; MAX_CELLS];
        for seat in variant.seats().filter(|&seat| !solo || seat == Seat::A) {
            for cell in variant.board().home(seat) {
                owners[cell.index()] = Some(seat);
            }
        }
        Position::new(variant, owners, Seat::A, 1, solo)
    }

    pub(crate) fn new(variant: Variant, owners: Owners, turn: Seat, round: u32, solo: bool) -> Position {
        let mut position = Position { variant, owners, turn, round, solo, skips: 0 };
        position.skip_stuck_seats();
        position
    }

    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The seat to move.
    pub fn turn(&self) -> Seat {
        self.turn
    }

    /// The round being played, from 1.
    pub fn round(&self) -> u32 {
        self.round
    }

    /// Whether this is a solo crossing.
    pub fn is_solo(&self) -> bool {
        self.solo
    }

    /// The number of seats that take turns: one in a solo crossing.
    pub fn seat_count(&self) -> usize {
        if self.solo { 1 } else { self.variant.seat_count() }
    }

    /// The owner of the piece on a cell.
    pub fn at(&self, cell: Cell) -> Option<Seat> {
        self.owners[cell.index()]
    }

    /// The cells that hold a seat's pieces.
    pub fn pieces(&self, seat: Seat) -> impl Iterator<Item = Cell> {
        self.variant.board().cells().filter(move |&cell| self.at(cell) == Some(seat))
    }

    /// Makes a move and passes the turn to the next seat that can move.
    pub fn play(&mut self, mv: Move) -> Result<(), Illegal> {
        self.check(mv)?;
        self.play_unchecked(mv);
        Ok(())
    }

    pub(crate) fn play_unchecked(&mut self, mv: Move) {
        self.owners.swap(mv.from.index(), mv.to.index());
        self.pass_turn();
        self.skip_stuck_seats();
    }

    pub(crate) fn progress(&self) -> Progress {
        Progress { turn: self.turn, round: self.round, skips: self.skips }
    }

    /// Takes back the last move, given the progress before it.
    pub(crate) fn take_back(&mut self, mv: Move, before: Progress) {
        self.owners.swap(mv.from.index(), mv.to.index());
        Progress { turn: self.turn, round: self.round, skips: self.skips } = before;
    }

    /// The seats whose turns were skipped just before this position, in order.
    pub(crate) fn skipped(&self) -> Vec<Seat> {
        let count = self.seat_count();
        let seat_before = |back: usize| Seat(((self.turn.index() + count - back % count) % count) as u8);
        (1..=self.skips).rev().map(seat_before).collect()
    }

    fn pass_turn(&mut self) {
        self.turn = Seat((self.turn.0 + 1) % self.seat_count() as u8);
        if self.turn == Seat::A {
            self.round = self.round.saturating_add(1);
        }
    }

    /// This ends: armies never fill a board, so some piece always borders a cell that it may enter.
    fn skip_stuck_seats(&mut self) {
        self.skips = 0;
        while self.is_stuck() && self.outcome().is_none() {
            self.pass_turn();
            self.skips += 1;
        }
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Position) -> bool {
        (self.variant, self.turn, self.round, self.solo)
            == (other.variant, other.turn, other.round, other.solo)
            && self.owners == other.owners
    }
}

impl Eq for Position {}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Position({} {self})", self.variant)
    }
}
