//! The colours, type and sizes that every screen is made of.

use bevy::prelude::*;

/// A colour by its job. It has one value on a dark ground and another on a light one, such as paper.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Tone {
    on_dark: Color,
    on_light: Color,
}

/// What a node is drawn on: the nearest opaque fill behind it, or else the cloth.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ground {
    Dark,
    Light,
}

const fn rgb(hex: u32, alpha: f32) -> Color {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color::srgba(red as f32 / 255.0, green as f32 / 255.0, blue as f32 / 255.0, alpha)
}

const fn tone(on_dark: Color, on_light: Color) -> Tone {
    Tone { on_dark, on_light }
}

const CREAM: u32 = 0xf6eedc;
const EBONY: u32 = 0x2a1c10;
const GOLD: u32 = 0xf2c56b;

// Bevy blends in linear light. A little white goes much further there than in CSS, and a little black less far.
pub(crate) const CLEAR: Tone = Tone::always(Color::NONE);
pub(crate) const INK: Tone = tone(rgb(0xf7f0e1, 1.0), rgb(EBONY, 1.0));
pub(crate) const MUTED: Tone = tone(rgb(0xb0c2bb, 1.0), rgb(0x574632, 1.0));
/// The ink of a control that is out of use.
pub(crate) const FAINT: Tone = tone(rgb(0x62756f, 1.0), rgb(0xaa9e88, 1.0));
/// The ink of what deserves a look.
pub(crate) const ACCENT: Tone = tone(rgb(GOLD, 1.0), rgb(0x753f00, 1.0));
/// The fill of the one action on a screen that most people want.
pub(crate) const LOUD: Tone = tone(rgb(0xedb652, 1.0), rgb(EBONY, 1.0));
/// The light on the top of a gold fill.
pub(super) const SHEEN: Color = rgb(0xffe6a3, 0.8);
/// The fill of the option that is chosen.
pub(crate) const CHOSEN: Tone = tone(rgb(0x3e6763, 1.0), rgb(EBONY, 1.0));
/// The fill of what speaks to the player: the coach, the ending, a question.
pub(crate) const PAPER: Tone = Tone::always(rgb(CREAM, 1.0));
pub(crate) const PANEL: Tone = tone(rgb(0x04171a, 0.7), rgb(EBONY, 0.1));
/// The fill of a sheet, and of a plate, which may lie on the wood.
pub(crate) const SLATE: Tone = Tone::always(rgb(0x0a1f22, 1.0));
/// The fill of a track, a chip, or a row that stands out.
pub(crate) const WASH: Tone = tone(rgb(0xdcfff8, 0.024), rgb(EBONY, 0.15));
pub(crate) const HAIRLINE: Tone = tone(rgb(0xdcfff8, 0.034), rgb(EBONY, 0.3));
/// The edge of a button.
pub(crate) const OUTLINE: Tone = tone(rgb(0xdcfff8, 0.1), rgb(EBONY, 0.62));
pub(crate) const CONNECTED: Tone = tone(rgb(0x68d67c, 1.0), rgb(0x1d8a38, 1.0));
pub(super) const SCRIM: Tone = Tone::always(rgb(0x02080a, 0.82));
/// The colour behind everything, which matches the cloth.
pub(crate) const CLOTH: Color = rgb(0x0d2021, 1.0);

impl Tone {
    const fn always(colour: Color) -> Self {
        tone(colour, colour)
    }

    pub(super) fn on(self, ground: Ground) -> Color {
        if ground == Ground::Dark { self.on_dark } else { self.on_light }
    }
}

impl Default for Tone {
    fn default() -> Self {
        CLEAR
    }
}

/// A seat's colour is the same on any ground.
impl From<Color> for Tone {
    fn from(colour: Color) -> Self {
        Self::always(colour)
    }
}

impl Ground {
    /// The ground that a fill on this one makes.
    pub(super) fn under(self, fill: Tone) -> Self {
        match fill.on(self) {
            colour if colour.alpha() < 0.9 => self,
            colour if colour.luminance() > 0.3 => Self::Light,
            _ => Self::Dark,
        }
    }

    /// The fill of a button on this ground, while the mouse is on it or while it is pressed.
    pub(super) fn touched(self, fill: Tone, is_pressed: bool) -> Color {
        let (colour, times) = (fill.on(self), if is_pressed { 2.0 } else { 1.0 });
        if colour.alpha() < 0.9 && fill != PANEL {
            return WASH.on(self).with_alpha(colour.alpha() + WASH.on(self).alpha() * 0.7 * times);
        }
        colour.mix(&Color::WHITE.with_alpha(colour.alpha()), 0.06 * times)
    }
}

/// The fonts that text can be set in.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Face {
    Regular,
    Bold,
    Serif,
    Icons,
}

/// A face and a size of text.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Type(pub(super) Face, pub(super) f32);

/// The game's name on the title.
pub(crate) const DISPLAY: Type = Type(Face::Serif, 60.0);
/// A verdict, a large figure, or the headline where there is room.
pub(crate) const TITLE: Type = Type(Face::Serif, 30.0);
/// One of several figures side by side.
pub(crate) const FIGURE: Type = Type(Face::Serif, 24.0);
pub(crate) const HEADING: Type = Type(Face::Serif, 20.0);
/// What is set in these is a heading to a screen reader too.
pub(super) const HEADINGS: [Type; 3] = [DISPLAY, TITLE, HEADING];
pub(crate) const BODY: Type = Type(Face::Regular, 15.0);
pub(crate) const SMALL: Type = Type(Face::Regular, 13.0);
/// The smallest text. A label that does not fit at this size needs shorter words.
pub(crate) const CAPTION: Type = Type(Face::Regular, 12.0);

/// The least size that a finger can hit with ease.
pub(crate) const TAP: f32 = 44.0;
/// The corners of a row or a picture.
pub(crate) const RADIUS: f32 = 12.0;
/// The corners of a card.
pub(crate) const CARD_RADIUS: f32 = 18.0;
/// The corners of whatever has round ends.
pub(crate) const ROUND: f32 = 100.0;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_meets_wcag_aa_on_every_fill() {
        let over = |top: Color, below: f32| below.lerp(top.luminance(), top.alpha());
        // The cloth is at its brightest under the lamp.
        let cloth = Color::srgb_u8(26, 62, 61);
        for (ground, below) in [(Ground::Dark, cloth), (Ground::Light, PAPER.on_light)] {
            for fill in [CLEAR, PANEL, SLATE, WASH, PAPER, CHOSEN, LOUD] {
                let inks =
                    [(INK, ground.touched(fill, false)), (MUTED, fill.on(ground)), (ACCENT, fill.on(ground))];
                // What is chosen is written in full ink.
                for (ink, colour) in inks.into_iter().filter(|&(ink, _)| fill != CHOSEN || ink == INK) {
                    let one = ink.on(ground.under(fill)).luminance() + 0.05;
                    let other = over(colour, below.luminance()) + 0.05;
                    let contrast = one.max(other) / one.min(other);
                    assert!(contrast >= 4.5, "{ink:?} on {colour:?} has a contrast of {contrast}");
                }
            }
        }
    }
}
