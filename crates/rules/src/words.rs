//! Looking names up, and quoting the user's text in messages.

use std::fmt::{self, Display};

/// A word that names nothing of its kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownName {
    text: String,
    kind: NameKind,
    choices: Vec<String>,
}

/// What a word should have named.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NameKind {
    Variant,
    Seat,
    Level,
    Player,
    HouseRule,
    Colour,
}

impl UnknownName {
    /// An [`excerpt`] of the word.
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn kind(&self) -> NameKind {
        self.kind
    }

    /// The names that would have done.
    pub fn choices(&self) -> &[String] {
        &self.choices
    }

    pub(crate) fn or_choice(mut self, choice: &str) -> UnknownName {
        self.choices.push(choice.to_owned());
        self
    }
}

impl Display for UnknownName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let kind = match self.kind {
            NameKind::Variant => "variant",
            NameKind::Seat => "seat",
            NameKind::Level => "level",
            NameKind::Player => "player",
            NameKind::HouseRule => "house rule",
            NameKind::Colour => "colour",
        };
        let choices = match self.choices.split_last() {
            Some((last, rest)) if !rest.is_empty() => format!("{} or {last}", rest.join(", ")),
            _ => self.choices.concat(),
        };
        write!(f, "\"{}\" is not a {kind}: use {choices}", self.text)
    }
}

impl std::error::Error for UnknownName {}

/// The choice that is written as `text`, in any letter case.
pub(crate) fn look_up<T: Copy + Display>(
    kind: NameKind,
    choices: &[T],
    text: &str,
) -> Result<T, UnknownName> {
    let found = choices.iter().find(|choice| choice.to_string().eq_ignore_ascii_case(text.trim()));
    let names = || choices.iter().map(T::to_string).collect();
    found.copied().ok_or_else(|| UnknownName { text: excerpt(text), kind, choices: names() })
}

/// The user's text, cut short and without control characters, so that a message stays one readable line.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 60;
    let shown: String = text.chars().take(LONGEST).map(|c| if c.is_control() { '?' } else { c }).collect();
    if text.chars().nth(LONGEST).is_some() { shown + "..." } else { shown }
}

pub(crate) fn quoted(text: &str) -> String {
    format!("\"{}\"", excerpt(text))
}
