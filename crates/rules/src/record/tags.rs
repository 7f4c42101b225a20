//! The grammar of one tag, `[Name "value"]`.

use super::plain::{GAPS, UNCLEAR};

/// The tags that affect the game.
const KNOWN: [&str; 7] = ["Variant", "Seats", "Seed", "Engine", "Position", "Result", "Resigned"];
const QUOTES: [char; 2] = ['"', '\''];

pub struct Tag<'a> {
    /// The standard spelling of the name, or `None` for a tag that does not affect the game.
    pub name: Option<&'static str>,
    /// The name as the file has it.
    pub written_name: &'a str,
    pub value: &'a str,
    /// The number of bytes of the text that the tag takes up.
    pub length: usize,
}

/// The tag that `text` opens. A value may hold quotes, and be wrapped.
pub fn parse(text: &str) -> Option<Tag<'_>> {
    let (name, after_name) = name(text);
    let rest = after_name.trim_start_matches(GAPS);
    let follows_mark = after_name[..after_name.len() - rest.len()].contains(UNCLEAR);
    let closes_empty_value = || follows_mark && rest[1..].trim_start_matches(' ').starts_with(']');
    let (value, end) = match rest.chars().next() {
        Some(quote) if QUOTES.contains(&quote) && !closes_empty_value() => {
            quoted_value(&rest[1..], quote).map(|(value, end)| (value, end + 1))?
        }
        _ if follows_mark => perhaps_quoted_value(rest)?,
        _ => bare_value(rest)?,
    };
    let length = text.len() - rest.len() + end + 1;
    let runs_into_next_tag = value.lines().skip(1).any(|line| line.trim_start_matches(GAPS).starts_with('['));
    let written_name = text[1..text.len() - after_name.len()].trim_start_matches(GAPS);
    (!runs_into_next_tag).then_some(Tag { name, written_name, value: value.trim_matches(GAPS), length })
}

/// The name of the tag that `text` opens, if it is a known one, and what follows the name.
pub fn name(text: &str) -> (Option<&'static str>, &str) {
    let inside = text[1..].trim_start_matches(GAPS);
    let is_in_name = |symbol: char| symbol.is_alphanumeric() || symbol == '_';
    let known = KNOWN.into_iter().find_map(|known| {
        let rest = after_word(inside, known).filter(|rest| !rest.starts_with(is_in_name))?;
        Some((Some(known), rest))
    });
    known.unwrap_or_else(|| (None, inside.trim_start_matches(is_in_name)))
}

/// What follows `word`, in which an unclear mark can only be a soft hyphen.
fn after_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    word.chars().try_fold(text, |rest, letter| {
        rest.trim_start_matches(UNCLEAR).strip_prefix(|symbol: char| symbol.eq_ignore_ascii_case(&letter))
    })
}

// Each of these gives the value, and the place of the `]` that closes it.

fn bare_value(text: &str) -> Option<(&str, usize)> {
    let end = text.find(']')?;
    let value = text[..end].trim_end_matches(GAPS);
    (!value.contains(['\n', '['])).then_some((value, end))
}

fn quoted_value(text: &str, quote: char) -> Option<(&str, usize)> {
    text.match_indices(']').find_map(|(end, _)| {
        let value = text[..end].trim_end_matches(GAPS);
        let may_be_quoted = text[value.len()..end].contains(UNCLEAR) && !is_inner_bracket(text, end);
        Some((value.strip_suffix(quote).or(may_be_quoted.then_some(value))?, end))
    })
}

/// Reads a value that follows an unclear mark, which was either a quote or a space.
fn perhaps_quoted_value(text: &str) -> Option<(&str, usize)> {
    let (end, _) = text.match_indices(']').find(|&(end, _)| !is_inner_bracket(text, end))?;
    let value = text[..end].trim_end_matches(GAPS);
    Some((value.strip_suffix(QUOTES).unwrap_or(value), end))
}

/// Whether the `]` at `place` belongs to the value, as the first two in `[Event “[a] [b]”]` do: some `]` further
/// on has no `[` of its own. Only a line's worth is searched, which keeps reading linear.
fn is_inner_bracket(text: &str, place: usize) -> bool {
    let (rest, mut open) = (&text[place + 1..], 0_usize);
    for (offset, byte) in rest.bytes().enumerate().take(200) {
        match byte {
            b'{' => break,
            b'[' if opens_tag(&rest[offset..]) => break,
            b'[' => open += 1,
            b']' if open == 0 => return true,
            b']' => open -= 1,
            _ => {}
        }
    }
    false
}

/// Whether a known name, or a name and a quote, follows the `[` that `text` starts with.
fn opens_tag(text: &str) -> bool {
    let (known, rest) = name(text);
    let value = rest.trim_start_matches([' ', '\n']);
    let is_marked = value.starts_with(UNCLEAR) && !value.trim_start_matches(GAPS).starts_with(']');
    known.is_some() || is_marked || value.starts_with(QUOTES)
}
