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
    /// Play goes on. The moves so far may be wrong already, and a `Home` puzzle stays open past par.
    Open,
    /// The aim is met, for [`MOST_STARS`], or nearly met, for one or two.
    Solved { stars: u8 },
    /// The chain has fallen too short for a star, or a move is illegal.
    Missed,
}

/// The stars for meeting a puzzle's aim in full.
pub const MOST_STARS: u8 = 3;
/// A finish that is over par by no more than this loses only one star.
const NEAR_PAR: usize = 2;

impl Verdict {
    /// The aim is met in full.
    pub const PERFECT: Self = Self::Solved { stars: MOST_STARS };

    /// The stars that are earned, which are none unless the puzzle is solved.
    pub fn stars(self) -> u8 {
        if let Self::Solved { stars } = self { stars } else { 0 }
    }

    fn of_finish(over_par: usize) -> Self {
        Self::Solved { stars: MOST_STARS - u8::from(over_par > 0) - u8::from(over_par > NEAR_PAR) }
    }

    /// Each hop that is lacking costs a star, and a single hop is no chain.
    fn of_chain(length: usize, wanted: usize) -> Self {
        match wanted.saturating_sub(length) {
            0 => Self::PERFECT,
            lacking @ 1..=2 if length > 1 => Self::Solved { stars: MOST_STARS - lacking as u8 },
            _ => Self::Missed,
        }
    }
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

    /// The fewest moves that meet the aim.
    pub fn par(&self) -> usize {
        self.solution.len()
    }

    /// Judges the moves made from the puzzle's position. Those after the attempt has ended change nothing.
    pub fn verdict(&self, moves: &[Move]) -> Verdict {
        let mut position = self.position.clone();
        let variant = position.variant();
        for (made, &mv) in (1_usize..).zip(moves) {
            let length = chain_length(&position, mv);
            if position.play(mv).is_err() {
                return Verdict::Missed;
            }
            match self.aim {
                Aim::Home if position.outcome().is_some() => {
                    return Verdict::of_finish(made.saturating_sub(self.par()));
                }
                Aim::LongestChain { hops } => return Verdict::of_chain(length, hops),
                Aim::Ladder { hops } if made > 1 => {
                    let is_forward = row(variant, mv.to) > row(variant, mv.from);
                    return if is_forward { Verdict::of_chain(length, hops) } else { Verdict::Missed };
                }
                _ => {}
            }
        }
        Verdict::Open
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
