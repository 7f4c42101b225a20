//! Copies of one game in several places: how two compare, and how one takes up another's moves.

use halma_rules::{Game, Record, Seat};

use crate::model::Match;

/// How a copy of a game compares with a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Comparison {
    Same,
    /// The copy lacks the match's latest moves, or its resignation.
    Behind,
    /// The copy has all of the match's moves, and more.
    Ahead,
    /// Each has something that the other lacks.
    Diverged,
}

fn leads_to(earlier: &Game, later: &Game) -> bool {
    earlier.outcome().is_none() && later.turns().starts_with(earlier.turns())
}

impl Match {
    /// Compares the moves of `copy` with the match's, or gives `None` if it has another seed or start.
    pub fn compare(&self, copy: &Record) -> Option<Comparison> {
        let is_same_game = self.record.seed == copy.seed && self.game().start() == copy.game.start();
        is_same_game.then(|| self.compare_moves(&copy.game))
    }

    /// Compares the moves of a game that is known to be a copy of the match's.
    pub fn compare_moves(&self, copy: &Game) -> Comparison {
        if self.game() == copy {
            Comparison::Same
        } else if leads_to(copy, self.game()) {
            Comparison::Behind
        } else if leads_to(self.game(), copy) {
            Comparison::Ahead
        } else {
            Comparison::Diverged
        }
    }

    /// Whether `copy` has the match's players, seed and moves. Its notes may differ.
    pub fn is_same_game(&self, copy: &Record) -> bool {
        self.compare(copy) == Some(Comparison::Same) && self.record.players == copy.players
    }

    /// Whether this is a ranked game under way that the engine's help with `copy` would help with too.
    pub fn is_revealed_by(&self, copy: &Record) -> bool {
        let has_same_moves = self.is_under_way() && copy.game.turns() == self.game().turns();
        self.is_ranked()
            && self.outcome().is_none()
            && copy.game.ruleset() == self.ruleset()
            && (copy.seed == self.record.seed || has_same_moves)
    }

    /// A match of a copy from another device, in which the same people are here. It counts for nothing.
    #[must_use]
    pub fn taking_up(&self, copy: Record) -> Self {
        let game = Self::restore(copy, [], None).with_only(|seat| self.seats().is_here(seat));
        self.seats().people().chain(self.handed_over()).fold(game, Self::with_seat_handed_over)
    }

    /// A match of a game that has come by link for the first time. The person here is the next to move.
    pub fn received(record: Record) -> Self {
        let game = Self::restore(record, [], None);
        let seats = game.seats();
        let next = game.next_person_here().filter(|_| game.outcome().is_none());
        let last = game.game().turns().iter().rev().find(|turn| seats.is_person(turn.seat));
        let after_last = last.and_then(|turn| seats.people().find(|&seat| seat > turn.seat));
        let here = next.or(after_last).or(seats.people().next());
        game.with_only(|seat| Some(seat) == here)
    }

    fn with_only(self, is_here: impl Fn(Seat) -> bool) -> Self {
        self.seats().all().filter(|&seat| !is_here(seat)).fold(self, Self::with_seat_elsewhere)
    }
}
