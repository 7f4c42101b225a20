//! Cells of a board, moves between them, and sets of them.

use serde::{Deserialize, Serialize};

/// A square or a hole. Its [`Board`](crate::Board) knows its name and place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Cell(pub(crate) u8);

/// The size of the largest board.
pub(crate) const MAX_CELLS: usize = 256;

impl Cell {
    /// The cell's number, counted from 0 along the rows from the top.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// A move is its two ends, whatever the route between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Move {
    pub from: Cell,
    pub to: Cell,
}

/// A set of cells that needs no allocation. Iterating empties it, lowest cell first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct CellSet([u64; MAX_CELLS / 64]);

impl CellSet {
    pub const ALL: CellSet = CellSet([u64::MAX; MAX_CELLS / 64]);

    pub fn contains(&self, cell: Cell) -> bool {
        self.0[cell.index() / 64] >> (cell.0 % 64) & 1 == 1
    }

    pub fn insert(&mut self, cell: Cell) {
        self.0[cell.index() / 64] |= 1 << (cell.0 % 64);
    }

    pub fn without(self, other: CellSet) -> CellSet {
        CellSet(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }

    pub fn is_empty(&self) -> bool {
        *self == CellSet::default()
    }
}

impl Iterator for CellSet {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        let (word, bits) = self.0.iter_mut().enumerate().find(|(_, bits)| **bits != 0)?;
        let cell = Cell(word as u8 * 64 + bits.trailing_zeros() as u8);
        *bits &= *bits - 1;
        Some(cell)
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = CellSet::default();
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}
