//! Game records, the `.halma` files: tags, then the moves numbered by round.

mod decode;
mod read;
mod tokens;
mod write;

use crate::game::Game;
use crate::player::Player;

/// A game and who played it. `Display` writes the text that [`Record::parse`] reads.
///
/// ```
/// use halma_rules::{Level, Player, Record};
///
/// let record = Record::parse("[Variant \"star2\"] [Seats \"human easy\"] 1. o1:m5 c1:e5")?;
/// assert_eq!(record.seats, [Player::Human, Player::Computer(Level::Easy)]);
/// assert_eq!(record.game.position().round(), 2);
/// assert_eq!(Record::parse(&record.to_string())?, record);
/// # Ok::<(), halma_rules::RecordError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub game: Game,
    /// One player for each seat, or a single one for a solo crossing.
    pub seats: Vec<Player>,
    /// The seed that the computer's seats played with.
    pub seed: Option<u64>,
    /// The version of the engine that played the computer's seats.
    pub engine: Option<String>,
}

/// Why a file is not a record.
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

impl RecordError {
    fn at(line: usize, reason: impl ToString) -> RecordError {
        RecordError::Line { line, reason: reason.to_string() }
    }
}

impl Record {
    /// The size of the largest file that is read.
    pub const MAX_BYTES: usize = 1 << 20;

    /// Reads a record and replays its moves.
    pub fn parse(text: &str) -> Result<Record, RecordError> {
        Record::from_bytes(text.as_bytes())
    }

    /// Reads a file in UTF-8, UTF-16 or Windows-1252.
    pub fn from_bytes(bytes: &[u8]) -> Result<Record, RecordError> {
        if bytes.len() > Record::MAX_BYTES {
            return Err(RecordError::TooLarge);
        }
        let text = decode::plain_text(bytes);
        if text.trim().is_empty() {
            return Err(RecordError::Empty);
        }
        read::record(&tokens::split(&text)?)
    }
}
