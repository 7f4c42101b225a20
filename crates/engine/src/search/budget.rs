//! What a search may spend, and what it reports.

use halma_rules::Move;

use crate::eval::hundredths;

/// Bounds on a search. With neither, it runs until it is stopped or has nothing left to try.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    /// The most nodes to search. A node is one position whose moves are generated and priced.
    pub nodes: Option<u64>,
    /// The most plies to search in a duel. Elsewhere it counts passes, each wider or longer than the last.
    pub depth: Option<u32>,
}

/// The state of a search after a pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub depth: u32,
    pub nodes: u64,
    /// The score in hundredths of a move, where higher is better for the seat to move. In a duel it is the
    /// lead.
    pub score: i32,
    pub best: Move,
}

/// The budget ran out, or the search was stopped.
#[derive(Clone, Copy, Debug)]
pub struct BudgetError;

/// How many nodes pass between two looks at the stop signal.
const POLL_EVERY: u64 = 256;

/// Counts the nodes of a search against its limits, and passes its reports on.
pub struct Budget<'a> {
    limits: Limits,
    nodes: u64,
    stop: &'a dyn Fn() -> bool,
    report: &'a mut dyn FnMut(Progress),
}

impl<'a> Budget<'a> {
    pub fn new(
        limits: Limits,
        stop: &'a dyn Fn() -> bool,
        report: &'a mut dyn FnMut(Progress),
    ) -> Budget<'a> {
        Budget { limits, nodes: 0, stop, report }
    }

    /// Counts a node.
    #[inline]
    pub fn spend(&mut self) -> Result<(), BudgetError> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(POLL_EVERY) && (self.left() == 0 || (self.stop)()) {
            Err(BudgetError)
        } else {
            Ok(())
        }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    pub fn left(&self) -> u64 {
        self.limits.nodes.unwrap_or(u64::MAX).saturating_sub(self.nodes)
    }

    /// The depths to try in turn, given the most that the method has use for.
    pub fn depths(&self, most: u32) -> std::ops::RangeInclusive<u32> {
        1..=self.limits.depth.map_or(most, |depth| depth.clamp(1, most))
    }

    /// Reports a finished pass, with its score in the evaluation's own units.
    pub fn report(&mut self, depth: u32, score: i32, best: Move) {
        (self.report)(Progress { depth, nodes: self.nodes, score: hundredths(score), best });
    }
}
