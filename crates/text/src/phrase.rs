//! Something to say, not yet in any language.

use crate::{messages::PLAIN_IDS, say};

/// A Fluent message and its arguments, made by [`say!`](crate::say).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Phrase {
    pub(crate) id: &'static str,
    pub(crate) arguments: Vec<(&'static str, Argument)>,
}

/// What fills a gap in a message.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Argument {
    Number(i64),
    /// Points or wins, which are written with their thousands marked.
    Amount(u32),
    /// A number that is written with one decimal.
    Tenths(i64),
    /// A name, notation, or a key that chooses between a message's variants.
    Text(String),
    Phrase(Phrase),
}

impl Default for Phrase {
    fn default() -> Self {
        say!(nothing)
    }
}

impl Phrase {
    pub(crate) fn new(id: &'static str, arguments: Vec<(&'static str, Argument)>) -> Self {
        Self { id, arguments }
    }

    /// The id of the phrase's message.
    pub fn id(&self) -> &'static str {
        self.id
    }

    /// The phrase with this id, for data that names a message. The message must have no arguments.
    pub fn named(id: &str) -> Option<Self> {
        PLAIN_IDS.iter().find(|&&known| known == id).map(|id| Self::new(id, Vec::new()))
    }

    /// The id and the arguments, as in `option/colour_pink/level_easy`: the same in every language.
    pub fn key(&self) -> String {
        let parts = self.arguments.iter().map(|(_, argument)| match argument {
            Argument::Number(number) | Argument::Tenths(number) => number.to_string(),
            Argument::Amount(amount) => amount.to_string(),
            Argument::Text(text) => text.clone(),
            Argument::Phrase(phrase) => phrase.key(),
        });
        parts.fold(self.id.to_owned(), |key, part| format!("{key}/{part}"))
    }

    /// A name, a number or notation, which no language changes.
    pub fn verbatim(text: impl ToString) -> Self {
        say!(verbatim, text = text.to_string())
    }

    /// A number with its thousands marked, as in "1,234".
    pub fn amount(amount: u32) -> Self {
        say!(verbatim, text = Argument::Amount(amount))
    }

    /// Joins whole sentences, one after another.
    pub fn sentences(sentences: impl IntoIterator<Item = Self>) -> Option<Self> {
        sentences.into_iter().reduce(|first, second| say!(two_sentences, first, second))
    }

    /// Joins short facts on one line, as in "a · b · c".
    pub fn facts(facts: impl IntoIterator<Item = Self>) -> Option<Self> {
        facts.into_iter().reduce(|first, second| say!(two_facts, first, second))
    }

    /// Joins items with commas, as in "a, b, c".
    pub fn commas(items: impl IntoIterator<Item = Self>) -> Option<Self> {
        items.into_iter().reduce(|first, second| say!(list_comma, first, second))
    }

    /// Joins items into a list, as in "a, b and c".
    pub fn list(items: impl IntoIterator<Item = Self>) -> Option<Self> {
        let mut items: Vec<_> = items.into_iter().collect();
        let last = items.pop()?;
        Some(match Self::commas(items) {
            Some(first) => say!(list_and, first, last),
            None => last,
        })
    }
}

macro_rules! arguments {
    ($($($kind:ty),* => $convert:expr;)*) => {$($(
        impl From<$kind> for Argument {
            fn from(value: $kind) -> Self {
                $convert(value)
            }
        }
    )*)*};
}

// A truth chooses between the variants `yes` and `no`.
arguments! {
    u8, u16, u32, u64, usize, i32, i64 => |number| Self::Number(i64::try_from(number as i128).unwrap_or(i64::MAX));
    f32 => |number: f32| Self::Tenths((number * 10.0).round() as i64);
    bool => |yes| Self::from(if yes { "yes" } else { "no" });
    &str => |text: &str| Self::Text(text.to_owned());
    String => Self::Text;
    Phrase => Self::Phrase;
}
