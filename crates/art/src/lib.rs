//! The game's art and sound, computed rather than stored, so that a picture is sharp at any size.
//!
//! ```
//! use halma_art::{Artwork, Figure, Style};
//! use halma_rules::Colour;
//!
//! let rgba = Artwork::Piece(Figure::MARBLE, Colour::Jade, 0).painting(Style::default(), 32, 32).finish();
//! let [red, green, _, alpha] = rgba[(16 * 32 + 16) * 4..][..4] else { unreachable!() };
//! assert!(green > red && alpha == 255);
//! ```

mod artwork;
mod board;
mod bow;
mod bubble;
mod chart;
mod cloth;
mod frame;
mod guides;
mod layout;
mod light;
mod marks;
mod music;
mod painting;
mod perspective;
mod piece;
mod qr;
mod ranked;
mod shading;
mod shapes;
mod sign;
mod sound;
mod stars;
mod still;
mod style;
mod target;
mod tilt;
mod wood;

pub use artwork::Artwork;
pub use bubble::Bubble;
pub use chart::Chart;
pub use frame::Frame;
pub use guides::Guide;
pub use layout::{Layout, Outline};
pub use marks::{GOLD, Level, Mark, SMOKE, Stage, Stamp};
pub use music::{MUSIC_SAMPLE_RATE, Music, Passage};
pub use painting::Painting;
pub use perspective::{Perspective, Spot};
pub use piece::{Figure, SWIRLS};
pub use ranked::MEDALS;
pub use sign::Sign;
pub use sound::{Effect, SAMPLE_RATE};
pub use still::Still;
pub use style::{Set, Style, tint};
pub use target::Target;
pub use tilt::Tilt;
