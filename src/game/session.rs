//! One game with its players, and what undo and redo mean for them.

use bevy::prelude::Resource;
use halma_rules::{
    Cell, Colour, Game, Illegal, Level, Move, Outcome, Player, Position, Record, Seat, Variant,
};

#[derive(Resource, Clone, Debug)]
pub(crate) struct Session {
    /// Names its saved file.
    pub(crate) name: String,
    record: Record,
    /// Moves taken back, the next to be redone last.
    undone: Vec<Move>,
}

impl Session {
    pub(crate) fn new(mut record: Record) -> Self {
        // Short enough to read out, and to pass through JavaScript's numbers.
        record.seed.get_or_insert_with(|| rand::random::<u32>().into());
        if record.seats.iter().any(|&player| player != Player::Human) {
            record.engine.get_or_insert_with(|| halma_engine::VERSION.to_owned());
        }
        Self::restore(Self::fresh_name(), record, Vec::new())
    }

    pub(crate) fn fresh_name() -> String {
        format!("game-{:016x}", rand::random::<u64>())
    }

    pub(crate) fn restore(name: String, record: Record, undone: Vec<Move>) -> Self {
        Self { name, record, undone }
    }

    /// The same players from the same start, with a new seed.
    pub(crate) fn rematch(&self) -> Self {
        let game = Game::new(self.game().start().clone());
        Self::new(Record { game, seats: self.record.seats.clone(), seed: None, engine: None })
    }

    pub(crate) fn record(&self) -> &Record {
        &self.record
    }

    pub(crate) fn undone(&self) -> &[Move] {
        &self.undone
    }

    pub(crate) fn game(&self) -> &Game {
        &self.record.game
    }

    pub(crate) fn position(&self) -> &Position {
        self.game().position()
    }

    pub(crate) fn variant(&self) -> Variant {
        self.game().variant()
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        self.game().outcome()
    }

    pub(crate) fn colour(&self, seat: Seat) -> Colour {
        self.variant().colour(seat)
    }

    /// A solo crossing has only the first.
    pub(crate) fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        self.variant().seats().take(self.record.seats.len())
    }

    pub(crate) fn player(&self, seat: Seat) -> Player {
        self.record.seats.get(seat.index()).copied().unwrap_or(Player::Human)
    }

    pub(crate) fn is_person(&self, seat: Seat) -> bool {
        self.player(seat) == Player::Human
    }

    pub(crate) fn people(&self) -> impl Iterator<Item = Seat> {
        self.seats().filter(|&seat| self.is_person(seat))
    }

    /// The seat that is called "you": that of the only person.
    pub(crate) fn you(&self) -> Option<Seat> {
        self.people().next().filter(|_| self.people().count() == 1)
    }

    pub(crate) fn to_move(&self) -> Option<Seat> {
        self.outcome().is_none().then(|| self.position().turn())
    }

    pub(crate) fn person_to_move(&self) -> Option<Seat> {
        self.to_move().filter(|&seat| self.is_person(seat))
    }

    pub(crate) fn computer_to_move(&self) -> Option<Level> {
        match self.player(self.to_move()?) {
            Player::Computer(level) => Some(level),
            Player::Human => None,
        }
    }

    /// The person whose turn it is or comes next.
    pub(crate) fn next_person(&self) -> Option<Seat> {
        self.people().find(|&seat| seat >= self.position().turn()).or_else(|| self.people().next())
    }

    /// Whether a person has put anything into this game that leaving it would lose.
    pub(crate) fn is_under_way(&self) -> bool {
        self.outcome().is_none() && (self.can_undo() || self.can_redo())
    }

    /// Whether starting afresh would give the same game.
    pub(crate) fn is_untouched(&self) -> bool {
        let moved = self.can_undo() || self.can_redo() || self.position().round() > 1;
        !moved && *self.game().start() == Position::start(self.variant())
    }

    /// The route of the seat's latest move.
    pub(crate) fn last_route(&self, seat: Seat) -> Option<Vec<Cell>> {
        let index = self.game().turns().iter().rposition(|turn| turn.seat == seat)?;
        self.game().position_before(index)?.route(self.game().turns()[index].mv)
    }

    pub(crate) fn can_undo(&self) -> bool {
        matches!(self.outcome(), Some(Outcome::Resigned { .. }))
            || self.game().turns().iter().any(|turn| self.is_person(turn.seat))
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.undone.is_empty() && self.outcome().is_none()
    }

    pub(super) fn play(&mut self, mv: Move) -> Result<(), Illegal> {
        self.record.game.play(mv)?;
        self.undone.clear();
        Ok(())
    }

    pub(super) fn resign(&mut self, seat: Seat) {
        self.record.game.resign(seat);
    }

    /// Takes back a resignation, or else a person's latest move and the computer's replies to it.
    pub(super) fn undo(&mut self) -> bool {
        if !self.can_undo() {
            return false;
        }
        if self.record.game.withdraw_resignation() {
            return true;
        }
        while let Some(turn) = self.record.game.undo() {
            self.undone.push(turn.mv);
            if self.is_person(turn.seat) {
                break;
            }
        }
        true
    }

    /// Plays again what one undo took back.
    pub(super) fn redo(&mut self) -> bool {
        let possible = self.can_redo();
        while let Some(mv) = self.undone.pop_if(|_| possible) {
            if self.record.game.play(mv).is_err() {
                self.undone.clear();
            }
            if self.computer_to_move().is_none() {
                break;
            }
        }
        possible
    }
}
