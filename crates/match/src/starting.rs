//! The ways in which a match comes about.

use halma_rules::{Game, Move, Notes, Player, Position, Record, Seat};

use crate::{model::Match, stake::Stake};

impl Match {
    /// Starts a new game, which counts if its kind can. No player may have chosen the seed.
    pub fn start(position: Position, players: Vec<Player>, seed: u64) -> Self {
        let record = Record::new(Game::new(position), players);
        Self { stake: Stake::possible_for(&record), ..Self::from_record(record, seed) }
    }

    /// Goes on with a game from anywhere else, with `seed` if the record has none.
    ///
    /// It is never ranked, and a solo crossing counts only if it has not begun.
    pub fn from_record(mut record: Record, seed: u64) -> Self {
        record.seed.get_or_insert(seed);
        let stake = record.game.turns().is_empty().then_some(Stake::Crossing);
        Self::restore(record, [], stake)
    }

    /// Rebuilds a saved match from its [`record`](Self::record), [`redo_moves`](Self::redo_moves) and
    /// [`stake`](Self::stake). A stake that the record cannot have is dropped.
    pub fn restore(
        mut record: Record,
        redo_moves: impl IntoIterator<Item = Move>,
        stake: Option<Stake>,
    ) -> Self {
        let mut undone: Vec<Move> = redo_moves.into_iter().collect();
        undone.reverse();
        let stake = stake.filter(|&stake| Stake::possible_for(&record) == Some(stake));
        record.players.resize(record.game.start().seat_count(), Player::Person);
        let (is_elsewhere, is_handed_over) = Default::default();
        Self { record, is_elsewhere, is_handed_over, undone, stake, is_played_by_others: false }
    }

    /// Has the person in `seat` play from another device. A computer's seat stays as it is.
    #[must_use]
    pub fn with_seat_elsewhere(mut self, seat: Seat) -> Self {
        self.is_elsewhere[seat.index()] = self.seats().is_person(seat);
        self
    }

    /// Notes that the computer in `seat` has taken over from a person. A person's seat stays as it is.
    #[must_use]
    pub fn with_seat_handed_over(mut self, seat: Seat) -> Self {
        self.is_handed_over[seat.index()] = self.seats().level(seat).is_some();
        self
    }

    /// Marks the game as somebody else's, so that no seat is [`you`](Self::you) until a command is carried out.
    #[must_use]
    pub fn played_by_others(self) -> Self {
        Self { is_played_by_others: true, ..self }
    }

    #[must_use]
    pub fn with_notes(mut self, notes: Notes) -> Self {
        self.record.notes = notes;
        self
    }

    /// A new game between the same players, from the same start.
    #[must_use]
    pub fn rematch(&self, seed: u64) -> Self {
        self.again_from(self.game().start().clone(), seed)
    }

    /// A [`rematch`](Self::rematch) in which, if several people play, the next seat begins.
    #[must_use]
    pub fn next_game(&self, seed: u64) -> Self {
        let start = self.game().start();
        match Seat::new((start.turn().index() + 1) % self.seats().count()) {
            Some(next) if start.is_start() && self.seats().people().count() > 1 => {
                self.again_from(Position::start_with(start.ruleset(), next), seed)
            }
            _ => self.rematch(seed),
        }
    }

    /// The [`next_game`](Self::next_game) by link. Its seed follows from this one's, so that it is the same game
    /// on every device that asks for it. As that seed is known beforehand, it counts for nothing.
    #[must_use]
    pub fn next_game_by_link(&self) -> Self {
        // This generator goes through every `u32` before it repeats one.
        let seed =
            (self.record.seed.unwrap_or_default() as u32).wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        Self { stake: None, ..self.next_game(seed.into()) }
    }

    fn again_from(&self, start: Position, seed: u64) -> Self {
        let mut notes = Notes::default();
        for seat in self.seats().all() {
            notes.set_name(seat, self.name_of(seat));
            notes.set_colour(seat, self.notes().colour(seat));
        }
        let game = Self::start(start, self.record.players.clone(), seed).with_notes(notes);
        Self { is_elsewhere: self.is_elsewhere, ..game }
    }
}
