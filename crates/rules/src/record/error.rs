//! A record's faults in English. Scripts and the server's clients see these texts, so they do not change.

use std::fmt;

use super::Record;
use super::fault::{LineFault, RecordFault};
use crate::outcome::Outcome;
use crate::position_text::PositionFault;
use crate::words::quoted;

/// Why a file is not a record: a [`RecordFault`] with its reason put into English.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecordError {
    #[error("the file is over 1 MiB, too large to be a game record")]
    TooLarge,
    #[error("the file is empty")]
    Empty,
    #[error("there is no Variant tag: a game record starts with a line such as [Variant \"star2\"]")]
    NoVariant,
    #[error("line {line}: {reason}")]
    Line { line: usize, reason: String },
}

impl From<RecordFault> for RecordError {
    fn from(fault: RecordFault) -> RecordError {
        match fault {
            RecordFault::TooLarge => RecordError::TooLarge,
            RecordFault::Empty => RecordError::Empty,
            RecordFault::NoVariant => RecordError::NoVariant,
            RecordFault::Line { line, text, fault } => {
                RecordError::Line { line, reason: reason(&quoted(&text), fault) }
            }
        }
    }
}

impl fmt::Display for RecordFault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        RecordError::from(self.clone()).fmt(f)
    }
}

impl std::error::Error for RecordFault {}

fn reason(text: &str, fault: LineFault) -> String {
    match fault {
        LineFault::MovesBeforeTags => format!("the moves {text} come before the tags"),
        LineFault::UnclosedComment => format!("{text} opens a comment that no \"}}\" closes"),
        LineFault::NotATag => format!("{text} is not a tag: write it as [Name \"value\"]"),
        LineFault::TagAfterMoves { tag } => {
            format!("the {tag} tag comes after the moves: a file holds one game, tags first")
        }
        LineFault::TagsDisagree { tag, first_line, first_text } => {
            format!("the {tag} tag says {text}, but line {first_line} says {}", quoted(&first_text))
        }
        LineFault::UnknownName(error) => error.to_string(),
        LineFault::PlayerCount { variant, found } => {
            format!("{text} names {found} players, but {variant} has {} seats", variant.seat_count())
        }
        LineFault::NotASeed => format!("{text} is not a seed: use a whole number from 0 to {}", u64::MAX),
        LineFault::Position(error) => format!("{text} is not a position: {error}"),
        LineFault::Move(error) => error.to_string(),
        LineFault::Ruleset(error) => error.to_string(),
        LineFault::Finished(letters) => {
            format!("{text} is not a position: {}", PositionFault::Finished(letters))
        }
        LineFault::Forbidden(error) => error.to_string(),
        LineFault::TooManyMoves => {
            format!("{text} is one move too many: a game has at most {} moves", Record::MAX_MOVES)
        }
        LineFault::WrongRound { round } => {
            format!("{text} is the wrong round number: the moves before it lead to round {round}")
        }
        LineFault::ResultBeforeEnd => format!("{text} is a result, but more follows it"),
        LineFault::ResignerNotSeated => format!("{text} cannot resign: it is not a seat of this game"),
        LineFault::ResignedAfterEnd => format!("{text} cannot resign: the moves have already ended the game"),
        LineFault::NotAResult => format!("{text} is not a result: use a seat's letter, draw or *"),
        LineFault::WrongResult { actual } => format!("{text} is not the result: {}", ending(actual)),
    }
}

fn ending(outcome: Option<Outcome>) -> String {
    match (outcome, outcome.and_then(Outcome::winner)) {
        (_, Some(winner)) => format!("{winner} has won"),
        (None, _) => "the game is not over".to_owned(),
        (Some(Outcome::Draw), _) => "the game is drawn".to_owned(),
        (Some(_), None) => "a resignation ended the game with no winner".to_owned(),
    }
}
