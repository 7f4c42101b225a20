//! The exact search: whether an army can fill its target in so many moves.

use halma_rules::{Board, Cell, Lattice, Move};

use super::grid::{Cells, Grid, hash, indices};

const TABLE_BITS: u32 = 16;
/// A table entry keeps its number of moves above the star's 121 cells.
const MOVES_SHIFT: u32 = 121;

/// Hops keep a piece within one of four classes of cells. For each class this counts the pieces that are not
/// just outside the target, and then those that are not just inside it.
type Tally = [i8; 8];

/// A depth-first search for a way to fill the target.
pub struct Search<'a> {
    grid: &'a Grid,
    /// What a piece on each cell adds to a tally.
    tallies: Vec<Tally>,
    /// The destinations that are tried for a piece on each cell.
    scope: Vec<Cells>,
    /// Armies, each with a number of moves that is proved too few.
    too_few: Vec<Cells>,
    /// The positions whose moves were generated.
    pub nodes: u32,
    /// The nodes after which it finds nothing more.
    budget: u32,
}

impl<'a> Search<'a> {
    /// A search that tries every move, so both of its answers are proofs.
    pub fn exact(grid: &'a Grid) -> Search<'a> {
        let mut tallies = vec![[0; 8]; grid.cells.len()];
        for (index, tally) in tallies.iter_mut().enumerate() {
            let (x, y) = Board::of(grid.variant).xy(grid.cells[index]);
            let column = match grid.variant.lattice() {
                Lattice::Hex => (x + y) >> 1,
                Lattice::Square => x,
            };
            let class = (column & 1 | (y & 1) << 1) as usize;
            let inside = grid.target >> index & 1 == 1;
            let on_border = grid.neighbours(index) & if inside { !grid.target } else { grid.target } != 0;
            tally[class] = i8::from(inside || !on_border);
            tally[4 + class] = i8::from(!inside || !on_border);
        }
        let scope = vec![Cells::MAX; grid.cells.len()];
        Search { grid, tallies, scope, too_few: vec![0; 1 << TABLE_BITS], nodes: 0, budget: u32::MAX }
    }

    /// Makes the search give up after so many nodes, so that only a finish that it finds is proved.
    pub fn within(self, budget: u32) -> Self {
        Search { budget, ..self }
    }

    /// A search that tries only forward moves in the lane. It is much faster, but may miss a finish.
    pub fn hasty(grid: &'a Grid) -> Search<'a> {
        let ahead = |&from: &Cell| {
            let is_ahead = |&to: &usize| grid.gain(Move { from, to: grid.cells[to] }) > 0;
            indices(grid.lane).filter(is_ahead).fold(0, |cells, to| cells | 1 << to)
        };
        Search { scope: grid.cells.iter().map(ahead).collect(), ..Search::exact(grid) }
    }

    /// Whether `moves` or fewer bring a full army home.
    pub fn can_finish(&mut self, army: Cells, moves: u32) -> bool {
        let target = self.grid.target;
        let mut surplus = [0; 8];
        for (from, to) in indices(target).zip(indices(army)) {
            surplus = self.moved(surplus, from, to);
        }
        self.visit(army, surplus, moves as i32 - (army & !target).count_ones() as i32)
    }

    fn moved(&self, tally: Tally, from: usize, to: usize) -> Tally {
        let (from, to) = (self.tallies[from], self.tallies[to]);
        std::array::from_fn(|count| tally[count].wrapping_sub(from[count]).wrapping_add(to[count]))
    }

    /// Whether the army can finish. Each piece outside needs a move to enter, and `spare` is the number of
    /// moves besides those.
    /// `surplus` is the army's tally less the full target's.
    fn visit(&mut self, army: Cells, surplus: Tally, spare: i32) -> bool {
        spare >= spare_moves_needed(surplus)
            && (army == self.grid.target || self.expand(army, surplus, spare))
    }

    fn expand(&mut self, army: Cells, surplus: Tally, spare: i32) -> bool {
        let (slot, entry) =
            ((hash(army) >> (64 - TABLE_BITS)) as usize, army | (spare as Cells) << MOVES_SHIFT);
        let known = self.too_few[slot];
        let is_known = (known ^ army) << (Cells::BITS - MOVES_SHIFT) == 0 && known >= entry;
        if is_known || self.nodes >= self.budget {
            return false;
        }
        self.nodes += 1;
        let target = self.grid.target;
        let (movers, allowed) = if spare == 0 { (army & !target, target) } else { (army, Cells::MAX) };
        for from in indices(movers) {
            let ends = self.grid.ends(army, from) & allowed & self.scope[from];
            let (lifted, spare) = (army ^ 1 << from, spare - (target >> from & 1) as i32);
            for (ends, spare) in [(ends & target, spare), (ends & !target, spare - 1)] {
                for to in indices(if spare < 0 { 0 } else { ends }) {
                    if self.visit(lifted | 1 << to, self.moved(surplus, from, to), spare) {
                        return true;
                    }
                }
            }
        }
        self.too_few[slot] = entry;
        false
    }
}

/// A lower bound on the spare moves. A piece that is too far out to step in needs a free cell of its own
/// class, and a cell that is too deep to step into needs a piece of its class. No entering move mends a lack
/// of either, and no other mends two.
#[inline]
fn spare_moves_needed(surplus: Tally) -> i32 {
    let (mut stranded_pieces, mut stranded_cells) = (0, 0);
    for class in 0..4 {
        stranded_pieces += i32::from(surplus[class]).max(0);
        stranded_cells -= i32::from(surplus[4 + class]).min(0);
    }
    stranded_pieces.max(stranded_cells)
}
