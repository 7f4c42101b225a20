//! The lines above the first known tag, which do not affect the game.

use super::error::{LineErrorKind, RecordError};
use super::plain::{GAPS, UNCLEAR};
use super::tags;

/// The title, and the rest of the text.
pub fn split(text: &str) -> Result<(&str, &str), RecordError> {
    let (title, rest) = text.split_at(length(text).ok_or(RecordError::NoVariant)?);
    // Moves above the tags would otherwise be dropped, and another game come out.
    match title.lines().zip(1..).find(|(text, _)| is_moves(text)) {
        Some((text, line)) => Err(RecordError::at(line, text, LineErrorKind::MovesBeforeTags)),
        None => Ok((title, rest)),
    }
}

/// The comments in braces, and the lines that start with `;`.
pub fn comments(mut title: &str) -> impl Iterator<Item = &str> {
    let last_brace = title.len() - title.rfind('}').unwrap_or(0);
    std::iter::from_fn(move || {
        loop {
            let (line, below) = title.split_once('\n').unwrap_or((title, ""));
            let brace = line.find('{').filter(|&at| title.len() - at > last_brace && !line.starts_with('%'));
            let (comment, rest) = match (line.strip_prefix(';'), brace) {
                (None, Some(at)) => title[at + 1..].split_once('}').map(|(text, rest)| (Some(text), rest))?,
                (None, None) if title.is_empty() => return None,
                (comment, _) => (comment.filter(|text| !text.trim().is_empty()), below),
            };
            title = rest;
            if comment.is_some() {
                return comment;
            }
        }
    })
}

/// Where the first tag starts. Brackets in a title, such as "[Fwd]", and tags in a comment do not count.
fn length(text: &str) -> Option<usize> {
    let last_brace = text.rfind('}').unwrap_or(0);
    let mut in_comment = false;
    let mut line_is_blank = true;
    let mut line_is_skipped = false;
    for (offset, symbol) in text.char_indices() {
        match symbol {
            '\n' => line_is_skipped = false,
            _ if line_is_skipped => {}
            '%' | ';' if line_is_blank && !in_comment => line_is_skipped = true,
            '{' if line_is_blank && offset < last_brace => in_comment = true,
            '}' => in_comment = false,
            '[' if !in_comment && tags::name(&text[offset..]).0.is_some() => return Some(offset),
            _ => {}
        }
        line_is_blank = symbol == '\n' || line_is_blank && GAPS.contains(&symbol);
    }
    None
}

/// The names and values of the lines that are tags with a quoted value, as `[Event "Tea"]` is and `[Fwd]` is not.
pub fn tags(title: &str) -> impl Iterator<Item = (&str, &str)> {
    let lines = title.lines().map(|line| line.trim_matches(GAPS)).filter(|line| line.starts_with('['));
    lines.filter_map(|line| {
        let is_quoted = tags::name(line).1.trim_start_matches(' ').starts_with(['"', UNCLEAR]);
        let tag = tags::parse(line)
            .filter(|tag| is_quoted && tag.name.is_none() && !tag.written_name.is_empty())?;
        Some((tag.written_name, tag.value))
    })
}

fn is_moves(line: &str) -> bool {
    let is_cell = |name: &str| {
        matches!(name.as_bytes(), [letter, digits @ ..]
            if letter.is_ascii_alphabetic() && !digits.is_empty() && digits.iter().all(u8::is_ascii_digit))
    };
    let is_number = |word: &&str| word.bytes().all(|byte| byte.is_ascii_digit());
    let words: Vec<&str> =
        line.split([' ', '.', '!', '?', '(', ')', UNCLEAR]).filter(|word| !is_number(word)).collect();
    let may_have_lost_dashes = words.len() > 1 && line.contains(UNCLEAR);
    let is_move = |word: &&str| {
        (may_have_lost_dashes || word.contains(['-', ':'])) && word.split(['-', ':']).all(is_cell)
    };
    !words.is_empty() && words.iter().all(is_move)
}
