//! How a game ends.

use crate::house_rule::HouseRule;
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
    /// `seat` gave up. Only a game of two seats then has a winner, or one in which a first place is taken.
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
    /// In a game for places, it was the first to finish.
    FirstPlace,
    /// It and its partner have both finished.
    PartnersFinished,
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
        let win = |seat, reason| Some(Outcome::Win { seat, reason });
        if self.plays_on() {
            if let Some(seat) = self.winner_by_places() {
                let has_partner = self.ruleset().partner(seat).is_some();
                return win(
                    seat,
                    if has_partner { WinReason::PartnersFinished } else { WinReason::FirstPlace },
                );
            }
        } else if let Some(seat) = self.first_arrived() {
            return win(
                seat,
                if self.owns_target(seat) { WinReason::TargetFilled } else { WinReason::AntiBlock },
            );
        }
        if self.is_solo() {
            // Only a set position can leave an army with no way out of closed points.
            return (self.ruleset().has(HouseRule::Closed) && self.is_stuck()).then_some(Outcome::Draw);
        }
        if self.ruleset().last_round().is_some_and(|last| self.round() > last) {
            return self.first_placed().map_or(Some(Outcome::Draw), |seat| win(seat, WinReason::FirstPlace));
        }
        if self.variant().row().stuck_loses && self.is_stuck() {
            return win(Seat(1 - self.turn().0), WinReason::OpponentStuck);
        }
        None
    }

    /// With places, the seat that has won whatever becomes of the others.
    pub(crate) fn first_placed(&self) -> Option<Seat> {
        self.finished().first().copied().filter(|_| self.ruleset().has(HouseRule::Places))
    }
}
