//! The rules of Halma, Chinese Checkers, Ugolki and Diamond: boards, positions, moves, results, notation and records.
//!
//! ```
//! use halma_rules::{Game, Position, Seat, Variant};
//!
//! let mut game = Game::new(Position::start(Variant::Star2));
//! assert_eq!(game.position().moves().count(), 14);
//!
//! let hop = game.position().parse_move("o1:m5")?;
//! game.play(hop)?;
//! assert_eq!(game.position().at(hop.to), Some(Seat::A));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod arrival;
mod board;
mod cell;
mod family;
mod game;
mod house_rule;
mod level;
mod move_error;
mod move_text;
mod moves;
mod outcome;
mod palette;
mod player;
mod position;
mod position_text;
pub mod random;
mod record;
mod ruleset;
mod seat;
mod serialising;
mod shape;
mod variant;
mod words;

pub use board::Board;
pub use cell::{Cell, Move};
pub use family::Family;
pub use game::{Game, Turn};
pub use house_rule::HouseRule;
pub use level::Level;
pub use move_error::{MoveError, MoveErrorKind};
pub use outcome::{DrawReason, Outcome, WinReason};
pub use palette::Palette;
pub use player::Player;
pub use position::Position;
pub use position_text::PositionError;
pub use record::{LineErrorKind, MoveMark, Node, Notes, Record, RecordError, Study, file_text};
pub use ruleset::{Ruleset, RulesetError};
pub use seat::{Colour, Seat};
pub use shape::Lattice;
pub use variant::{Deadlines, Variant};
pub use words::{NameError, NameKind, excerpt};
