//! What a seat can ask for, and what comes of it.

use halma_rules::{Cell, Move, MoveError, Outcome, Player, Record, Seat};

/// What a seat asks of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Move(Move),
    /// Plays a move that the engine has just chosen. In a computer's seat, the record then names that `version`.
    EngineMove {
        mv: Move,
        version: &'static str,
    },
    /// Takes back a resignation, or else the latest move of a person and the computer's replies to it.
    Undo,
    /// Takes back the seat's own latest move and all that followed, for good. Asking the others is the caller's work.
    TakeBack,
    /// Plays again what one undo took back.
    Redo,
    Resign,
    /// Asks whether the engine may help with this turn. Finding the move is the caller's work.
    Hint,
    /// Gives up the [`Stake`](crate::Stake), so that undo and hints are free.
    Waive,
    /// Gives the seat to the computer, or to a person here. Anyone may do that for a computer's seat.
    HandOver(Player),
    /// Gives the seat to a person at another device.
    HandOverElsewhere,
}

/// What a command has changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Moved {
        seat: Seat,
        route: Vec<Cell>,
    },
    /// So many turns were taken back. If there were none, it was a resignation.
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
    /// A seat has left the board, in a game with places or partners. The first place is 1.
    Finished {
        seat: Seat,
        place: usize,
    },
    /// The game is over. This comes after the event that ended it.
    Ended(Outcome),
}

/// Why a command has changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CommandError {
    #[error("that seat is not in this game")]
    NoSuchSeat,
    #[error("the computer only makes moves")]
    NotAPerson,
    #[error("it is another seat's turn")]
    NotYourTurn,
    #[error("the game is over")]
    GameOver,
    #[error(transparent)]
    Move(#[from] MoveError),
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
