//! A match: how one comes about, and what can be asked of it.

use halma_rules::{
    Game, Level, Move, Notes, Occupant, Outcome, Player, Position, Record, Ruleset, Seat, Variant,
};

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
    pub(crate) is_others: bool,
}

fn possible_stake(record: &Record) -> Option<Stake> {
    let is_crossing =
        record.seats == [Player::Human] && *record.game.start() == Position::solo(record.game.variant());
    if is_crossing {
        Some(Stake::Crossing)
    } else {
        halma_ranking::exact_pairing(record).ok().map(|_| Stake::Ranked)
    }
}

impl Match {
    /// A new game, which counts if its kind can. No player may have chosen the seed.
    pub fn between(position: Position, occupants: &[Occupant], seed: u64) -> Self {
        let record = Record::new(Game::new(position), occupants);
        Self { stake: possible_stake(&record), ..Self::from_record(record, seed) }
    }

    /// As [`between`](Self::between), for the levels that have names.
    pub fn start(position: Position, players: Vec<Player>, seed: u64) -> Self {
        Self::between(position, &Vec::from_iter(players.into_iter().map(Occupant::from)), seed)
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
        Self { seats: Seats::of(&record), record, undone, stake, is_others: false }
    }

    /// The person in `seat` plays from another device.
    #[must_use]
    pub fn with_seat_elsewhere(mut self, seat: Seat) -> Self {
        self.seats.send_elsewhere(seat);
        self
    }

    /// Other people played it, so no seat is [`you`](Self::you) until a command is carried out.
    #[must_use]
    pub fn played_by_others(self) -> Self {
        Self { is_others: true, ..self }
    }

    #[must_use]
    pub fn with_notes(mut self, notes: Notes) -> Self {
        *self.record.game.notes_mut() = notes;
        self
    }

    /// The same seats from the same start.
    #[must_use]
    pub fn rematch(&self, seed: u64) -> Self {
        self.again_from(self.game().start().clone(), seed)
    }

    /// As [`rematch`](Self::rematch), but where several people play, the next seat begins.
    #[must_use]
    pub fn next_game(&self, seed: u64) -> Self {
        let start = self.game().start();
        match Seat::new((start.turn().index() + 1) % self.seats.count()) {
            Some(next) if start.is_start() && self.seats.people().count() > 1 => {
                self.again_from(start.ruleset().start_with(next), seed)
            }
            _ => self.rematch(seed),
        }
    }

    fn again_from(&self, start: Position, seed: u64) -> Self {
        let (before, mut notes) = (self.game().notes(), Notes::default());
        for seat in self.seats.all() {
            notes.set_name(seat, before.name(seat));
            notes.set_colour(seat, before.colour(seat));
        }
        Self {
            seats: self.seats.clone(),
            ..Self::between(start, &self.record.occupants(), seed).with_notes(notes)
        }
    }

    pub fn is_played_by_others(&self) -> bool {
        self.is_others
    }

    /// The seat that is called "you": that of the only person here, if they played it.
    pub fn you(&self) -> Option<Seat> {
        self.seats.you().filter(|_| !self.is_others)
    }

    pub fn ruleset(&self) -> Ruleset {
        self.game().ruleset()
    }

    /// Whether the seat has won, alone or with its partner.
    pub fn has_won(&self, seat: Seat) -> bool {
        let winner = self.outcome().and_then(Outcome::winner);
        winner.is_some_and(|winner| winner == seat || self.ruleset().partner(winner) == Some(seat))
    }

    /// Whether only computers are still racing, since every person has finished.
    pub fn people_have_finished(&self) -> bool {
        let has_finished = |seat| self.position().has_finished(seat);
        self.outcome().is_none()
            && self.seats.people().next().is_some()
            && self.seats.people().all(has_finished)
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

    /// [`Seats::strength`] gives its level exactly.
    pub fn computer_to_move(&self) -> Option<(Seat, Level)> {
        self.to_move().and_then(|seat| Some((seat, self.seats.level(seat)?)))
    }

    /// The person here whose turn it is or comes next, or if all have finished, one of them.
    pub fn next_person_here(&self) -> Option<Seat> {
        let position = self.position();
        self.seats.here().min_by_key(|&seat| (position.has_finished(seat), seat < position.turn()))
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
        self.outcome().is_none()
            && !self.is_under_way()
            && self.position().round() == 1
            && self.game().start().is_start()
            && !self.seats.any_elsewhere()
    }

    /// Whether this is a ranked game under way that the engine's help with `copy` would help with too.
    pub fn is_revealed_by(&self, copy: &Record) -> bool {
        let has_same_moves = self.is_under_way() && copy.game.turns() == self.game().turns();
        self.is_ranked()
            && self.outcome().is_none()
            && copy.game.ruleset() == self.ruleset()
            && (copy.seed == self.record.seed || has_same_moves)
    }
}
