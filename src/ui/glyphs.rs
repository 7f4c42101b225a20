//! How wide a text comes out. A Chinese or Japanese character is as wide as it is high.

use std::sync::LazyLock;

use skrifa::{
    FontRef, MetadataProvider,
    instance::{LocationRef, Size},
};

pub(super) static BOLD: &[u8] = include_bytes!("../../assets/fonts/Inter-Bold.otf");
static FONT: LazyLock<FontRef> = LazyLock::new(|| FontRef::new(BOLD).expect("the embedded font is sound"));

/// The width of these characters in bold, as a multiple of the letters' size.
pub(super) fn width(symbols: impl IntoIterator<Item = char>) -> f32 {
    let (charmap, metrics) = (FONT.charmap(), FONT.glyph_metrics(Size::new(1.0), LocationRef::default()));
    let width = |symbol| charmap.map(symbol).and_then(|glyph| metrics.advance_width(glyph)).unwrap_or(1.0);
    symbols.into_iter().map(width).sum()
}

/// Cuts `text` short with an ellipsis if it would be wider than `ems` times its size.
pub(crate) fn shortened(text: &str, ems: f32) -> String {
    if width(text.chars()) <= ems {
        return text.to_owned();
    }
    let mut left = ems - width(['…']);
    let kept = text.chars().take_while(|&symbol| {
        left -= width([symbol]);
        left >= 0.0
    });
    kept.collect::<String>().trim_end().to_owned() + "…"
}
