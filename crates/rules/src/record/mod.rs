//! Game records, the `.halma` files: tags, then the moves numbered by round.

mod error;
mod marks;
mod model;
mod notes;
mod read;
mod replay;
mod tags;
mod title;
mod tokens;
mod write;

pub use self::error::{LineErrorKind, RecordError};
pub use self::model::Record;
pub use self::notes::Notes;
pub use self::read::file_text;
