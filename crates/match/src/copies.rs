//! Copies of one game on several devices: how two compare, and how one takes up another's moves.

use halma_rules::{Game, Record, Seat};

use crate::{model::Match, seats::Control};

/// How a copy stands to a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Standing {
    Same,
    /// It lacks the match's latest moves, or its resignation.
    Behind,
    Ahead,
    /// Each has something that the other lacks.
    Diverged,
}

fn leads_to(earlier: &Game, later: &Game) -> bool {
    earlier.outcome().is_none() && later.turns().starts_with(earlier.turns())
}

impl Match {
    /// `None` for another game. A game is known by its seed and its start.
    pub fn standing_of(&self, copy: &Record) -> Option<Standing> {
        let (own, other) = (self.game(), &copy.game);
        (self.record.seed == copy.seed && own.start() == other.start()).then(|| match () {
            () if own == other => Standing::Same,
            () if leads_to(other, own) => Standing::Behind,
            () if leads_to(own, other) => Standing::Ahead,
            () => Standing::Diverged,
        })
    }

    /// A copy from another device, in which the same people are here as in this match. It counts for nothing.
    #[must_use]
    pub fn taking_up(&self, copy: Record) -> Self {
        Self::with_only(copy, &Vec::from_iter(self.seats.here()))
    }

    /// A game that has come by link for the first time. The person here is the next to move.
    pub fn received(record: Record) -> Self {
        let everyone_here = Self::restore(record.clone(), [], None);
        let next = everyone_here.next_person_here().filter(|_| record.game.outcome().is_none());
        let last = record.game.turns().iter().rev().find(|turn| everyone_here.seats.is_person(turn.seat));
        let people = || everyone_here.seats.here();
        let after_last = last.and_then(|turn| people().find(|&seat| seat > turn.seat));
        Self::with_only(record, &Vec::from_iter(next.or(after_last).or(people().next())))
    }

    fn with_only(record: Record, here: &[Seat]) -> Self {
        let mut game = Self::restore(record, [], None);
        for seat in game.seats.all().filter(|seat| !here.contains(seat)) {
            game.seats.send_elsewhere(seat);
        }
        game
    }

    pub(crate) fn set_control(&mut self, seat: Seat, control: Control) {
        self.seats.set(seat, control);
        self.record.set_occupants(&self.seats.occupants());
    }
}
