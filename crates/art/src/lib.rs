//! The game's art and sound, computed rather than stored, so that a picture is sharp at any size.
//!
//! ```
//! use halma_art::{Painting, Picture};
//! use halma_rules::Colour;
//!
//! let rgba = Painting::new(&Picture::Marble(Colour::Jade, 0), 32, 32).finish();
//! let [red, green, _, alpha] = rgba[(16 * 32 + 16) * 4..][..4] else { unreachable!() };
//! assert!(green > red && alpha == 255);
//! ```

mod board;
mod layout;
mod marble;
mod marks;
mod painting;
mod picture;
mod shading;
mod sound;
mod wood;

pub use layout::{Layout, Outline};
pub use marble::{SWIRLS, tint};
pub use marks::route_dots;
pub use painting::Painting;
pub use picture::{Picture, Scene};
pub use sound::{SAMPLE_RATE, Sound};
