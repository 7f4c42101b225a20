//! One game with its players, and what undo and redo mean for them.

use std::sync::Arc;

use bevy::prelude::Resource;
use halma_rules::{
    Cell, Colour, Game, Illegal, Level, Move, Outcome, Player, Position, Record, Seat, Variant,
};

use super::race::{Block, block};

#[derive(Resource, Clone, Debug)]
pub(crate) struct Session {
    /// Names its saved file.
    pub(crate) name: String,
    record: Record,
    /// Moves taken back, the next to be redone last.
    undone: Vec<Move>,
    ranked: bool,
    purpose: Purpose,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Purpose {
    /// The only kind that is saved.
    Play,
    Lesson(usize),
    /// Stepping through this whole game.
    Review(Arc<Record>),
}

impl Session {
    pub(crate) fn new(mut record: Record) -> Self {
        let ranked =
            record.seed.is_none() && record.game.turns().is_empty() && record.game.outcome().is_none();
        // Short enough to read out, and to pass through JavaScript's numbers.
        record.seed.get_or_insert_with(|| rand::random::<u32>().into());
        if record.seats.iter().any(|&player| player != Player::Human) {
            record.engine.get_or_insert_with(|| halma_engine::VERSION.to_owned());
        }
        Self::restore(Self::fresh_name(), record, Vec::new(), ranked)
    }

    pub(crate) fn fresh_name() -> String {
        format!("game-{:016x}", rand::random::<u64>())
    }

    pub(crate) fn restore(name: String, record: Record, undone: Vec<Move>, ranked: bool) -> Self {
        let ranked = ranked && halma_ranking::pairing(&record).is_ok();
        Self { name, record, undone, ranked, purpose: Purpose::Play }
    }

    /// One person and one army.
    pub(crate) fn alone(start: Position, purpose: Purpose) -> Self {
        let record = Record { game: Game::new(start), seats: vec![Player::Human], seed: None, engine: None };
        Self { purpose, ..Self::new(record) }
    }

    /// At the first move.
    pub(crate) fn review(whole: Record) -> Self {
        let start = Record { game: Game::new(whole.game.start().clone()), ..whole.clone() };
        Self {
            purpose: Purpose::Review(Arc::new(whole)),
            ..Self::restore(Self::fresh_name(), start, Vec::new(), false)
        }
    }

    /// An unranked game that goes on from here, with a person to move.
    pub(crate) fn branch(&self) -> Self {
        let mut record = self.record.clone();
        if self.people().next().is_none() {
            record.seats[self.position().turn().index()] = Player::Human;
        }
        Self { ranked: false, ..Self::new(record) }
    }

    pub(crate) fn purpose(&self) -> &Purpose {
        &self.purpose
    }

    pub(crate) fn is_play(&self) -> bool {
        self.purpose == Purpose::Play
    }

    pub(crate) fn is_review(&self) -> bool {
        matches!(self.purpose, Purpose::Review(_))
    }

    pub(crate) fn is_solo(&self) -> bool {
        self.position().is_solo()
    }

    pub(crate) fn is_ranked(&self) -> bool {
        self.ranked
    }

    /// In a review, also the moves still to come.
    pub(crate) fn whole_record(&self) -> &Record {
        match &self.purpose {
            Purpose::Review(whole) => whole,
            _ => &self.record,
        }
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
        (self.outcome().is_none() && !self.is_review()).then(|| self.position().turn())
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
        self.is_play() && self.outcome().is_none() && (self.can_undo() || self.can_redo())
    }

    /// Whether starting afresh would give the same game.
    pub(crate) fn is_untouched(&self) -> bool {
        let moved = self.can_undo() || self.can_redo() || self.position().round() > 1;
        !moved
            && [Position::start(self.variant()), Position::solo(self.variant())].contains(self.game().start())
    }

    /// Only on the board that has no rule against it.
    pub(crate) fn block(&self) -> Option<Block> {
        self.to_move()
            .filter(|_| self.variant().anti_block_round().is_none())
            .and_then(|_| block(self.position()))
    }

    /// The route of the seat's latest move.
    pub(crate) fn last_route(&self, seat: Seat) -> Option<Vec<Cell>> {
        let index = self.game().turns().iter().rposition(|turn| turn.seat == seat)?;
        self.game().position_before(index)?.route(self.game().turns()[index].mv)
    }

    pub(crate) fn can_undo(&self) -> bool {
        let resigned = matches!(self.outcome(), Some(Outcome::Resigned { .. }));
        self.is_play() && (resigned || self.game().turns().iter().any(|turn| self.is_person(turn.seat)))
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.undone.is_empty() && self.outcome().is_none()
    }

    pub(super) fn play(&mut self, mv: Move) -> Result<(), Illegal> {
        let by_computer = self.computer_to_move().is_some();
        self.record.game.play(mv)?;
        self.undone.clear();
        if by_computer {
            self.credit_engine();
        }
        Ok(())
    }

    /// A game resumed across an update names both versions, as in "1+2", so that nobody checks it against one.
    fn credit_engine(&mut self) {
        let current = halma_engine::VERSION;
        let first_reply = self.game().turns().iter().filter(|turn| !self.is_person(turn.seat)).count() == 1;
        self.record.engine = Some(match self.record.engine.take().filter(|_| !first_reply) {
            Some(earlier) if earlier.rsplit('+').next() == Some(current) => earlier,
            Some(earlier) => format!("{earlier}+{current}"),
            None => current.to_owned(),
        });
    }

    pub(super) fn unrank(&mut self) {
        self.ranked = false;
    }

    /// Shows the reviewed game after that many turns.
    pub(super) fn seek(&mut self, turns: usize) {
        let mut game = self.whole_record().game.clone();
        if turns < game.turns().len() {
            let kept = game.turns()[..turns].to_vec();
            game = Game::new(game.start().clone());
            kept.into_iter().for_each(|turn| game.play(turn.mv).expect("it was legal the first time"));
        }
        self.record.game = game;
    }

    pub(super) fn resign(&mut self, seat: Seat) {
        self.record.game.resign(seat);
    }

    /// Takes back a resignation, or else a person's latest move and the computer's replies to it.
    pub(super) fn undo(&mut self) -> bool {
        if !self.can_undo() {
            return false;
        }
        self.unrank();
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
