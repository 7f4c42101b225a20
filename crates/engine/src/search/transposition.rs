//! The duel's transposition table.

use crate::grid::Ply;

/// How a stored score relates to the true one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Bound {
    #[default]
    Exact,
    AtLeast,
    AtMost,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Entry {
    pub score: i16,
    pub best: Ply,
    pub depth: i8,
    pub bound: Bound,
}

/// The scores of positions that were searched before. Each slot has one entry, which is always replaced.
pub struct TranspositionTable {
    slots: Vec<(u32, Entry)>,
}

impl TranspositionTable {
    /// Makes a table for a search of `nodes`, up to 1.5 MB. Few nodes are deep enough to be stored.
    pub fn new(nodes: u64) -> TranspositionTable {
        let slots = (nodes / 2).clamp(1 << 8, 1 << 17).next_power_of_two();
        TranspositionTable { slots: vec![Default::default(); slots as usize] }
    }

    fn locate(&self, hash: u64) -> (usize, u32) {
        ((hash & (self.slots.len() as u64 - 1)) as usize, (hash >> 32) as u32 | 1)
    }

    pub fn get(&self, hash: u64) -> Option<Entry> {
        let (slot, check) = self.locate(hash);
        let (stored, entry) = self.slots[slot];
        (stored == check).then_some(entry)
    }

    pub fn put(&mut self, hash: u64, entry: Entry) {
        let (slot, check) = self.locate(hash);
        self.slots[slot] = (check, entry);
    }
}
