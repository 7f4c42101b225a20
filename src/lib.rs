//! Halma and Chinese Checkers on Bevy. Every platform's launcher calls [`run`].
//!
//! Imports run one way: `app`, `features`, `game`, `board`, `ui`, `services`, `platform`.

mod app;
mod board;
mod features;
mod game;
mod platform;
mod services;
mod ui;

#[doc(hidden)]
pub use app::inspect;
pub use app::{GameOptions, GamePlugin, Launch, OptionError, run};
