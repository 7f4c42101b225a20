//! A puzzle, and the judging of an attempt at it.

use halma_rules::{Board, Cell, Lattice, Move, Position, Variant};

/// A solo position, an aim, and one way to meet it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(crate) position: Position,
    pub(crate) aim: Aim,
    pub(crate) solution: Vec<Move>,
}

/// What a puzzle asks for. A chain's length is that of its shortest route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// Fill the target in par moves.
    Home,
    /// Play a chain of `hops`. None is longer.
    LongestChain { hops: usize },
    /// Make any one move, and then a chain of at least `hops` that ends in a row nearer to the target.
    Ladder { hops: usize },
}

/// How an attempt stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Fewer than par moves are made. They may be wrong already.
    Open,
    /// The moves meet the aim.
    Solved,
    /// Par moves are made without meeting the aim, or one is illegal.
    Missed,
}

impl Puzzle {
    /// The position from which the puzzle starts.
    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn aim(&self) -> Aim {
        self.aim
    }

    /// One solution. There may be others.
    pub fn solution(&self) -> &[Move] {
        &self.solution
    }

    /// The next move of that solution, if `moves` have followed it.
    pub fn known_move_after(&self, moves: &[Move]) -> Option<Move> {
        self.solution.strip_prefix(moves)?.first().copied()
    }

    /// The number of moves allowed.
    pub fn par(&self) -> usize {
        self.solution.len()
    }

    /// Judges the moves made from the puzzle's position. Those beyond par change nothing.
    pub fn verdict(&self, moves: &[Move]) -> Verdict {
        let mut position = self.position.clone();
        let variant = position.variant();
        for (made, &mv) in moves.iter().take(self.par()).enumerate() {
            let length = chain_length(&position, mv);
            if position.play(mv).is_err() {
                return Verdict::Missed;
            }
            let is_met = match self.aim {
                Aim::Home => position.outcome().is_some(),
                Aim::LongestChain { hops } => length >= hops,
                Aim::Ladder { hops } => {
                    made > 0 && length >= hops && row(variant, mv.to) > row(variant, mv.from)
                }
            };
            if is_met {
                return Verdict::Solved;
            }
        }
        if moves.len() < self.par() { Verdict::Open } else { Verdict::Missed }
    }
}

/// The hops of a move, which are none for a step.
fn chain_length(position: &Position, mv: Move) -> usize {
    let route = position.route(mv).filter(|_| position.board().distance(mv.from, mv.to) > 1);
    route.map_or(0, |route| route.len() - 1)
}

/// A cell's row, which grows by one towards seat A's target. On squares, these rows are diagonals.
pub(crate) fn row(variant: Variant, cell: Cell) -> i32 {
    let (x, y) = Board::of(variant).xy(cell);
    match variant.lattice() {
        Lattice::Hex => -y,
        Lattice::Square => x + y,
    }
}
