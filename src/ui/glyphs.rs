//! How wide a text comes out. A Chinese, Japanese or Korean character counts as being as wide as it is high.

use std::sync::LazyLock;

use skrifa::{
    FontRef, MetadataProvider,
    instance::{LocationRef, Size},
};

use super::theme::Face;

pub(super) static BOLD: &[u8] = include_bytes!("../../assets/fonts/Inter-Bold.otf");
pub(super) static SERIF: &[u8] = include_bytes!("../../assets/fonts/Literata-SemiBold.ttf");
static FONTS: LazyLock<[FontRef; 2]> =
    LazyLock::new(|| [BOLD, SERIF].map(|file| FontRef::new(file).expect("the embedded fonts are sound")));

/// The width of these characters, or a little more, as a multiple of the letters' size.
pub(crate) fn width(face: Face, symbols: impl IntoIterator<Item = char>) -> f32 {
    let font = &FONTS[usize::from(face == Face::Serif)];
    let (charmap, metrics) = (font.charmap(), font.glyph_metrics(Size::new(1.0), LocationRef::default()));
    let width = |symbol| charmap.map(symbol).and_then(|glyph| metrics.advance_width(glyph)).unwrap_or(1.0);
    symbols.into_iter().map(width).sum()
}

/// Cuts `text` short with an ellipsis if it would be wider than `ems` times its size.
pub(crate) fn shortened(text: &str, ems: f32) -> String {
    if width(Face::Bold, text.chars()) <= ems {
        return text.to_owned();
    }
    let mut left = ems - width(Face::Bold, ['…']);
    let kept = text.chars().take_while(|&symbol| {
        left -= width(Face::Bold, [symbol]);
        left >= 0.0
    });
    kept.collect::<String>().trim_end_matches([' ', '.']).to_owned() + "…"
}
