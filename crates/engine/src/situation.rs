//! A turn as the searches see it: the armies, and the moves that the computer allows itself.

use halma_rules::{Game, Position, Turn};

use crate::bits::Bits;
use crate::eval::distance;
use crate::eval::weights::trained;
use crate::goal::Goal;
use crate::grid::{Armies, Grid, Ply, union};

/// How many of its own turns a seat looks back over.
const MEMORY: usize = 24;
/// After this many turns without getting nearer than ever before, a seat is going round in circles.
const PATIENCE: usize = 5;
/// In these first rounds the seed may choose a slightly worse move, so that games differ.
const OPENING_ROUNDS: u32 = 3;

/// The turn that is to be played, on bitboards.
pub struct Situation<'a> {
    pub grid: &'a Grid,
    pub seat: usize,
    pub round: u32,
    pub armies: Armies,
    pub goal: Goal,
    /// The moves to choose from. There is always one while the game goes on.
    pub choices: Vec<Ply>,
    /// The seat's army before each of its last moves, latest first.
    pub past: Vec<Bits>,
}

impl Situation<'static> {
    /// The turn to be played, with every legal move to choose from; `None` once the game is over.
    pub fn new(game: &Game) -> Option<Situation<'static>> {
        if game.outcome().is_some() {
            return None;
        }
        let mut situation = Situation::at(game.position());
        let own_turns = game.turns().iter().rev().filter(|turn| turn.seat.index() == situation.seat);
        let take_back = |army: &mut Bits, turn: &Turn| {
            *army = situation.grid.after(*army, turn.mv.into());
            Some(*army)
        };
        situation.past = own_turns.take(MEMORY).scan(situation.army(), take_back).collect();
        Some(situation)
    }

    /// A position without its history.
    pub fn at(position: &Position) -> Situation<'static> {
        let (grid, seat, round) = (Grid::of(position.ruleset()), position.turn().index(), position.round());
        let (armies, goal) = (grid.armies(position), Goal::new(grid, seat, round));
        let choices = position.moves().map(Ply::from).collect();
        Situation { grid, seat, round, armies, goal, choices, past: Vec::new() }
    }
}

impl Situation<'_> {
    pub fn army(&self) -> Bits {
        self.armies[self.seat]
    }

    pub fn occupied(&self) -> Bits {
        union(&self.armies)
    }

    pub fn others(&self) -> Bits {
        self.occupied() & !self.army()
    }

    pub fn target(&self) -> Bits {
        self.grid.targets[self.seat]
    }

    /// The other seats that have pieces.
    pub fn rivals(&self) -> impl Iterator<Item = usize> {
        (0..self.grid.seats).filter(|&seat| seat != self.seat && !self.armies[seat].is_empty())
    }

    pub fn is_opening(&self) -> bool {
        let is_far_from_done = (self.target() & self.army()).is_empty();
        self.round <= OPENING_ROUNDS && self.has_full_armies() && is_far_from_done
    }

    pub fn has_full_armies(&self) -> bool {
        self.rivals().chain([self.seat]).all(|seat| self.armies[seat].count() == self.grid.army_size)
    }

    /// The moves that a seat still needs, by the learned evaluation.
    pub fn cost(&self, seat: usize) -> i32 {
        let (tables, army) = (&trained(self.grid).race[seat], self.armies[seat]);
        tables.cost(self.grid, army, &tables.field(self.grid, army, self.occupied() & !army))
    }

    /// Whether the seat has done all it can, and only others' pieces keep it from winning.
    pub fn is_waiting(&self) -> bool {
        let is_nearly_done = (self.target() & self.army()).count() * 2 >= self.grid.army_size;
        is_nearly_done && (self.target() & !self.occupied()).is_empty()
    }

    /// Whether the seat's last few moves have brought it no nearer than it had already been.
    pub fn is_stalled(&self) -> bool {
        let field = distance::to_tip(self.grid, self.seat);
        let cost = |army: &Bits| distance::total(self.grid, &field, *army);
        let Some((recent, earlier)) = self.past.split_at_checked(PATIENCE - 1) else { return false };
        let nearest_lately = recent.iter().map(cost).fold(cost(&self.army()), i32::min);
        earlier.iter().map(cost).any(|then| then <= nearest_lately)
    }
}
