//! An online table as a state machine. `docs/tables.md` describes how it behaves.
//!
//! It has no I/O, no clock and no chance: the caller passes in the time, and finds the computer's moves.
//! A refused request changes nothing.
//!
//! ```
//! use halma_referee::{Fresh, Name, Referee, Task, Visitor};
//! use halma_protocol::{NewTable, PlayMove};
//!
//! let wish = NewTable::new("star2".into(), vec!["human".into(), "easy".into()], None);
//! let mut table = Referee::open(&wish, Fresh::new("an id".into(), "a code".into(), 42), 0)?;
//! let ada = Visitor::new(Some("a key's hash".into()), None);
//! let seat = table.sit(&Name::parse("Ada")?, &ada, 1000)?;
//!
//! table.play(seat, &PlayMove::new(0, "o1:m5".into(), None), 2000)?;
//! assert!(table.view(Some(seat), 2000).record.ends_with("1. o1:m5\n"));
//! assert!(matches!(table.chore().map(|chore| chore.task), Some(Task::Think(_))));
//! # Ok::<(), halma_referee::Refusal>(())
//! ```

mod actions;
mod clock;
mod leaving;
mod model;
mod moves;
mod name;
mod opening;
mod person;
mod refusal;
mod rematch;
mod seating;
mod stand_in;
mod stored;
mod takeback;
mod text;
mod view;

pub use clock::{Chore, Task};
pub use model::{Millis, Referee};
pub use name::Name;
pub use opening::Fresh;
pub use person::Visitor;
pub use refusal::{Obstacle, Refusal};
pub use stored::Unreadable;
