//! Why a record cannot be read, as data that any language can put into words.

use std::io;

use super::marks::UNCLEAR;
use crate::move_text::{Forbidden, MoveError, MoveFault};
use crate::outcome::Outcome;
use crate::position_text::{PositionError, PositionFault};
use crate::ruleset::RulesetError;
use crate::variant::Variant;
use crate::words::UnknownName;

/// Why [`Record::read`](super::Record::read) gave no record.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Record(#[from] RecordFault),
}

/// What is wrong with the contents of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RecordFault {
    TooLarge,
    Empty,
    NoVariant,
    /// `text` is the word, the tag's value or the line that is at fault.
    #[non_exhaustive]
    Line {
        line: usize,
        text: String,
        fault: LineFault,
    },
}

impl RecordFault {
    pub(super) fn at(line: usize, text: &str, fault: LineFault) -> RecordFault {
        RecordFault::Line { line, text: text.replace(UNCLEAR, "?"), fault }
    }
}

/// What is wrong with a piece of a record's text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LineFault {
    MovesBeforeTags,
    UnclosedComment,
    NotATag,
    TagAfterMoves {
        tag: &'static str,
    },
    TagsDisagree {
        tag: &'static str,
        first_line: usize,
        first_text: String,
    },
    UnknownName(UnknownName),
    /// Known house rules that do not suit the board or each other.
    Ruleset(RulesetError),
    PlayerCount {
        variant: Variant,
        found: usize,
    },
    NotASeed,
    Position(PositionError),
    /// The fourth part of a position.
    Finished(String),
    Move(MoveError),
    Forbidden(Forbidden),
    /// The move after the last that [`Record::MAX_MOVES`](super::Record::MAX_MOVES) allows.
    TooManyMoves,
    /// The moves so far lead to `round`.
    WrongRound {
        round: u32,
    },
    ResultBeforeEnd,
    ResignerNotSeated,
    ResignedAfterEnd,
    NotAResult,
    WrongResult {
        actual: Option<Outcome>,
    },
}

impl From<RulesetError> for LineFault {
    fn from(error: RulesetError) -> LineFault {
        match error {
            RulesetError::UnknownName(name) => LineFault::UnknownName(name),
            error => LineFault::Ruleset(error),
        }
    }
}

impl From<PositionFault> for LineFault {
    fn from(fault: PositionFault) -> LineFault {
        match fault {
            PositionFault::Position(error) => LineFault::Position(error),
            PositionFault::Finished(letters) => LineFault::Finished(letters),
        }
    }
}

impl From<MoveFault> for LineFault {
    fn from(fault: MoveFault) -> LineFault {
        match fault {
            MoveFault::Move(error) => LineFault::Move(error),
            MoveFault::Forbidden(error) => LineFault::Forbidden(error),
        }
    }
}
