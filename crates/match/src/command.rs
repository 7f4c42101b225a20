//! What a seat can ask for, and what comes of it.

use halma_rules::{Cell, Illegal, Move, Outcome, Record, Seat};

use crate::seats::Control;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    Move(Move),
    /// Takes back a resignation, or else the latest move of a person and the computer's replies to it.
    Undo,
    /// Plays again what one undo took back.
    Redo,
    Resign,
    /// Asks whether the engine may help with this turn. Finding the move is the caller's work.
    Hint,
    /// Gives up the [`Stake`](crate::Stake), so that undo and hints are free.
    Waive,
    /// Gives the seat to the computer, or to a person. Anyone may do that for a computer's seat.
    HandOver(Control),
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    Moved {
        seat: Seat,
        route: Vec<Cell>,
    },
    /// With no turns, it was a resignation that was taken back.
    TookBack {
        turns: usize,
    },
    Replayed {
        turns: usize,
    },
    HintAllowed,
    Waived,
    HandedOver {
        seat: Seat,
    },
    /// With places or partners, follows the move with which a seat left the board. The first place is 1.
    Finished {
        seat: Seat,
        place: usize,
    },
    /// Follows the event that ended the game.
    Ended(Outcome),
}

/// Why a command has changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    #[error("that seat is not in this game")]
    NoSuchSeat,
    #[error("the computer only makes moves")]
    NotAPerson,
    #[error("it is another seat's turn")]
    NotYourTurn,
    #[error("the game is over")]
    GameOver,
    #[error(transparent)]
    Illegal(#[from] Illegal),
    #[error("a game has at most {} moves", Record::MAX_MOVES)]
    TooLong,
    #[error("there is nothing to take back")]
    NothingToUndo,
    #[error("there is nothing to play again")]
    NothingToRedo,
    #[error("the game would stop counting, so that must be accepted first")]
    AtStake,
    #[error("the game does not count as it is")]
    NothingAtStake,
    #[error("that is not allowed while someone plays from elsewhere")]
    OthersElsewhere,
}
