//! The lines above the first tag, which are ignored.

use super::fault::{LineFault, RecordFault};
use super::marks::{GAPS, UNCLEAR};
use super::tags;

/// The title, and the rest of the text.
pub fn split(text: &str) -> Result<(&str, &str), RecordFault> {
    let (title, rest) = text.split_at(length(text).ok_or(RecordFault::NoVariant)?);
    // Moves above the tags would otherwise be dropped, and another game come out.
    match title.lines().zip(1..).find(|(text, _)| is_moves(text)) {
        Some((text, line)) => Err(RecordFault::at(line, text, LineFault::MovesBeforeTags)),
        None => Ok((title, rest)),
    }
}

/// Where the first tag starts. Brackets in a title, such as "[Fwd]", and tags in a comment do not count.
fn length(text: &str) -> Option<usize> {
    let last_brace = text.rfind('}').unwrap_or(0);
    let mut in_comment = false;
    let mut line_is_blank = true;
    for (offset, symbol) in text.char_indices() {
        match symbol {
            '{' if line_is_blank && offset < last_brace => in_comment = true,
            '}' => in_comment = false,
            '[' if !in_comment && tags::name(&text[offset..]).0.is_some() => return Some(offset),
            _ => {}
        }
        line_is_blank = symbol == '\n' || line_is_blank && GAPS.contains(&symbol);
    }
    None
}

fn is_moves(line: &str) -> bool {
    let is_cell = |name: &str| {
        matches!(name.as_bytes(), [letter, digits @ ..]
            if letter.is_ascii_alphabetic() && !digits.is_empty() && digits.iter().all(u8::is_ascii_digit))
    };
    let is_number = |word: &&str| word.bytes().all(|byte| byte.is_ascii_digit());
    let words: Vec<&str> = line.split([' ', '.', UNCLEAR]).filter(|word| !is_number(word)).collect();
    let may_have_lost_dashes = words.len() > 1 && line.contains(UNCLEAR);
    let is_move = |word: &&str| {
        (may_have_lost_dashes || word.contains(['-', ':'])) && word.split(['-', ':']).all(is_cell)
    };
    !words.is_empty() && words.iter().all(is_move)
}
