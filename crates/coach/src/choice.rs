//! A good move beside the played one, and the weighing of the reasons that tell them apart.

use halma_rules::{Move, Position};

use crate::distances::Distances;
use crate::reason::Reason;

/// Two ways to go on from a position. A hint has no played move, and is compared with standing still.
pub struct Choice<'a> {
    pub before: &'a Position,
    pub good: Move,
    pub played: Option<Move>,
    pub after_good: Position,
    pub after_played: Position,
    /// The mover's distances to its target.
    pub distances: Distances,
}

impl Choice<'_> {
    /// How much more the good move gains at once.
    pub fn lead(&self) -> i32 {
        self.distances.gain(self.good) - self.played.map_or(0, |played| self.distances.gain(played))
    }
}

/// What is taken off the weight of a reason that is true, but accounts for no ground within two turns.
pub const LAST_RESORT: i32 = 100;

/// The weightiest of the reasons offered so far. Of equal ones, it keeps the first.
#[derive(Default)]
pub struct BestReason {
    weight: i32,
    pub reason: Option<Reason>,
}

impl BestReason {
    /// Keeps a reason if it weighs more than those before it. `weight` is about the ground that the reason
    /// accounts for, in half steps.
    pub fn offer(&mut self, weight: i32, reason: Reason) {
        if self.reason.is_none() || weight > self.weight {
            *self = BestReason { weight, reason: Some(reason) };
        }
    }
}
