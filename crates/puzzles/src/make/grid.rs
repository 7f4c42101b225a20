//! The moves of one army alone, on bit sets.

use halma_rules::{Board, Cell, Lattice, Move, Position, Seat, Variant};

use crate::puzzle::{Aim, Puzzle, row};

/// A set of cells, with a bit for each [`Cell::index`].
pub type Cells = u128;

pub fn bit(cell: Cell) -> Cells {
    1 << cell.index()
}

pub fn army_of(position: &Position) -> Cells {
    position.pieces(Seat::A).fold(0, |army, cell| army | bit(cell))
}

pub fn after(army: Cells, mv: Move) -> Cells {
    army ^ bit(mv.from) ^ bit(mv.to)
}

/// Hashes a set of cells. The high bits are the best mixed.
pub fn hash(cells: Cells) -> u64 {
    (cells as u64 ^ ((cells >> 64) as u64).rotate_left(40)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

/// The index of each cell, lowest first.
pub fn indices(mut cells: Cells) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = (cells != 0).then(|| cells.trailing_zeros() as usize)?;
        cells &= cells - 1;
        Some(index)
    })
}

/// The steps and hops that start from one cell.
struct Exits {
    neighbours: Cells,
    /// For each hop, the cell crossed and the landing.
    hops: Vec<(Cells, Cells)>,
}

/// A board of at most 121 cells. No army may have a piece in Halma's camp, so the camp rule only bars the
/// way back, and every move can be reversed.
pub struct Grid {
    pub variant: Variant,
    pub cells: Vec<Cell>,
    pub target: Cells,
    /// Where pieces go in a sensible game: near the line from camp to target.
    pub lane: Cells,
    barred: Cells,
    exits: Vec<Exits>,
}

impl Grid {
    pub fn new(variant: Variant) -> Grid {
        let board = Board::of(variant);
        let set = |cells: &[Cell]| cells.iter().fold(0, |set, &cell| set | bit(cell));
        let (home, target) = (set(board.home(Seat::A)), set(board.target(Seat::A)));
        let (mut lane, mut exits) = (0, Vec::new());
        for cell in board.cells() {
            let (x, y) = board.xy(cell);
            let is_in_lane = match variant.lattice() {
                Lattice::Hex => x.abs() <= 4,
                Lattice::Square => (x - y).abs() <= 3,
            };
            if is_in_lane {
                lane |= bit(cell) & !home;
            }
            let mut from_here = Exits { neighbours: 0, hops: Vec::new() };
            for next in board.neighbours(cell) {
                let (u, v) = board.xy(next);
                let behind = board.neighbours(next).find(|&to| board.xy(to) == (2 * u - x, 2 * v - y));
                from_here.neighbours |= bit(next);
                from_here.hops.extend(behind.map(|behind| (bit(next), bit(behind))));
            }
            exits.push(from_here);
        }
        let barred = if variant.has_camp_rule() { home } else { 0 };
        Grid { variant, cells: board.cells().collect(), target, lane, barred, exits }
    }

    pub fn neighbours(&self, index: usize) -> Cells {
        self.exits[index].neighbours
    }

    /// Where the piece at `from` may end after one hop, after two, and so on, by the shortest routes.
    pub fn chains(&self, army: Cells, from: usize) -> impl Iterator<Item = Cells> {
        let (others, mut closed, mut front) = (army ^ 1 << from, army, 1 << from);
        std::iter::from_fn(move || {
            let mut landings = 0;
            for index in indices(front) {
                for &(crossed, landing) in &self.exits[index].hops {
                    landings |= if others & crossed == 0 { 0 } else { landing };
                }
            }
            front = landings & !closed;
            closed |= front;
            (front != 0).then_some(front & !self.barred)
        })
    }

    /// Where the piece at `from` may end a move.
    pub fn ends(&self, army: Cells, from: usize) -> Cells {
        self.chains(army, from).fold(self.neighbours(from) & !army & !self.barred, |ends, more| ends | more)
    }

    /// Every move and its hops, which are none for a step.
    pub fn moves(&self, army: Cells) -> Vec<(Move, u32)> {
        let mut moves = Vec::with_capacity(128);
        for from in indices(army) {
            let steps = self.neighbours(from) & !army & !self.barred;
            for (hops, ends) in (0..).zip([steps].into_iter().chain(self.chains(army, from))) {
                for to in indices(ends) {
                    moves.push((Move { from: self.cells[from], to: self.cells[to] }, hops));
                }
            }
        }
        moves
    }

    /// The rows that a move gains.
    pub fn gain(&self, mv: Move) -> i32 {
        row(self.variant, mv.to) - row(self.variant, mv.from)
    }

    pub fn puzzle(&self, army: Cells, aim: Aim, solution: Vec<Move>) -> Puzzle {
        let board = Board::of(self.variant);
        let mut text = String::new();
        for (index, &cell) in self.cells.iter().enumerate() {
            if index > 0 && board.xy(cell).1 != board.xy(self.cells[index - 1]).1 {
                text.push('/');
            }
            text.push(if army & bit(cell) == 0 { '.' } else { 'A' });
        }
        for run in (1..=13).rev() {
            text = text.replace(&".".repeat(run), &run.to_string());
        }
        let position = Position::parse_solo(self.variant, &(text + " A 1")).expect("an army of one to ten");
        Puzzle { position, aim, solution }
    }
}
