//! How far a seat's pieces have to go, in half steps.

use halma_rules::{Cell, Move, Position, Seat};

/// The ground that a step straight at the target gains. Where pieces move diagonally, that is a diagonal
/// step, and one along a rank or file gains half.
pub const STEP: i32 = 2;

/// Each cell's distance from the far corner of a seat's target.
pub struct Distances {
    pub seat: Seat,
    /// The half steps that are left from each cell.
    left: Vec<i32>,
}

impl Distances {
    /// Measures the distances for a seat. It is `None` for one that the board lacks.
    pub fn of(position: &Position, seat: Seat) -> Option<Distances> {
        let board = position.board();
        let corner = board.far_corner(seat)?;
        let left = |cell| {
            let ((x, y), (u, v)) = (board.xy(cell), board.xy(corner));
            match position.variant().has_diagonals() {
                true => (x - u).abs() + (y - v).abs(),
                false => STEP * board.distance(cell, corner) as i32,
            }
        };
        Some(Distances { seat, left: board.cells().map(left).collect() })
    }

    pub fn left(&self, cell: Cell) -> i32 {
        self.left[cell.index()]
    }

    pub fn gain(&self, mv: Move) -> i32 {
        self.left(mv.from) - self.left(mv.to)
    }

    /// A furthest move of each piece that can go forward, were it the seat's turn.
    pub fn advances(&self, position: &Position) -> Vec<Move> {
        let furthest =
            |from| Some(Move { from, to: position.destinations(from).min_by_key(|&to| self.left(to))? });
        position.pieces(self.seat).filter_map(furthest).filter(|&mv| self.gain(mv) > 0).collect()
    }

    pub fn total(&self, moves: &[Move]) -> i32 {
        moves.iter().map(|&mv| self.gain(mv)).sum()
    }

    /// The most that one of `moves` gains, or 0.
    pub fn most(&self, moves: &[Move]) -> i32 {
        moves.iter().fold(0, |most, &mv| most.max(self.gain(mv)))
    }

    /// The route of a move, if it is long enough to be called a chain or a ladder.
    pub fn chain(&self, position: &Position, mv: Move) -> Option<Vec<Cell>> {
        if self.gain(mv) < 2 * STEP {
            return None;
        }
        position.route(mv).filter(|route| route.len() > 2)
    }
}

/// The hops of a legal move: none for a step.
pub fn hops(position: &Position, mv: Move) -> usize {
    match position.board().distance(mv.from, mv.to) {
        1 => 0,
        _ => position.route(mv).map_or(0, |route| route.len() - 1),
    }
}
