//! The languages, and turning a message into the words of one.

use std::sync::OnceLock;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use crate::{Argument, Phrase, Typeface, forms, numbers, say};

const LOCALES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));

const SENTENCE_ENDS: [char; 9] = ['.', '?', '!', '…', ':', '。', '？', '！', '：'];
const FULL_STOPS: [char; 2] = ['.', '。'];
/// The marks at the end of a name that take the place of a full stop after it.
const STRONG_ENDS: [char; 4] = ['?', '!', '？', '！'];
/// What may follow the mark that ends a sentence.
const CLOSERS: [char; 10] = ['”', '“', '»', '」', ')', '）', '"', ' ', '\u{a0}', '\u{202f}'];

/// One of the files in `locales`. The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Language(usize);

impl Language {
    pub const ENGLISH: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..LOCALES.len()).map(Self)
    }

    /// The language's tag, as a page's `lang` has it, such as `en`.
    pub fn tag(self) -> &'static str {
        LOCALES[self.0].0
    }

    /// The language with this tag, or else one that differs only in region or script: `de-AT` gets German.
    pub fn nearest(tag: &str) -> Option<Self> {
        let first_part = |tag: &str| tag.split('-').next().map(str::to_ascii_lowercase);
        let same = Self::all().find(|language| language.tag().eq_ignore_ascii_case(tag));
        same.or_else(|| Self::all().find(|language| first_part(language.tag()) == first_part(tag)))
    }

    /// The language for someone who reads those with these tags, best first. It is English if the game has
    /// none of them.
    pub fn best_of(tags: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        tags.into_iter().find_map(|tag| Self::nearest(tag.as_ref())).unwrap_or_default()
    }

    /// The language's name for itself.
    pub fn name(self) -> String {
        self.text(&say!(language_name))
    }

    /// The typefaces in this language's order. A character is drawn in the first that has it, as Chinese and
    /// Japanese write many differently.
    pub fn typefaces(self) -> [Typeface; 3] {
        let (own, mut all) = (self.text(&say!(language_font)), Typeface::ALL);
        all.sort_by_key(|typeface| typeface.name() != own);
        all
    }

    /// Puts a phrase into this language's words. A message that the language lacks is given in English.
    pub fn text(self, message: &Phrase) -> String {
        self.words(message).text
    }

    fn words(self, message: &Phrase) -> forms::Words {
        let found = self.bundle().get_message(message.id);
        let Some((pattern, found)) = found.and_then(|found| Some((found.value()?, found))) else {
            return if self == Self::ENGLISH {
                forms::Words::default()
            } else {
                Self::ENGLISH.words(message)
            };
        };
        if let ("sentence", [(_, words)]) = (message.id, &message.arguments[..])
            && let Some(text) = self.whole_sentence(words)
        {
            return forms::Words { text, ..Default::default() };
        }
        let mut closed = Vec::new();
        let arguments: FluentArgs = message
            .arguments
            .iter()
            .map(|(name, argument)| (*name, self.value(argument, &mut closed)))
            .collect();
        let fill = |pattern| {
            let text = self.bundle().format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned();
            let doubled =
                closed.iter().flat_map(|words| FULL_STOPS.map(|stop| (format!("{words}{stop}"), words)));
            doubled.fold(text, |text, (with_stop, words)| text.replace(&with_stop, words))
        };
        let forms = found.attributes().map(|form| (form.id(), fill(form.value()))).collect();
        forms::Words { text: fill(pattern), forms }
    }

    /// The argument's text, if it has its closing mark already, and so must not be given a full stop.
    fn whole_sentence(self, argument: &Argument) -> Option<String> {
        let text = match argument {
            Argument::Text(text) => text.clone(),
            Argument::Phrase(phrase) => self.text(phrase),
            _ => return None,
        };
        text.trim_end_matches(CLOSERS).ends_with(SENTENCE_ENDS).then_some(text)
    }

    /// The argument for Fluent. Its text is added to `closed` if no full stop may follow it.
    fn value<'a>(self, argument: &'a Argument, closed: &mut Vec<String>) -> FluentValue<'a> {
        let mut note = |text: &str| closed.extend(text.ends_with(STRONG_ENDS).then(|| text.to_owned()));
        match argument {
            &Argument::Number(number) => numbers::plain(number),
            &Argument::Amount(amount) => numbers::amount(amount),
            &Argument::Tenths(tenths) => numbers::tenths(tenths),
            Argument::Text(text) => {
                note(text);
                text.as_str().into()
            }
            Argument::Phrase(message) => {
                let words = self.words(message);
                note(&words.text);
                words.into()
            }
        }
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; LOCALES.len()] =
            [const { OnceLock::new() }; LOCALES.len()];
        BUNDLES[self.0].get_or_init(|| {
            let (tag, source) = LOCALES[self.0];
            let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().unwrap_or_default()]);
            // The game's font has no marks for the direction of text.
            bundle.set_use_isolating(false);
            bundle.set_formatter(Some(|value, memory| {
                let marks =
                    |NumberMarks(thousands, decimal): &NumberMarks| numbers::write(value, thousands, decimal);
                matches!(value, FluentValue::Number(_)).then(|| memory.with_try_get((), marks).ok())??
            }));
            forms::add_functions(&mut bundle);
            let resource =
                FluentResource::try_new(source.to_owned()).unwrap_or_else(|(readable, _)| readable);
            bundle.add_resource_overriding(resource);
            bundle
        })
    }
}

/// A language's marks between thousands and before a decimal. Only through its memoizer does a formatter
/// learn its language.
struct NumberMarks(String, String);

impl intl_memoizer::Memoizable for NumberMarks {
    type Args = ();
    type Error = ();

    fn construct(tag: unic_langid::LanguageIdentifier, (): ()) -> Result<Self, ()> {
        let language = Language::best_of([tag.to_string()]);
        Ok(Self(language.text(&say!(thousands_mark)), language.text(&say!(decimal_mark))))
    }
}
