//! The pieces on the board, whose turn it is, and how the turn passes.

use std::fmt;

use crate::board::Board;
use crate::cell::{Cell, MAX_CELLS, Move};
use crate::move_error::MoveError;
use crate::ruleset::Ruleset;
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
    ruleset: Ruleset,
    owners: Owners,
    turn: Seat,
    round: u32,
    solo: bool,
    /// The seats that have left the board, in order of finishing.
    finished: Vec<Seat>,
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
    pub fn start(rules: impl Into<Ruleset>) -> Position {
        Position::at_home(rules.into(), Seat::A, false)
    }

    /// The start of a solo crossing: only A's army, which moves in every round.
    pub fn solo(rules: impl Into<Ruleset>) -> Position {
        Position::at_home(rules.into(), Seat::A, true)
    }

    fn at_home(ruleset: Ruleset, first: Seat, solo: bool) -> Position {
        let mut owners = [None; MAX_CELLS];
        for seat in ruleset.variant().seats().filter(|&seat| !solo || seat == Seat::A) {
            for cell in Board::of(ruleset).home(seat) {
                owners[cell.index()] = Some(seat);
            }
        }
        Position::new(ruleset, owners, (first, 1), solo, Vec::new())
    }

    pub(crate) fn new(
        ruleset: Ruleset,
        owners: Owners,
        (turn, round): (Seat, u32),
        solo: bool,
        finished: Vec<Seat>,
    ) -> Position {
        let mut position = Position { ruleset, owners, turn, round, solo, finished, skips: 0 };
        position.retire_arrived_seats();
        position.skip_stuck_seats();
        position
    }

    /// The same pieces in round 1, with `seat` to move. Seats beyond the last count round the table again.
    #[must_use]
    pub fn begun_by(&self, seat: Seat) -> Position {
        let first = Seat(seat.0 % self.seat_count() as u8);
        Position::new(self.ruleset, self.owners, (first, 1), self.solo, self.finished.clone())
    }

    pub fn variant(&self) -> Variant {
        self.ruleset.variant()
    }

    pub fn ruleset(&self) -> Ruleset {
        self.ruleset
    }

    /// The board, with the camps that the house rules give it.
    pub fn board(&self) -> &'static Board {
        Board::of(self.ruleset)
    }

    /// With places or partners, the seats that have arrived and left the board, in order.
    pub fn finished(&self) -> &[Seat] {
        &self.finished
    }

    pub fn has_finished(&self, seat: Seat) -> bool {
        self.finished.contains(&seat)
    }

    /// Whether every piece is where a game or a solo crossing begins, whoever is to move.
    pub fn is_start(&self) -> bool {
        *self == Position::at_home(self.ruleset, self.turn, self.solo)
    }

    pub(crate) fn plays_on(&self) -> bool {
        self.ruleset.plays_on() && !self.solo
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
        if self.solo { 1 } else { self.variant().seat_count() }
    }

    /// The owner of the piece on a cell.
    pub fn at(&self, cell: Cell) -> Option<Seat> {
        self.owners[cell.index()]
    }

    /// The cells that hold a seat's pieces.
    pub fn pieces(&self, seat: Seat) -> impl Iterator<Item = Cell> {
        self.board().cells().filter(move |&cell| self.at(cell) == Some(seat))
    }

    /// Makes a move and passes the turn to the next seat that can move.
    pub fn play(&mut self, mv: Move) -> Result<(), MoveError> {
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

    /// Takes back the last move, given the progress before it. No seat may have finished with it.
    pub(crate) fn take_back(&mut self, mv: Move, before: Progress) {
        self.owners.swap(mv.from.index(), mv.to.index());
        Progress { turn: self.turn, round: self.round, skips: self.skips } = before;
    }

    /// The seats whose turns were skipped just before this position, in order.
    pub(crate) fn skipped(&self) -> Vec<Seat> {
        let count = self.seat_count();
        let seat_before = |back: usize| Seat(((self.turn.index() + count - back % count) % count) as u8);
        (1..=self.skips).rev().map(seat_before).filter(|&seat| !self.has_finished(seat)).collect()
    }

    fn pass_turn(&mut self) {
        self.turn = Seat((self.turn.0 + 1) % self.seat_count() as u8);
        if self.turn == Seat::A {
            self.round = self.round.saturating_add(1);
        }
        self.retire_arrived_seats();
    }

    fn retire_arrived_seats(&mut self) {
        while self.plays_on()
            && self.winner_by_places().is_none()
            && let Some(seat) = self.first_arrived()
        {
            self.owners.iter_mut().for_each(|owner| _ = owner.take_if(|owner| *owner == seat));
            self.finished.push(seat);
        }
    }

    /// Passes the turn until some seat can move. The loop ends because some piece always borders a cell that it may
    /// enter. If house rules hold every piece, the anti-block rule or the last round ends the game.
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
        (self.ruleset, self.turn, self.round, self.solo, &self.finished)
            == (other.ruleset, other.turn, other.round, other.solo, &other.finished)
            && self.owners == other.owners
    }
}

impl Eq for Position {}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Position({} {self})", self.ruleset)
    }
}
