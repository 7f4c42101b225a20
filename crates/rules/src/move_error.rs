//! Why a move cannot be played. Scripts and the server's clients see these texts, so they do not change.

use crate::seat::Colour;
use crate::variant::Variant;
use crate::words::quoted;

/// The error for a move that cannot be read or cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} is not {}: {kind}", quoted(.text), self.verdict())]
pub struct MoveError {
    /// The move as it was written, or else its two ends.
    pub text: String,
    /// The usual colour of the seat that was to move.
    pub colour: Colour,
    pub kind: MoveErrorKind,
}

/// What is wrong with a move. Cells are given by their names.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveErrorKind {
    /// The text is not a list of two or more cells.
    #[error("write cells with \"-\" or \":\" between them")]
    Malformed,
    #[error("{variant} has no cell {}", quoted(.cell))]
    UnknownCell { variant: Variant, cell: String },
    #[error("the game is over")]
    GameOver,
    #[error("there is no piece on {from}")]
    NoPiece { from: &'static str },
    #[error("the piece on {from} belongs to another seat")]
    NotYourPiece { from: &'static str },
    #[error("a move must end on another cell")]
    GoesNowhere,
    #[error("{to} is taken")]
    Occupied { to: &'static str },
    #[error("no chain of hops reaches {to}")]
    Unreachable { to: &'static str },
    /// The move is legal, but not by the route that was written.
    #[error("there is no hop from {from} to {to}")]
    NoHop { from: &'static str, to: &'static str },
    #[error("a piece that has left its camp may not end a move in it")]
    ReturnsToCamp,
    #[error("a piece that can leave its camp must leave it")]
    MustLeaveCamp,
    #[error("under the house rule \"lock\", a piece in its target must stay there")]
    Locked,
    #[error("under the house rule \"closed\", a move may not end in a point that is neither home nor target")]
    ClosedPoint,
}

impl MoveError {
    fn verdict(&self) -> String {
        match self.kind {
            MoveErrorKind::Malformed | MoveErrorKind::UnknownCell { .. } => "a move".to_owned(),
            _ => format!("legal for {}", self.colour),
        }
    }
}
