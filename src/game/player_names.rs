//! The names that people give their seats: which may be typed, and how each is told from the others at its board.

use std::borrow::Cow;

use halma_protocol::NAME_LENGTH;
use halma_rules::{Palette, Record, Seat};
use halma_text::{Phrase, can_draw, names, say};
use icu_normalizer::ComposingNormalizerBorrowed;

use crate::{platform, ui::glyphs::shortened};

// Widths are multiples of the letters' size.

/// The width of any name that can be typed. A record's names can be longer.
pub(crate) const FULL: f32 = NAME_LENGTH as f32 * 1.1;
/// The width for a name that has a line of a dialog to itself.
pub(crate) const ROOMY: f32 = 12.0;
/// The width that fits the narrowest headline or seat's card.
pub(crate) const TIGHT: f32 = 6.2;

/// The name with its accents and Hangul syllables put together, as the fonts have them.
fn composed(name: &str) -> Cow<'_, str> {
    ComposingNormalizerBorrowed::new_nfc().normalize(name)
}

/// Why a name cannot be drawn.
pub(crate) fn why_undrawable(name: &str) -> Option<Phrase> {
    let (symbol, place) = composed(name).chars().zip(1_usize..).find(|&(symbol, _)| !can_draw(symbol))?;
    Some(say!(name_not_in_font, place, number = format!("U+{:04X}", u32::from(symbol))))
}

/// The name that was typed, or `None` if it is empty. Any that is accepted can be drawn, and comes back unchanged
/// from a file, a link or a table.
pub(crate) fn from_typed(typed: &str) -> Result<Option<String>, Phrase> {
    let Some(name) = Record::as_tag(&composed(typed)) else {
        return Ok(None);
    };
    // Beside a bracket, a record gives up a double quote, which could end its tag.
    if Record::as_tag(&typed.replace([']', '］'], "")).is_some_and(|rest| rest.contains('"'))
        && name.contains(']')
    {
        return Err(say!(name_with_quote_and_bracket));
    }
    match (why_undrawable(&name), name.chars().find(|&symbol| !can_draw(symbol)), name.chars().count()) {
        // Only the system's own field can show it.
        (Some(why), Some(symbol), _) if platform::HAS_TEXT_FIELD => {
            Err(say!(name_with_symbol, symbol = symbol.to_string(), why))
        }
        (Some(why), ..) => Err(why),
        (.., length) if length > NAME_LENGTH => Err(say!(site_name_too_long, most = NAME_LENGTH, length)),
        _ => Ok(Some(name)),
    }
}

/// What can be drawn of a name from a file or a bot. It can do without a sign such as an emoji, but not a letter.
pub(crate) fn drawable(name: &str) -> Option<String> {
    let name = composed(name);
    let is_legible = name.chars().all(|symbol| can_draw(symbol) || !symbol.is_alphanumeric());
    let kept: String = name.chars().filter(|&symbol| can_draw(symbol)).collect();
    Some(kept.split_whitespace().collect::<Vec<_>>().join(" ")).filter(|kept| is_legible && !kept.is_empty())
}

/// The start of any text, in `width`. A question mark stands for each character that the fonts lack.
pub(super) fn legible(text: &str, width: f32) -> String {
    // No letter is narrower than this, and a text from a file may be very long.
    let start: String = text.chars().take(8 * width as usize).collect();
    let drawn = |symbol| if can_draw(symbol) { symbol } else { '?' };
    shortened(&composed(&start).chars().map(drawn).collect::<String>(), width)
}

/// Cuts a name to `width`. If the cut would make it read like one of the `others`, it loses its middle instead.
pub(crate) fn cut(name: &str, others: &[String], width: f32) -> String {
    let plain = shortened(name, width);
    let shared = |other: &String| -> usize {
        name.chars()
            .zip(other.chars())
            .take_while(|(own, theirs)| own == theirs)
            .map(|(own, _)| own.len_utf8())
            .sum()
    };
    let alike = others.iter().filter(|&other| other != name && shortened(other, width) == plain);
    let Some(start) = alike.map(shared).max().filter(|&start| start < name.len()) else { return plain };
    let head = shortened(name, 0.52 * width);
    let tail = shortened(name[start..].trim_start(), 0.5 * width);
    // One ellipsis is enough.
    head + tail.trim_end_matches('…')
}

/// What the person in `seat` is called, in about `width`: their name, with their colour if another has that name
/// too. Without a name that can be drawn, they go by their colour.
pub(crate) fn shown<'a>(
    seat: Seat,
    name_of: impl Fn(Seat) -> Option<&'a str>,
    palette: Palette,
    width: f32,
) -> Phrase {
    let colour = names::colour(palette.of(seat));
    let Some(name) = name_of(seat).and_then(drawable) else { return colour };
    let seats = (0..).map_while(Seat::new).filter(|&other| other != seat);
    let others: Vec<_> = seats.filter_map(|other| drawable(name_of(other)?)).collect();
    match others.contains(&name) {
        true => say!(name_and_mark, name = cut(&name, &others, (width - 4.0).max(3.0)), mark = colour),
        false => Phrase::verbatim(cut(&name, &others, width)),
    }
}
