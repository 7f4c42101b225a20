//! Who controls each seat.

use halma_rules::{Level, Occupant, Record, Seat, Strength};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Control {
    /// A person at this device.
    Here,
    Computer(Level),
    /// A person at another.
    Elsewhere,
    /// The computer at a level without a name. [`Control::computer`] takes any level.
    Numbered(Strength),
}

impl Control {
    pub fn computer(level: Strength) -> Self {
        level.named().map_or(Self::Numbered(level), Self::Computer)
    }

    /// `None` for a person.
    pub fn strength(self) -> Option<Strength> {
        match self {
            Self::Computer(level) => Some(level.into()),
            Self::Numbered(level) => Some(level),
            Self::Here | Self::Elsewhere => None,
        }
    }

    pub fn occupant(self) -> Occupant {
        self.strength().map_or(Occupant::Person, Occupant::Computer)
    }
}

/// The seats that are in play, in turn order. A solo crossing has only the first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seats(Vec<Control>);

impl Seats {
    /// With every person here.
    pub fn of(record: &Record) -> Self {
        let occupants = record.occupants();
        let level = |index: usize| occupants.get(index)?.strength();
        let control = |index| level(index).map_or(Control::Here, Control::computer);
        Self((0..record.game.start().seat_count()).map(control).collect())
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn all(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        (0..self.0.len()).filter_map(Seat::new)
    }

    pub fn control(&self, seat: Seat) -> Option<Control> {
        self.0.get(seat.index()).copied()
    }

    /// `None` for a person.
    pub fn strength(&self, seat: Seat) -> Option<Strength> {
        self.control(seat)?.strength()
    }

    /// The nearest to its [`strength`](Self::strength) that has a name.
    pub fn level(&self, seat: Seat) -> Option<Level> {
        self.strength(seat).map(Strength::nearest_named)
    }

    pub(crate) fn occupants(&self) -> Vec<Occupant> {
        self.0.iter().map(|control| control.occupant()).collect()
    }

    pub fn is_person(&self, seat: Seat) -> bool {
        matches!(self.control(seat), Some(Control::Here | Control::Elsewhere))
    }

    pub fn here(&self) -> impl Iterator<Item = Seat> {
        self.all().filter(|&seat| self.control(seat) == Some(Control::Here))
    }

    /// The seat that is called "you": that of the only person here.
    pub fn you(&self) -> Option<Seat> {
        self.here().next().filter(|_| self.here().count() == 1)
    }

    /// The person here who moves at `turn`, or soonest after it.
    pub fn next_here(&self, turn: Seat) -> Option<Seat> {
        self.here().find(|&seat| seat >= turn).or_else(|| self.here().next())
    }

    pub fn elsewhere(&self) -> impl Iterator<Item = Seat> {
        self.all().filter(|&seat| self.control(seat) == Some(Control::Elsewhere))
    }

    pub fn people(&self) -> impl Iterator<Item = Seat> {
        self.all().filter(|&seat| self.is_person(seat))
    }

    pub(crate) fn set(&mut self, seat: Seat, control: Control) {
        self.0[seat.index()] = control;
    }

    pub fn any_elsewhere(&self) -> bool {
        self.0.contains(&Control::Elsewhere)
    }

    pub(crate) fn send_elsewhere(&mut self, seat: Seat) {
        if self.is_person(seat) {
            self.0[seat.index()] = Control::Elsewhere;
        }
    }
}
