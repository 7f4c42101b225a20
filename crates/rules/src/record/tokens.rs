//! Splitting a record's text into tags, words and comments, without its title.

use std::borrow::Cow;

use super::error::{LineErrorKind, RecordError};
use super::mark::MoveMark;
use super::plain::UNCLEAR;
use super::{tags, title};

/// What may end a round number. An ellipsis in UTF-16 without a byte-order mark arrives as `&`.
pub const DOTS: [char; 3] = ['.', ')', '&'];
/// What stands between the cells of a move.
pub const DASHES: [char; 2] = ['-', ':'];

/// A piece of the text and the line on which it starts.
#[derive(Debug)]
pub struct Token<'a> {
    pub line: usize,
    pub text: Cow<'a, str>,
    /// Whether an unclear mark, which may be a dash, stands between this word and the one before.
    pub follows_mark: bool,
}

impl Token<'_> {
    pub fn error(&self, kind: LineErrorKind) -> RecordError {
        RecordError::at(self.line, &self.text, kind)
    }
}

#[derive(Debug, Default)]
pub struct Tokens<'a> {
    tags: Vec<(&'static str, Token<'a>)>,
    /// The names and values of the tags that do not affect the game.
    pub other_tags: Vec<(&'a str, &'a str)>,
    /// Each comment with the number of words before it.
    pub comments: Vec<(usize, &'a str)>,
    /// Round numbers, moves, their marks, the brackets of variations, and the closing result.
    pub words: Vec<Token<'a>>,
}

impl<'a> Tokens<'a> {
    /// The value of a tag, unless it is missing or blank.
    pub fn tag(&self, name: &str) -> Option<&Token<'a>> {
        self.tags.iter().find(|(known, _)| *known == name).map(|(_, value)| value)
    }

    fn add_tag(&mut self, tag: &'static str, value: Token<'a>) -> Result<(), RecordError> {
        let letters = |token: &Token| token.text.replace(UNCLEAR, " ").to_ascii_lowercase();
        match self.tag(tag) {
            _ if !self.words.is_empty() => Err(value.error(LineErrorKind::TagAfterMoves { tag })),
            Some(first) if letters(first) != letters(&value) => {
                let (first_line, first_text) = (first.line, first.text.replace(UNCLEAR, "?"));
                Err(value.error(LineErrorKind::TagsDisagree { tag, first_line, first_text }))
            }
            None if !value.text.is_empty() => {
                self.tags.push((tag, value));
                Ok(())
            }
            _ => Ok(()),
        }
    }

    /// Joins `n1 - m5` into one word, as word processors space their dashes.
    fn add_word(&mut self, word: Token<'a>) {
        let continues = word.text.starts_with(DASHES) && !word.text.starts_with("--");
        match self.words.last_mut() {
            Some(last) if continues || last.text.ends_with(DASHES) => last.text.to_mut().push_str(&word.text),
            _ if word.text.is_empty() => {}
            _ => self.words.push(word),
        }
    }
}

pub fn split(text: &str) -> Result<Tokens<'_>, RecordError> {
    let line_ends = |text: &str| text.bytes().filter(|&byte| byte == b'\n').count();
    let (title, mut rest) = title::split(text)?;
    let (mut line, mut follows_mark) = (1 + line_ends(title), false);
    let mut tokens = Tokens::default();
    tokens.other_tags.extend(title::tags(title));
    tokens.comments.extend(title::comments(title).map(|text| (0, text)));
    while let Some(first) = rest.chars().next() {
        let unclosed = |kind| RecordError::at(line, rest.lines().next().unwrap_or_default(), kind);
        let length = match first {
            ' ' | '\n' | ',' => 1,
            '%' if text[..text.len() - rest.len()].ends_with('\n') => line_length(rest),
            ';' => {
                let comment = &rest[1..line_length(rest)];
                tokens.comments.extend((!comment.trim().is_empty()).then_some((tokens.words.len(), comment)));
                comment.len() + 1
            }
            UNCLEAR => {
                follows_mark = true;
                UNCLEAR.len_utf8()
            }
            '{' => {
                let end = rest.find('}').ok_or_else(|| unclosed(LineErrorKind::UnclosedComment))?;
                tokens.comments.push((tokens.words.len(), &rest[1..end]));
                end + 1
            }
            '[' => {
                let tag = tags::parse(rest).ok_or_else(|| unclosed(LineErrorKind::NotATag))?;
                if let Some(name) = tag.name {
                    let text = tag.value.split_whitespace().collect::<Vec<_>>().join(" ").into();
                    tokens.add_tag(name, Token { line, text, follows_mark: false })?;
                } else if !tag.written_name.is_empty() {
                    tokens.other_tags.push((tag.written_name, tag.value));
                }
                tag.length
            }
            _ => {
                let (word, after) = rest.split_at(word_length(rest));
                // A quote that touches an unclear mark is part of it.
                let text = if follows_mark { word.trim_start_matches('"') } else { word };
                let text = if after.starts_with(UNCLEAR) { text.trim_end_matches('"') } else { text };
                tokens.add_word(Token { line, text: text.into(), follows_mark });
                follows_mark &= text.is_empty();
                word.len()
            }
        };
        line += line_ends(&rest[..length]);
        rest = &rest[length..];
    }
    Ok(tokens)
}

fn line_length(text: &str) -> usize {
    text.find('\n').unwrap_or(text.len())
}

/// A round number ends at its dots, so that `1.o1:m5` is two words. Marks and brackets are words of their own.
fn word_length(text: &str) -> usize {
    if text.starts_with(['(', ')']) {
        return 1;
    }
    let after_digits =
        text.strip_prefix('$').unwrap_or(text).trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = match text.chars().next() {
        Some('$') => after_digits,
        Some('0'..='9') => after_digits.strip_prefix(DOTS).map_or(text, |rest| rest.trim_start_matches(DOTS)),
        Some('.' | '&') => text.trim_start_matches(['.', '&']),
        _ => text.trim_start_matches(|sign| sign != '$' && MoveMark::SIGNS.contains(&sign)),
    };
    let ends_word =
        |symbol| " \n,;{[()".contains(symbol) || symbol == UNCLEAR || MoveMark::SIGNS.contains(&symbol);
    if rest.len() < text.len() { text.len() - rest.len() } else { text.find(ends_word).unwrap_or(text.len()) }
}
