//! Who plays each seat, and from where.

use halma_rules::{Level, Player, Seat};

/// For each seat, whether its person plays from another device.
pub(crate) type Whereabouts = [bool; Seat::MAX];

/// The seats of a match, in turn order. A solo crossing has only the first.
///
/// A person is *here* if they play at this device, and otherwise *elsewhere*.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seats<'a> {
    pub(crate) players: &'a [Player],
    pub(crate) is_elsewhere: Whereabouts,
}

impl Seats<'_> {
    pub fn count(self) -> usize {
        self.players.len()
    }

    pub fn all(self) -> impl Iterator<Item = Seat> + Clone + use<> {
        (0..self.count()).filter_map(Seat::new)
    }

    /// Who plays the seat, or `None` if the match has no such seat.
    pub fn player(self, seat: Seat) -> Option<Player> {
        self.players.get(seat.index()).copied()
    }

    /// The level of the computer in that seat, or `None` if a person plays it.
    pub fn level(self, seat: Seat) -> Option<Level> {
        self.player(seat)?.level()
    }

    pub fn is_person(self, seat: Seat) -> bool {
        self.player(seat) == Some(Player::Person)
    }

    pub fn is_here(self, seat: Seat) -> bool {
        self.is_person(seat) && !self.is_elsewhere(seat)
    }

    pub fn is_elsewhere(self, seat: Seat) -> bool {
        self.is_elsewhere[seat.index()]
    }

    pub fn any_elsewhere(self) -> bool {
        self.is_elsewhere.contains(&true)
    }

    /// The seats that people play, wherever they are.
    pub fn people(self) -> impl Iterator<Item = Seat> {
        self.all().filter(move |&seat| self.is_person(seat))
    }

    /// The seats of the people at this device.
    pub fn here(self) -> impl Iterator<Item = Seat> {
        self.all().filter(move |&seat| self.is_here(seat))
    }

    /// The seats of the people at other devices.
    pub fn elsewhere(self) -> impl Iterator<Item = Seat> {
        self.all().filter(move |&seat| self.is_elsewhere(seat))
    }

    /// The seat that is called "you": that of the only person here.
    pub fn you(self) -> Option<Seat> {
        self.here().next().filter(|_| self.here().count() == 1)
    }

    /// The person here who moves at `turn`, or soonest after it.
    pub fn next_here(self, turn: Seat) -> Option<Seat> {
        self.here().find(|&seat| seat >= turn).or_else(|| self.here().next())
    }
}
