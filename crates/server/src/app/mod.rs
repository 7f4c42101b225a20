//! What all requests share.

pub mod client;
pub mod options;
mod passwords;
mod rate;
mod rates;
mod state;

pub use self::state::App;
