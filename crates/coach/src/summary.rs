//! What one seat's turns add up to.

use halma_rules::{Move, Position};

use crate::distances::hops;
use crate::phase::Phase;
use crate::reason::{Habit, Reason};

/// A copy of the engine's `SMALLEST_MISTAKE`, as this crate does not link the engine.
const SMALLEST_MISTAKE: u32 = 50;

/// One seat's game, built a turn at a time. Losses are in hundredths of a move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    turns: usize,
    by_phase: [u32; Phase::ALL.len()],
    by_habit: [u32; Habit::ALL.len()],
    longest_chain: Option<(usize, usize)>,
}

impl Summary {
    /// Counts a turn of the seat, mistake or not. A loss under half a move is not summed.
    pub fn add(&mut self, before: &Position, played: Move, loss: u32, reason: Option<&Reason>) {
        let hops = hops(before, played);
        if hops > self.longest_chain.map_or(0, |(_, most)| most) {
            self.longest_chain = Some((self.turns, hops));
        }
        self.turns += 1;
        if loss >= SMALLEST_MISTAKE {
            let add = |sum: &mut u32| *sum = sum.saturating_add(loss);
            add(&mut self.by_phase[Phase::of(before, before.turn()) as usize]);
            if let Some(reason) = reason {
                add(&mut self.by_habit[reason.habit() as usize]);
            }
        }
    }

    /// What the seat's mistakes lost in one phase.
    pub fn lost(&self, phase: Phase) -> u32 {
        self.by_phase[phase as usize]
    }

    /// What the seat's mistakes of one kind lost.
    pub fn lost_to(&self, habit: Habit) -> u32 {
        self.by_habit[habit as usize]
    }

    /// The first turn with the most hops, counted from 0 among the calls to [`Summary::add`], and its hops.
    /// It is `None` if no turn had any.
    pub fn longest_chain(&self) -> Option<(usize, usize)> {
        self.longest_chain
    }

    /// The habit whose mistakes lost most, and how much. It is `None` if no mistake had a reason.
    pub fn costliest_habit(&self) -> Option<(Habit, u32)> {
        let costs = Habit::ALL.into_iter().map(|habit| (habit, self.lost_to(habit)));
        costs.filter(|&(_, lost)| lost > 0).max_by_key(|&(_, lost)| lost)
    }
}
