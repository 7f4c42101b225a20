//! What the game's fonts can draw, and how wide it comes out. Both weights have the same characters.

use std::sync::LazyLock;

use skrifa::{
    FontRef, MetadataProvider,
    instance::{LocationRef, Size},
};

use super::theme::BOLD;

static FONT: LazyLock<FontRef> = LazyLock::new(|| FontRef::new(BOLD).expect("the embedded font is sound"));

/// The font has a glyph for the soft hyphen, but none is drawn.
pub(crate) fn can_draw(symbol: char) -> bool {
    symbol != '\u{ad}' && !symbol.is_control() && FONT.charmap().map(symbol).is_some()
}

/// Ends in an ellipsis if it would be wider than so many times its size.
pub(crate) fn shortened(text: &str, ems: f32) -> String {
    let (charmap, metrics) = (FONT.charmap(), FONT.glyph_metrics(Size::new(1.0), LocationRef::default()));
    let width =
        |symbol: char| charmap.map(symbol).and_then(|glyph| metrics.advance_width(glyph)).unwrap_or(1.0);
    if text.chars().map(width).sum::<f32>() <= ems {
        return text.to_owned();
    }
    let mut left = ems - width('…');
    let kept = text.chars().take_while(|&symbol| {
        left -= width(symbol);
        left >= 0.0
    });
    kept.collect::<String>().trim_end().to_owned() + "…"
}
