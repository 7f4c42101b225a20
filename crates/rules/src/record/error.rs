//! Why a record cannot be read. Scripts and the server's clients see the English texts, so they do not change.

use std::io;

use super::model::Record;
use super::plain::UNCLEAR;
use crate::move_error::MoveError;
use crate::outcome::Outcome;
use crate::position_text::PositionError;
use crate::ruleset::RulesetError;
use crate::variant::Variant;
use crate::words::{NameError, quoted};

/// The error for a file or a text that is not a record. `halma_text::errors` puts it into a player's language.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecordError {
    #[error("{0}")]
    Io(io::ErrorKind),
    #[error("the file is over 1 MiB, too large to be a game record")]
    TooLarge,
    #[error("the file is empty")]
    Empty,
    #[error("there is no Variant tag: a game record starts with a line such as [Variant \"star2\"]")]
    NoVariant,
    /// Something is wrong with `text`, which is a word, a tag's value or the whole line.
    #[error("line {line}: {}", reason(&quoted(.text), .kind))]
    Line { line: usize, text: String, kind: LineErrorKind },
}

impl RecordError {
    pub(super) fn at(line: usize, text: &str, kind: LineErrorKind) -> RecordError {
        RecordError::Line { line, text: text.replace(UNCLEAR, "?"), kind }
    }
}

impl From<io::Error> for RecordError {
    fn from(error: io::Error) -> RecordError {
        RecordError::Io(error.kind())
    }
}

/// What is wrong with a piece of a record's text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LineErrorKind {
    MovesBeforeTags,
    UnclosedComment,
    UnclosedVariation,
    UnopenedVariation,
    /// A mark or a variation stands before its line's first move.
    FollowsNoMove,
    NotAMark,
    /// The move has another mark already.
    SecondMark,
    /// The variation lies inside [`Record::MAX_DEPTH`] others.
    TooDeep,
    /// The variations together have more than [`Record::MAX_MOVES`].
    TooManyVariationMoves,
    NotATag,
    TagAfterMoves {
        tag: &'static str,
    },
    TagsDisagree {
        tag: &'static str,
        first_line: usize,
        first_text: String,
    },
    Ruleset(RulesetError),
    Player(NameError),
    PlayerCount {
        variant: Variant,
        found: usize,
    },
    NotASeed,
    Position(PositionError),
    Move(MoveError),
    /// The move comes after the last that [`Record::MAX_MOVES`] allows.
    TooManyMoves,
    /// The round number is wrong, as the moves so far lead to `round`.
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

fn reason(text: &str, kind: &LineErrorKind) -> String {
    match kind {
        LineErrorKind::MovesBeforeTags => format!("the moves {text} come before the tags"),
        LineErrorKind::UnclosedComment => format!("{text} opens a comment that no \"}}\" closes"),
        LineErrorKind::UnclosedVariation => format!("{text} opens a variation that no \")\" closes"),
        LineErrorKind::UnopenedVariation => format!("{text} closes no variation"),
        LineErrorKind::FollowsNoMove => format!("{text} must follow a move"),
        LineErrorKind::NotAMark => format!("{text} is not a mark: use !, ?, !!, ??, !? or ?!"),
        LineErrorKind::SecondMark => format!("{text} is a second mark, but a move has only one"),
        LineErrorKind::TooDeep => {
            format!("{text} is one variation too deep: they nest at most {} deep", Record::MAX_DEPTH)
        }
        LineErrorKind::TooManyVariationMoves => format!(
            "{text} is one move too many: the variations have at most {} moves in all",
            Record::MAX_MOVES
        ),
        LineErrorKind::NotATag => format!("{text} is not a tag: write it as [Name \"value\"]"),
        LineErrorKind::TagAfterMoves { tag } => {
            format!("the {tag} tag comes after the moves: a file holds one game, tags first")
        }
        LineErrorKind::TagsDisagree { tag, first_line, first_text } => {
            format!("the {tag} tag says {text}, but line {first_line} says {}", quoted(first_text))
        }
        LineErrorKind::Player(error) => error.to_string(),
        LineErrorKind::PlayerCount { variant, found } => {
            format!("{text} names {found} players, but {variant} has {} seats", variant.seat_count())
        }
        LineErrorKind::NotASeed => format!("{text} is not a seed: use a whole number from 0 to {}", u64::MAX),
        LineErrorKind::Position(error) => format!("{text} is not a position: {error}"),
        LineErrorKind::Move(error) => error.to_string(),
        LineErrorKind::Ruleset(error) => error.to_string(),
        LineErrorKind::TooManyMoves => {
            format!("{text} is one move too many: a game has at most {} moves", Record::MAX_MOVES)
        }
        LineErrorKind::WrongRound { round } => {
            format!("{text} is the wrong round number: the moves before it lead to round {round}")
        }
        LineErrorKind::ResultBeforeEnd => format!("{text} is a result, but more follows it"),
        LineErrorKind::ResignerNotSeated => format!("{text} cannot resign: it is not a seat of this game"),
        LineErrorKind::ResignedAfterEnd => {
            format!("{text} cannot resign: the moves have already ended the game")
        }
        LineErrorKind::NotAResult => format!("{text} is not a result: use a seat's letter, draw or *"),
        LineErrorKind::WrongResult { actual } => format!("{text} is not the result: {}", ending(*actual)),
    }
}

fn ending(outcome: Option<Outcome>) -> String {
    match (outcome, outcome.and_then(Outcome::winner)) {
        (_, Some(winner)) => format!("{winner} has won"),
        (None, _) => "the game is not over".to_owned(),
        (Some(Outcome::Draw(_)), _) => "the game is drawn".to_owned(),
        (Some(_), None) => "a resignation ended the game with no winner".to_owned(),
    }
}
