//! Looking names up, and quoting the user's text in messages.

use std::fmt::{self, Display};

/// The error for a word that is not the name of a variant, a seat, a level or whatever else was expected.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NameError {
    /// An [`excerpt`] of the word.
    pub text: String,
    pub kind: NameKind,
    /// The names that would have been accepted.
    pub choices: Vec<String>,
}

/// What a word should have named.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameKind {
    Family,
    Variant,
    Seat,
    Level,
    Player,
    HouseRule,
    Colour,
}

impl NameError {
    /// Adds the levels' numbers to the choices.
    pub(crate) fn or_level_number(mut self) -> NameError {
        self.choices.push("1-10".to_owned());
        self
    }
}

impl Display for NameError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let kind = match self.kind {
            NameKind::Family => "game",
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

impl std::error::Error for NameError {}

/// The choice that is written as `text`, in any letter case.
pub(crate) fn look_up<T: Copy + Display>(kind: NameKind, choices: &[T], text: &str) -> Result<T, NameError> {
    let found = choices.iter().find(|choice| choice.to_string().eq_ignore_ascii_case(text.trim()));
    let names = || choices.iter().map(T::to_string).collect();
    found.copied().ok_or_else(|| NameError { text: excerpt(text), kind, choices: names() })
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

/// Writes each of a type's `$all` values as its `$name`, and reads that in any letter case.
macro_rules! written_by_name {
    ($kind:ident, $all:expr, $name:expr) => {
        impl std::fmt::Display for $kind {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                std::fmt::Display::fmt(&$name(*self), f)
            }
        }

        impl std::str::FromStr for $kind {
            type Err = $crate::words::NameError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                $crate::words::look_up($crate::words::NameKind::$kind, $all, text)
            }
        }
    };
}
pub(crate) use written_by_name;
