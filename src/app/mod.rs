//! Puts the game together: launching, the list of features, navigation and the inspector.

pub mod inspect;
mod launch;
mod navigation;
#[cfg(target_arch = "wasm32")]
mod web;
mod wiring;

pub use self::{
    launch::{GameOptions, Launch, OptionError},
    wiring::{GamePlugin, run},
};
