//! The three parts of a crossing.

use halma_rules::{Cell, Position, Seat};

use crate::distances::Distances;

/// How far an army has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// The army has come less than a quarter of the way.
    Opening,
    /// The army is between its opening and its finish.
    Middle,
    /// The army has come four fifths of the way or more.
    Finish,
}

impl Phase {
    pub const ALL: [Phase; 3] = [Phase::Opening, Phase::Middle, Phase::Finish];

    /// The phase of a seat's army, by the mean of its pieces. A seat with none has finished.
    pub fn of(position: &Position, seat: Seat) -> Phase {
        let Some(distances) = Distances::of(position, seat) else { return Phase::Finish };
        let total = |cells: &[Cell]| cells.iter().map(|&cell| distances.left(cell)).sum::<i32>();
        let (home, pieces) = (position.board().home(seat), position.pieces(seat).collect::<Vec<_>>());
        // Both are scaled by the pieces there are and by those of a full army.
        let start = total(home) * pieces.len() as i32;
        let way = start - total(position.board().target(seat)) * pieces.len() as i32;
        match start - total(&pieces) * home.len() as i32 {
            come if 5 * come >= 4 * way => Phase::Finish,
            come if 4 * come >= way => Phase::Middle,
            _ => Phase::Opening,
        }
    }
}
