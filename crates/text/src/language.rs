//! Turns messages into the words of one language.

use std::sync::OnceLock;

use fluent_bundle::{
    FluentArgs, FluentResource, FluentValue,
    concurrent::FluentBundle,
    types::{FluentNumber, FluentNumberOptions},
};

use crate::{Argument, Phrase};

const LOCALES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));

/// One of the files in `locales`. The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Language(usize);

impl Language {
    pub const ENGLISH: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..LOCALES.len()).map(Self)
    }

    /// As a page's `lang` has it, such as `en`.
    pub fn tag(self) -> &'static str {
        LOCALES[self.0].0
    }

    /// A message that this language lacks is given in English.
    pub fn text(self, message: &Phrase) -> String {
        let Some(pattern) = self.bundle().get_message(message.id).and_then(|found| found.value()) else {
            return if self == Self::ENGLISH { message.id.to_owned() } else { Self::ENGLISH.text(message) };
        };
        let arguments: FluentArgs =
            message.arguments.iter().map(|(name, argument)| (*name, self.value(argument))).collect();
        self.bundle().format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
    }

    fn value(self, argument: &Argument) -> FluentValue<'_> {
        match argument {
            Argument::Number(number) => number.into(),
            Argument::Tenths(tenths) => {
                let options = FluentNumberOptions { minimum_fraction_digits: Some(1), ..Default::default() };
                FluentNumber::new(*tenths as f64 / 10.0, options).into()
            }
            Argument::Text(text) => text.as_str().into(),
            Argument::Phrase(message) => self.text(message).into(),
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
            let resource =
                FluentResource::try_new(source.to_owned()).unwrap_or_else(|(readable, _)| readable);
            bundle.add_resource_overriding(resource);
            bundle
        })
    }
}
