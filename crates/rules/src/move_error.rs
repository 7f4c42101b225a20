//! Why a move cannot be played. Scripts and the server's clients see these texts, so they do not change.

use std::fmt;

use crate::seat::Colour;
use crate::variant::Variant;
use crate::words::quoted;

/// The error for a move that cannot be read or cannot be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveError {
    /// The move as it was written, or else its two ends.
    pub text: String,
    /// The usual colour of the seat that was to move.
    pub colour: Colour,
    pub kind: MoveErrorKind,
}

/// What is wrong with a move. Cells are given by their names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MoveErrorKind {
    /// The text is not a list of two or more cells.
    Malformed,
    UnknownCell {
        variant: Variant,
        cell: String,
    },
    GameOver,
    NoPiece {
        from: &'static str,
    },
    NotYourPiece {
        from: &'static str,
    },
    GoesNowhere,
    Occupied {
        to: &'static str,
    },
    Unreachable {
        to: &'static str,
    },
    /// The move is legal, but not by the route that was written.
    NoHop {
        from: &'static str,
        to: &'static str,
    },
    ReturnsToCamp,
    MustLeaveCamp,
    /// The house rule `lock` keeps the piece in its target.
    Locked,
    /// The house rule `closed` bars the cell.
    ClosedPoint,
}

impl fmt::Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let MoveError { text, colour, kind } = self;
        match kind {
            MoveErrorKind::Malformed | MoveErrorKind::UnknownCell { .. } => {
                write!(f, "{} is not a move: {kind}", quoted(text))
            }
            _ => write!(f, "{} is not legal for {colour}: {kind}", quoted(text)),
        }
    }
}

impl std::error::Error for MoveError {}

impl fmt::Display for MoveErrorKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Malformed => f.write_str("write cells with \"-\" or \":\" between them"),
            Self::UnknownCell { variant, cell } => write!(f, "{variant} has no cell {}", quoted(cell)),
            Self::GameOver => f.write_str("the game is over"),
            Self::NoPiece { from } => write!(f, "there is no piece on {from}"),
            Self::NotYourPiece { from } => write!(f, "the piece on {from} belongs to another seat"),
            Self::GoesNowhere => f.write_str("a move must end on another cell"),
            Self::Occupied { to } => write!(f, "{to} is taken"),
            Self::Unreachable { to } => write!(f, "no chain of hops reaches {to}"),
            Self::NoHop { from, to } => write!(f, "there is no hop from {from} to {to}"),
            Self::ReturnsToCamp => f.write_str("a piece that has left its camp may not end a move in it"),
            Self::MustLeaveCamp => f.write_str("a piece that can leave its camp must leave it"),
            Self::Locked => f.write_str("under the house rule \"lock\", a piece in its target must stay there"),
            Self::ClosedPoint => f.write_str(
                "under the house rule \"closed\", a move may not end in a point that is neither home nor target",
            ),
        }
    }
}
