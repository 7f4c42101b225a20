//! Colours, type and sizes.

use bevy::prelude::*;

// Walnut, ivory and brass, like the board.
pub(crate) const INK: Color = Color::srgb_u8(248, 241, 228);
pub(crate) const MUTED: Color = Color::srgb_u8(212, 200, 180);
pub(crate) const FAINT: Color = Color::srgb_u8(112, 116, 106);
pub(crate) const CARD: Color = Color::srgb_u8(46, 32, 24);
pub(crate) const RAISED: Color = Color::srgb_u8(76, 53, 37);
pub(crate) const WELL: Color = Color::srgb_u8(25, 16, 12);
pub(crate) const BRASS: Color = Color::srgb_u8(146, 112, 58);
/// The edge of a card.
pub(crate) const BEVEL: Color = Color::srgb_u8(78, 58, 35);
pub(crate) const GOLD: Color = Color::srgb_u8(246, 204, 112);
pub(crate) const ON_GOLD: Color = Color::srgb_u8(38, 24, 6);
pub(crate) const NOTE: Color = Color::srgb_u8(70, 54, 26);
pub(crate) const SCRIM: Color = Color::srgba_u8(3, 9, 10, 196);

/// How much white a button gains under the mouse.
pub(crate) const HOVER_GLOW: f32 = 0.06;

/// The least size that a finger can hit with ease.
pub(crate) const TAP: f32 = 44.0;
pub(crate) const RADIUS: f32 = 12.0;

/// The fonts that text can be set in.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Face {
    Regular,
    Bold,
    Icons,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_meets_wcag_aa_on_every_background() {
        // The table is at its brightest under the lamp.
        let table = Color::srgb_u8(26, 62, 61);
        let on_dark = [INK, MUTED, GOLD]
            .into_iter()
            .flat_map(|ink| [table, CARD, RAISED, WELL, NOTE].map(|fill| (ink, fill)));
        for (ink, fill) in on_dark.chain([(ON_GOLD, GOLD), (WELL, INK)]) {
            for fill in [fill, fill.mix(&Color::WHITE, HOVER_GLOW)] {
                let (one, other) = (ink.luminance() + 0.05, fill.luminance() + 0.05);
                let contrast = one.max(other) / one.min(other);
                assert!(contrast >= 4.5, "{ink:?} on {fill:?} has a contrast of {contrast}");
            }
        }
    }
}
