//! The names that people give their seats: which can be shown, and how in a tight place.

use halma_text::{Phrase, can_draw, say};

use crate::{platform, ui::glyphs::shortened};

const MOST_CHARACTERS: usize = halma_protocol::NAME_LENGTH;
/// The width that fits a headline or a seat's card, as a multiple of the letters' size.
const TIGHT_WIDTH: f32 = 6.2;

/// Why a name cannot be drawn.
pub(crate) fn why_undrawable(name: &str) -> Option<Phrase> {
    let (symbol, place) = name.chars().zip(1_usize..).find(|&(symbol, _)| !can_draw(symbol))?;
    Some(say!(name_not_in_font, place, number = format!("U+{:04X}", u32::from(symbol))))
}

/// The name with single spaces between its words, or `None` if it is empty. The fonts may lack its script.
pub(crate) fn tidied(typed: &str) -> Result<Option<String>, Phrase> {
    let name = typed.split_whitespace().collect::<Vec<_>>().join(" ");
    match name.chars().count() {
        length if length > MOST_CHARACTERS => Err(say!(site_name_too_long, most = MOST_CHARACTERS, length)),
        length => Ok((length > 0).then_some(name)),
    }
}

/// A [`tidied`] name, which is refused if the fonts cannot draw it.
pub(crate) fn from_typed(typed: &str) -> Result<Option<String>, Phrase> {
    let Some(name) = tidied(typed)? else { return Ok(None) };
    match (why_undrawable(&name), name.chars().find(|&symbol| !can_draw(symbol))) {
        // Only the system's own field can show it.
        (Some(why), Some(symbol)) if platform::HAS_TEXT_FIELD => {
            Err(say!(name_with_symbol, symbol = symbol.to_string(), why))
        }
        (Some(why), _) => Err(why),
        _ => Ok(Some(name)),
    }
}

/// The name if it can be drawn. It is cut only if it is overlong, as a record's names can be of any length.
pub(crate) fn in_full(name: &str) -> Option<Phrase> {
    why_undrawable(name).is_none().then(|| Phrase::verbatim(shortened(name, MOST_CHARACTERS as f32 * 1.1)))
}

pub(crate) fn in_short(name: &str) -> Option<Phrase> {
    why_undrawable(name).is_none().then(|| Phrase::verbatim(shortened(name, TIGHT_WIDTH)))
}

/// The name if it can be drawn, cut to the width of one short word.
pub(crate) fn in_tiny(name: &str) -> Option<Phrase> {
    why_undrawable(name).is_none().then(|| Phrase::verbatim(shortened(name, 0.7 * TIGHT_WIDTH)))
}
