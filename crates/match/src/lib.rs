//! A game and who controls each seat. Commands go in, and events or a refusal come out.
//!
//! It has no I/O, no clock and no chance, so the game and the server can run the same code.
//!
//! ```
//! use halma_match::{Command, Event, Match, Refusal};
//! use halma_rules::{Level, Player, Position, Seat, Variant};
//!
//! let players = vec![Player::Human, Player::Computer(Level::Easy)];
//! let mut game = Match::start(Position::start(Variant::Star2), players, 42);
//! let hop = game.position().parse_move("o1:m5")?;
//! assert!(matches!(game.apply(Seat::A, Command::Move(hop))?[..], [Event::Moved { .. }]));
//!
//! assert_eq!(game.apply(Seat::A, Command::Undo), Err(Refusal::AtStake));
//! game.apply(Seat::A, Command::Waive)?;
//! assert_eq!(game.apply(Seat::A, Command::Undo)?, [Event::TookBack { turns: 1 }]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod apply;
mod command;
mod copies;
mod link;
mod model;
mod seats;

pub use command::{Command, Event, Refusal};
pub use copies::Standing;
pub use link::{Link, LinkFault, Purpose};
pub use model::{Match, Stake};
pub use seats::{Control, Seats};
