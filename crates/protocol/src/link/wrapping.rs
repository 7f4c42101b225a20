//! What mail and chat programs put into a long link.

/// Whether a character may have come from wrapping or quoting a line.
pub(super) fn is_gap(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '>' | '\u{ad}' | '\u{200b}'..='\u{200d}' | '\u{2060}')
}

pub(super) fn without_gaps(text: &str) -> String {
    text.split(is_gap).collect()
}
