//! The choices that start a game: the board, and who sits where.

use halma_rules::{Game, Level, Player, Position, Record, Seat, Variant};

use super::Session;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Setup {
    variant: Variant,
    seats: Vec<Player>,
}

impl Setup {
    /// One person, moving first, against the computer.
    pub(crate) fn against(variant: Variant, level: Level) -> Self {
        Self::new(variant, &[Player::Human, Player::Computer(level)])
    }

    /// Seats beyond `players` go to the computer, or to people if only people are playing.
    pub(crate) fn new(variant: Variant, players: &[Player]) -> Self {
        let filler = match players.iter().rfind(|&&player| player != Player::Human) {
            Some(&computer) => computer,
            None if players.len() > 1 => Player::Human,
            None => Player::Computer(Level::Normal),
        };
        let mut seats = players.to_vec();
        seats.resize(variant.seat_count(), filler);
        if players.contains(&Player::Human) && !seats.contains(&Player::Human) {
            seats[0] = Player::Human;
        }
        Self { variant, seats }
    }

    pub(crate) fn of(session: &Session) -> Self {
        Self::new(session.variant(), &session.record().seats)
    }

    pub(crate) fn variant(&self) -> Variant {
        self.variant
    }

    pub(crate) fn seats(&self) -> &[Player] {
        &self.seats
    }

    /// The level, if every computer has the same.
    pub(crate) fn level(&self) -> Option<Level> {
        let mut levels =
            Level::ALL.into_iter().filter(|&level| self.seats.contains(&Player::Computer(level)));
        levels.next().filter(|_| levels.next().is_none())
    }

    /// The seat of the only person.
    pub(crate) fn you(&self) -> Option<Seat> {
        let mut people = self.variant.seats().filter(|seat| self.seats[seat.index()] == Player::Human);
        people.next().filter(|_| people.next().is_none())
    }

    pub(crate) fn with_variant(&self, variant: Variant) -> Self {
        let setup = Self::new(variant, &self.seats);
        let your_colour = self.you().map(|seat| self.variant.colour(seat));
        match variant.seats().find(|&seat| Some(variant.colour(seat)) == your_colour) {
            Some(seat) => setup.with_you_at(seat),
            None => setup,
        }
    }

    pub(crate) fn with_player(&self, seat: Seat, player: Player) -> Self {
        let mut setup = self.clone();
        setup.seats[seat.index()] = player;
        setup
    }

    pub(crate) fn with_level(&self, level: Level) -> Self {
        let relevel = |&player| if player == Player::Human { player } else { Player::Computer(level) };
        Self { variant: self.variant, seats: self.seats.iter().map(relevel).collect() }
    }

    /// The only person changes places with whoever has `seat`.
    pub(crate) fn with_you_at(&self, seat: Seat) -> Self {
        let mut setup = self.clone();
        setup.seats.swap(self.you().unwrap_or(seat).index(), seat.index());
        setup
    }

    pub(crate) fn start(&self) -> Session {
        let game = Game::new(Position::start(self.variant));
        Session::new(Record { game, seats: self.seats.clone(), seed: None, engine: None })
    }
}
