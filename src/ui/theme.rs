//! Colours, type and sizes.

use bevy::prelude::*;
use halma_rules::Colour;

pub(super) const INK: Color = Color::srgb_u8(244, 240, 232);
pub(super) const MUTED: Color = Color::srgb_u8(166, 180, 186);
pub(super) const FAINT: Color = Color::srgb_u8(92, 108, 116);
pub(super) const CARD: Color = Color::srgb_u8(32, 47, 56);
pub(super) const RAISED: Color = Color::srgb_u8(47, 65, 76);
pub(super) const WELL: Color = Color::srgb_u8(16, 26, 32);
pub(super) const GOLD: Color = Color::srgb_u8(255, 212, 92);
pub(super) const ON_GOLD: Color = Color::srgb_u8(38, 26, 4);
pub(super) const NOTE: Color = Color::srgb_u8(62, 54, 30);
pub(super) const SCRIM: Color = Color::srgba_u8(4, 8, 11, 208);

/// The least that a finger can hit with ease.
pub(super) const TAP: f32 = 44.0;
pub(super) const RADIUS: f32 = 12.0;

pub(super) fn plugin(app: &mut App) {
    let mut assets = app.world_mut().resource_mut::<Assets<Font>>();
    let mut load = |bytes: &[u8]| assets.add(Font::from_bytes(bytes.to_vec()));
    let fonts = Fonts([
        load(include_bytes!("../../assets/fonts/Inter-Medium.otf")),
        load(include_bytes!("../../assets/fonts/Inter-Bold.otf")),
        load(include_bytes!("../../assets/fonts/Lucide.ttf")),
    ]);
    app.insert_resource(fonts);
}

pub(crate) fn seat_colour(colour: Colour) -> Color {
    Color::srgb_from_array(halma_art::tint(colour).map(|channel| f32::from(channel) / 255.0))
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Face {
    Regular,
    Bold,
    Icons,
}

#[derive(Resource)]
pub(super) struct Fonts([Handle<Font>; 3]);

impl Fonts {
    pub(super) fn font(&self, face: Face, size: f32) -> TextFont {
        TextFont { font: self.0[face as usize].clone().into(), font_size: size.into(), ..default() }
    }
}
