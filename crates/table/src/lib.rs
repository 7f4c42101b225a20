//! The JSON of online tables. `docs/tables.md` lists the routes.

mod link;
mod requests;
mod table;

pub use link::{TableLink, TableLinkFault};
pub use requests::{Act, Action, NewTable, PlayMove, Seated, Sit};
pub use table::{Chair, Phase, Reacted, Reaction, Table, TableList, Takeback};

/// The most characters in a name.
pub const NAME_LENGTH: usize = 20;
/// The most tables that one request may ask for.
pub const LIST_LENGTH: usize = 50;
