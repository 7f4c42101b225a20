//! What the graphics card can hold.

use bevy::prelude::*;

/// The longest side that a texture may have. Without a graphics card, there is none.
#[derive(Resource)]
pub(crate) struct TextureLimit(pub(crate) u32);
