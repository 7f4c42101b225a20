//! Splitting a record's text into tags and words, without its title and comments.

use super::RecordError;
use crate::words::quoted;

/// The tags that mean something; others are dropped.
const KNOWN_TAGS: [&str; 7] = ["Variant", "Seats", "Seed", "Engine", "Position", "Result", "Resigned"];

/// A piece of the text and the line on which it starts.
#[derive(Debug)]
pub struct Token {
    pub line: usize,
    pub text: String,
}

#[derive(Debug, Default)]
pub struct Tokens {
    tags: Vec<(&'static str, Token)>,
    /// Round numbers, moves and the closing result.
    pub words: Vec<Token>,
}

impl Tokens {
    /// The value of a tag, unless it is missing or blank.
    pub fn tag(&self, name: &str) -> Option<&Token> {
        self.tags.iter().find(|(known, _)| *known == name).map(|(_, value)| value)
    }

    fn add_tag(&mut self, name: &str, value: Token) -> Result<(), RecordError> {
        let Some(name) = known_tag(name) else { return Ok(()) };
        let refuse = |reason| Err(RecordError::at(value.line, reason));
        match self.tag(name) {
            _ if !self.words.is_empty() => {
                refuse(format!("the {name} tag comes after the moves: a file holds one game, tags first"))
            }
            Some(first) if !first.text.eq_ignore_ascii_case(&value.text) => {
                let (here, there) = (quoted(&value.text), quoted(&first.text));
                refuse(format!("the {name} tag says {here}, but line {} says {there}", first.line))
            }
            None if !value.text.is_empty() => {
                self.tags.push((name, value));
                Ok(())
            }
            _ => Ok(()),
        }
    }

    /// Joins `n1 - m5` into one word, as word processors space their dashes.
    fn add_word(&mut self, word: Token) {
        let separators = ['-', ':'];
        match self.words.last_mut() {
            Some(last) if last.text.ends_with(separators) => last.text += &word.text,
            Some(last) if word.text.starts_with(separators) && !word.text.starts_with("--") => {
                last.text += &word.text;
            }
            _ => self.words.push(word),
        }
    }
}

pub fn split(text: &str) -> Result<Tokens, RecordError> {
    let (title, mut rest) = text.split_at(title_length(text).ok_or(RecordError::NoVariant)?);
    refuse_moves_in_title(title)?;
    let mut line = 1 + title.matches('\n').count();
    let mut tokens = Tokens::default();
    while let Some(first) = rest.chars().next() {
        let unclosed = |what| {
            let text = quoted(rest.lines().next().unwrap_or_default());
            RecordError::at(line, format!("{text} {what}"))
        };
        let length = match first {
            ' ' | '\n' | ',' | ';' => 1,
            '{' => 1 + rest.find('}').ok_or_else(|| unclosed("opens a comment that no \"}\" closes"))?,
            '[' => {
                let (name, value, length) =
                    tag(rest).ok_or_else(|| unclosed("is not a tag: write it as [Name \"value\"]"))?;
                let text = value.split_whitespace().collect::<Vec<_>>().join(" ");
                tokens.add_tag(name, Token { line, text })?;
                length
            }
            _ => {
                let length = word_length(rest);
                tokens.add_word(Token { line, text: rest[..length].to_owned() });
                length
            }
        };
        line += rest[..length].matches('\n').count();
        rest = &rest[length..];
    }
    Ok(tokens)
}

fn known_tag(name: &str) -> Option<&'static str> {
    KNOWN_TAGS.into_iter().find(|known| known.eq_ignore_ascii_case(name))
}

/// Where the first tag starts. Brackets in a title, such as "[Fwd]", and tags in a comment do not count.
fn title_length(text: &str) -> Option<usize> {
    let last_brace = text.rfind('}').unwrap_or(0);
    let mut in_comment = false;
    let mut line_is_blank = true;
    for (offset, symbol) in text.char_indices() {
        match symbol {
            '{' if line_is_blank && offset < last_brace => in_comment = true,
            '}' => in_comment = false,
            '[' if !in_comment && known_tag(tag_name(&text[offset..]).0).is_some() => return Some(offset),
            _ => {}
        }
        line_is_blank = symbol == '\n' || line_is_blank && symbol == ' ';
    }
    None
}

/// Moves above the tags would otherwise be dropped as a title, and another game come out.
fn refuse_moves_in_title(title: &str) -> Result<(), RecordError> {
    let is_cell = |name: &str| {
        matches!(name.as_bytes(), [letter, digits @ ..]
            if letter.is_ascii_alphabetic() && !digits.is_empty() && digits.iter().all(u8::is_ascii_digit))
    };
    let is_move = |word: &str| word.contains(['-', ':']) && word.split(['-', ':']).all(is_cell);
    for (text, line) in title.lines().zip(1..) {
        let mut words = text.split([' ', '.']).filter(|word| !word.bytes().all(|byte| byte.is_ascii_digit()));
        if words.next().is_some_and(is_move) && words.all(is_move) {
            return Err(RecordError::at(line, format!("the moves {} come before the tags", quoted(text))));
        }
    }
    Ok(())
}

/// The name of the tag that `text` opens, and what follows it.
fn tag_name(text: &str) -> (&str, &str) {
    let inside = text[1..].trim_start();
    inside.split_at(inside.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(inside.len()))
}

/// The name, value and length of the tag that `text` opens. A value may hold quotes, and be wrapped.
fn tag(text: &str) -> Option<(&str, &str, usize)> {
    let (name, rest) = tag_name(text);
    let rest = rest.trim_start();
    let quote = rest.chars().next().filter(|symbol| matches!(symbol, '"' | '\''));
    let (value, end) = rest.match_indices(']').find_map(|(end, _)| {
        let value = rest[..end].trim_end();
        Some((quote.map_or(Some(value), |quote| value[1..].strip_suffix(quote))?, end))
    })?;
    let runs_into_next_tag = value.contains("\n[") || quote.is_none() && value.contains(['\n', '[']);
    (!runs_into_next_tag).then_some((name, value, text.len() - rest.len() + end + 1))
}

/// A round number ends at its dots, so that `1.o1:m5` is two words.
fn word_length(text: &str) -> usize {
    let after_digits = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let after_dots = after_digits.trim_start_matches(['.', ')']);
    if after_dots.len() < after_digits.len() {
        return text.len() - after_dots.len();
    }
    text.find([' ', '\n', ',', ';', '{', '[']).unwrap_or(text.len())
}
