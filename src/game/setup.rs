//! The choices that start a game: the board, and who sits where.

use bevy::prelude::Resource;
use halma_match::Match;
use halma_rules::{Level, Player, Position, Seat, Variant};

use super::open_match::fresh_seed;

/// How each game was last set up. It is saved with the settings.
#[derive(Resource, Clone, PartialEq)]
pub(crate) struct LastSetups {
    pub(crate) halma: Setup,
    pub(crate) star: Setup,
}

impl Default for LastSetups {
    fn default() -> Self {
        let against_easy = |variant| Setup::new(variant, &[Player::Human, Player::Computer(Level::Easy)]);
        Self { halma: against_easy(Variant::Halma8), star: against_easy(Variant::Star2) }
    }
}

impl LastSetups {
    pub(crate) fn remember(&mut self, setup: &Setup) {
        *(if setup.variant.is_star() { &mut self.star } else { &mut self.halma }) = setup.clone();
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Setup {
    variant: Variant,
    seats: Vec<Player>,
}

impl Setup {
    /// Seats beyond `players` go to the computer, or to people if only people are playing.
    /// Where there are too few, the computers give theirs up first.
    pub(crate) fn new(variant: Variant, players: &[Player]) -> Self {
        let filler = match players.iter().rfind(|&&player| player != Player::Human) {
            Some(&computer) => computer,
            None if players.len() > 1 => Player::Human,
            None => Player::Computer(Level::Normal),
        };
        let mut seats = players.to_vec();
        while seats.len() > variant.seat_count() {
            seats
                .remove(seats.iter().rposition(|&player| player != Player::Human).unwrap_or(seats.len() - 1));
        }
        seats.resize(variant.seat_count(), filler);
        Self { variant, seats }
    }

    pub(crate) fn of(game: &Match) -> Self {
        Self::new(game.variant(), &game.record().seats)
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

    pub(crate) fn people(&self) -> usize {
        self.seats.iter().filter(|&&player| player == Player::Human).count()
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

    pub(crate) fn start(&self) -> Match {
        Match::start(Position::start(self.variant), self.seats.clone(), fresh_seed())
    }
}
