//! A match: how one comes about, and what can be asked of it.

use halma_rules::{Game, Level, Move, Outcome, Player, Position, Record, Seat, Variant};

use crate::seats::{Control, Seats};

/// What the result of a match counts for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stake {
    /// Points: one person against computers of one level, from the normal start, with no undo and no hint.
    Ranked,
    /// A best: one person's solo crossing, from the normal start, with no hint.
    Crossing,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    pub(crate) record: Record,
    pub(crate) seats: Seats,
    /// The next to be redone is the last.
    pub(crate) undone: Vec<Move>,
    pub(crate) stake: Option<Stake>,
}

fn possible_stake(record: &Record) -> Option<Stake> {
    let is_crossing =
        record.seats == [Player::Human] && *record.game.start() == Position::solo(record.game.variant());
    if is_crossing {
        Some(Stake::Crossing)
    } else {
        halma_ranking::pairing(record).ok().map(|_| Stake::Ranked)
    }
}

impl Match {
    /// A new game, which counts if its kind can. No player may have chosen the seed.
    pub fn start(position: Position, players: Vec<Player>, seed: u64) -> Self {
        let record = Record { game: Game::new(position), seats: players, seed: None, engine: None };
        Self { stake: possible_stake(&record), ..Self::from_record(record, seed) }
    }

    /// Goes on with a game from anywhere else. It is never ranked, and a crossing counts only if it is not begun.
    ///
    /// `seed` serves if the record has none.
    pub fn from_record(mut record: Record, seed: u64) -> Self {
        record.seed.get_or_insert(seed);
        if record.seats.iter().any(|&player| player != Player::Human) {
            record.engine.get_or_insert_with(|| halma_engine::VERSION.to_owned());
        }
        let stake = record.game.turns().is_empty().then_some(Stake::Crossing);
        Self::restore(record, [], stake)
    }

    /// From what [`record`](Self::record), [`redo_moves`](Self::redo_moves) and [`stake`](Self::stake) gave.
    pub fn restore(record: Record, redo_moves: impl IntoIterator<Item = Move>, stake: Option<Stake>) -> Self {
        let mut undone = Vec::from_iter(redo_moves);
        undone.reverse();
        let stake = stake.filter(|&stake| possible_stake(&record) == Some(stake));
        Self { seats: Seats::of(&record), record, undone, stake }
    }

    /// The person in `seat` plays from another device.
    #[must_use]
    pub fn with_seat_elsewhere(mut self, seat: Seat) -> Self {
        self.seats.send_elsewhere(seat);
        self
    }

    /// The same seats from the same start.
    #[must_use]
    pub fn rematch(&self, seed: u64) -> Self {
        let fresh = Self::start(self.game().start().clone(), self.record.seats.clone(), seed);
        Self { seats: self.seats.clone(), ..fresh }
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn game(&self) -> &Game {
        &self.record.game
    }

    pub fn position(&self) -> &Position {
        self.game().position()
    }

    pub fn variant(&self) -> Variant {
        self.game().variant()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.game().outcome()
    }

    pub fn seats(&self) -> &Seats {
        &self.seats
    }

    pub fn stake(&self) -> Option<Stake> {
        self.stake
    }

    pub fn is_ranked(&self) -> bool {
        self.stake == Some(Stake::Ranked)
    }

    /// In the order in which redo would play them.
    pub fn redo_moves(&self) -> impl Iterator<Item = Move> {
        self.undone.iter().rev().copied()
    }

    /// The game is not over, but has as many moves as a record may hold.
    pub fn is_too_long(&self) -> bool {
        self.game().turns().len() >= Record::MAX_MOVES && self.outcome().is_none()
    }

    pub fn to_move(&self) -> Option<Seat> {
        self.outcome().is_none().then(|| self.position().turn())
    }

    pub fn person_here_to_move(&self) -> Option<Seat> {
        self.to_move().filter(|&seat| self.seats.control(seat) == Some(Control::Here))
    }

    pub fn computer_to_move(&self) -> Option<(Seat, Level)> {
        self.to_move().and_then(|seat| Some((seat, self.seats.level(seat)?)))
    }

    /// The person here whose turn it is or comes next.
    pub fn next_person_here(&self) -> Option<Seat> {
        self.seats.next_here(self.position().turn())
    }

    pub fn can_undo(&self) -> bool {
        let resigned = matches!(self.outcome(), Some(Outcome::Resigned { .. }));
        let has_moved = || self.game().turns().iter().any(|turn| self.seats.is_person(turn.seat));
        !self.seats.any_elsewhere() && (resigned || has_moved())
    }

    pub fn can_redo(&self) -> bool {
        !self.seats.any_elsewhere() && !self.undone.is_empty() && self.outcome().is_none()
    }

    /// Whether a person has put anything into this game, and it is not over.
    pub fn is_under_way(&self) -> bool {
        let has_moved = self.game().turns().iter().any(|turn| self.seats.is_person(turn.seat));
        self.outcome().is_none() && (has_moved || !self.undone.is_empty())
    }

    /// Whether starting afresh would give the same game.
    pub fn is_untouched(&self) -> bool {
        let usual_starts = [Position::start(self.variant()), Position::solo(self.variant())];
        self.outcome().is_none()
            && !self.is_under_way()
            && self.position().round() == 1
            && usual_starts.contains(self.game().start())
    }

    /// Whether this is a ranked game under way that the engine's help with `copy` would help with too.
    pub fn is_revealed_by(&self, copy: &Record) -> bool {
        let has_same_moves = self.is_under_way() && copy.game.turns() == self.game().turns();
        self.is_ranked()
            && self.outcome().is_none()
            && copy.game.variant() == self.variant()
            && (copy.seed == self.record.seed || has_same_moves)
    }
}
