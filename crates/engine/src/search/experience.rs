//! What one search has learned about each army's formations: how much worse they turn out than they look.
//!
//! A formation is known by the army's own pieces alone, so a plan is learned once for all that the others might
//! do meanwhile. The evaluation still prices each move among the pieces that are really there.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use halma_rules::random::mix;

use crate::grid::Ply;
use crate::movegen::PricedPly;

/// Means are kept in this many parts of the evaluation's unit.
const FINE: i32 = 256;
/// A new result counts this many times its even share of a mean, as later playouts are better played.
const RECENCY: i32 = 3;
/// What was expected of a new formation counts as this many results.
const PRIOR: i32 = 3;
/// An untried move is expected to do this much better than those tried before it.
const HOPE: i32 = 24;

/// Names one seat's pieces after some number of its moves, in whichever order it made them.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Formation(u64);

impl Formation {
    pub fn at_start(seat: usize) -> Formation {
        Formation(mix(!(seat as u64)))
    }

    pub fn after(self, ply: Ply) -> Formation {
        let [from, to, turn] = [ply.from.into(), ply.to.into(), 256].map(|part: u64| mix(part + 1));
        Formation(self.0.wrapping_sub(from).wrapping_add(to).wrapping_add(turn))
    }
}

/// A formation is a hash already.
#[derive(Default)]
struct Unhashed(u64);

impl Hasher for Unhashed {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.0 = self.0 << 8 | u64::from(byte));
    }

    fn write_u64(&mut self, word: u64) {
        self.0 = word;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

#[derive(Clone, Copy, Default)]
struct Entry {
    tries: u32,
    /// The mean amount by which the evaluation fell short here.
    surprise: i32,
    /// The same for the moves that were played from here.
    next_surprise: i32,
}

/// A move that a seat picked, and what it thought of it.
#[derive(Clone, Copy)]
pub struct Pick {
    pub ply: Ply,
    /// What experience adds to the evaluation after the move.
    pub surprise: i32,
    /// How much worse than its best move the seat thought this one.
    pub regret: i32,
}

impl Pick {
    /// A move of which experience says nothing.
    pub fn plain(ply: Ply) -> Pick {
        Pick { ply, surprise: 0, regret: 0 }
    }
}

#[derive(Default)]
pub struct Experience {
    entries: HashMap<Formation, Entry, BuildHasherDefault<Unhashed>>,
}

impl Experience {
    fn entry(&self, formation: Formation) -> Option<Entry> {
        self.entries.get(&formation).copied()
    }

    /// How many playouts have come through a formation.
    pub fn tries(&self, formation: Formation) -> u32 {
        self.entry(formation).map_or(0, |entry| entry.tries)
    }

    /// The cheapest of `moves` by price and experience. With `curiosity`, those seldom tried look cheaper.
    pub fn pick(&self, from: Formation, moves: &[PricedPly], curiosity: i32) -> Option<Pick> {
        let here = self.entry(from).unwrap_or_default();
        let untried = Entry { surprise: here.next_surprise - HOPE * FINE, ..Entry::default() };
        // A move's benefit of the doubt grows with the fourth root of all tries, and shrinks with the root of its own.
        let doubt = curiosity * root(root(here.tries)) as i32;
        let mut least = i32::MAX;
        let judge = |priced: &PricedPly| {
            let entry = self.entry(from.after(priced.ply())).unwrap_or(untried);
            let surprise = entry.surprise / FINE;
            let cost = priced.price() + surprise;
            least = least.min(cost);
            (cost - doubt / (4 * root(entry.tries + 1) as i32), priced.ply(), surprise, cost)
        };
        let (_, ply, surprise, cost) = moves.iter().map(judge).min()?;
        Some(Pick { ply, surprise, regret: cost - least })
    }

    /// Notes by how much the evaluation fell short after the move that led `from` one formation `to` another.
    pub fn learn(&mut self, from: Formation, to: Formation, surprise: i32) {
        let approach = |mean: &mut i32, tries: u32| {
            *mean += (surprise * FINE - *mean) * RECENCY / (tries as i32 + RECENCY + PRIOR);
        };
        let before = self.entries.entry(from).or_default();
        let new = Entry { surprise: before.next_surprise, ..Entry::default() };
        approach(&mut before.next_surprise, before.tries);
        let after = self.entries.entry(to).or_insert(new);
        approach(&mut after.surprise, after.tries);
        after.tries += 1;
    }

    /// Counts a playout that starts from a formation.
    pub fn start_from(&mut self, formation: Formation) {
        self.entries.entry(formation).or_default().tries += 1;
    }
}

/// Sixteen times the square root.
fn root(number: u32) -> u32 {
    (number.min(u32::MAX >> 8) << 8).isqrt()
}

#[cfg(test)]
mod tests {
    use super::*;

    const MOVES: [Ply; 2] = [Ply { from: 1, to: 2 }, Ply { from: 3, to: 4 }];

    #[test]
    fn a_formation_is_the_same_in_any_order_but_not_after_a_detour() {
        let (start, [first, second]) = (Formation::at_start(0), MOVES);
        assert!(start.after(first).after(second) == start.after(second).after(first));
        assert!(start.after(first).after(Ply { from: first.to, to: first.from }) != start);
    }

    #[test]
    fn a_move_that_looks_worse_is_tried_and_preferred_once_it_turns_out_better() {
        let (start, mut experience) = (Formation::at_start(0), Experience::default());
        let moves = [PricedPly::new(0, MOVES[0]), PricedPly::new(60, MOVES[1])];
        assert_eq!(experience.pick(start, &moves, 65).unwrap().ply, MOVES[0]);
        for _ in 0..100 {
            let ply = experience.pick(start, &moves, 65).unwrap().ply;
            experience.learn(start, start.after(ply), if ply == MOVES[0] { 50 } else { -50 });
            experience.start_from(start);
        }
        let [worse, better] = MOVES.map(|ply| experience.tries(start.after(ply)));
        assert!(better > 3 * worse, "{better} and {worse}");
    }
}
