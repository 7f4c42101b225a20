//! How a game ends.

use crate::position::Position;
use crate::seat::Seat;

/// The end of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Win {
        seat: Seat,
        reason: WinReason,
    },
    /// The last round ended with no winner.
    Draw,
    /// `seat` gave up. Only a game of two seats then has a winner.
    Resigned {
        seat: Seat,
        winner: Option<Seat>,
    },
}

/// The rule by which a seat won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WinReason {
    /// Its own pieces fill its target.
    TargetFilled,
    /// Its target is full, partly of other seats' pieces, and the anti-block rule has begun.
    AntiBlock,
    /// The other seat has no legal move.
    OpponentStuck,
}

impl Outcome {
    pub fn winner(self) -> Option<Seat> {
        match self {
            Outcome::Win { seat, .. } => Some(seat),
            Outcome::Draw => None,
            Outcome::Resigned { winner, .. } => winner,
        }
    }
}

impl Position {
    /// The result on the board, or `None` while play goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        let variant = self.variant();
        let win = |seat, reason| Some(Outcome::Win { seat, reason });
        let owns_target = |&seat: &Seat| self.target_owners(seat).all(|owner| owner == Some(seat));
        if let Some(seat) = variant.seats().find(owns_target) {
            return win(seat, WinReason::TargetFilled);
        }
        if self.is_solo() {
            return None;
        }
        if variant.anti_block_round().is_some_and(|first| self.round() >= first)
            && let Some(seat) = variant.seats().find(|&seat| self.target_is_full(seat))
        {
            return win(seat, WinReason::AntiBlock);
        }
        if variant.last_round().is_some_and(|last| self.round() > last) {
            return Some(Outcome::Draw);
        }
        if variant.stuck_loses() && self.is_stuck() {
            return win(Seat(1 - self.turn().0), WinReason::OpponentStuck);
        }
        None
    }

    /// Whether every cell of a seat's target is taken, at least one of them by the seat itself.
    pub fn target_is_full(&self, seat: Seat) -> bool {
        self.target_owners(seat).all(|owner| owner.is_some())
            && self.target_owners(seat).any(|owner| owner == Some(seat))
    }

    fn target_owners(&self, seat: Seat) -> impl Iterator<Item = Option<Seat>> {
        self.variant().board().target(seat).iter().map(|&cell| self.at(cell))
    }
}
