//! Game records, the `.halma` files: tags, then the moves numbered by round.

mod error;
mod mark;
mod model;
mod notes;
mod plain;
mod read;
mod replay;
mod study;
mod tags;
mod title;
mod tokens;
mod tree;
mod write;

pub use self::error::{LineErrorKind, RecordError};
pub use self::mark::MoveMark;
pub use self::model::Record;
pub use self::notes::Notes;
pub use self::read::file_text;
pub use self::study::Study;
pub use self::tree::Node;
