//! Versioned RON. Each feature defines its own files, and `tests/fixtures` has one of each version.

use halma_text::Phrase;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use web_time::SystemTime;

/// The fields of a stored file, one of which is `version`.
pub(crate) trait Format: Serialize + DeserializeOwned {
    /// The newest version that this game reads, and the one that it writes.
    const VERSION: u32;
    /// What the file stands for in the running game.
    type Content;

    /// Names the file, at the start of a sentence such as "… is damaged".
    fn description() -> Phrase;
    /// Gives `None` if the fields make no sense.
    fn into_content(self) -> Option<Self::Content>;
}

/// Why a file's bytes cannot be read.
pub(crate) enum FormatError {
    Newer,
    Damaged,
}

pub(crate) fn read_fields<F: Format>(bytes: &[u8]) -> Result<F, FormatError> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }
    let text = str::from_utf8(bytes).map_err(|_| FormatError::Damaged)?.trim_start_matches('\u{feff}');
    match ron::from_str::<Header>(text) {
        Ok(Header { version }) if version > F::VERSION => Err(FormatError::Newer),
        _ => ron::from_str(text).map_err(|_| FormatError::Damaged),
    }
}

pub(crate) fn read<F: Format>(bytes: &[u8]) -> Result<F::Content, FormatError> {
    read_fields::<F>(bytes)?.into_content().ok_or(FormatError::Damaged)
}

pub(crate) fn write(file: &impl Format) -> String {
    let style = ron::ser::PrettyConfig::new().compact_arrays(true);
    ron::ser::to_string_pretty(file, style).expect("numbers and strings always serialise") + "\n"
}

/// Tells serde to leave out a field that has its default.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Has serde store a field as the text that it displays as.
pub(crate) mod as_text {
    use std::{fmt::Display, str::FromStr};

    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub(crate) fn serialize<S: Serializer>(value: &impl Display, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(value)
    }

    pub(crate) fn deserialize<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(
        from: D,
    ) -> Result<T, D::Error> {
        String::deserialize(from)?.parse().map_err(Error::custom)
    }
}

/// The present time in milliseconds since 1970, as files give times.
pub(crate) fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as u64)
}

/// Implements [`Format`] for a type that the game uses just as it is stored.
macro_rules! stored_as_it_is {
    ($kind:ty, version = $version:literal, $description:expr) => {
        impl $crate::services::format::Format for $kind {
            const VERSION: u32 = $version;
            type Content = Self;

            fn description() -> halma_text::Phrase {
                $description
            }

            fn into_content(self) -> Option<Self> {
                Some(self)
            }
        }
    };
}
pub(crate) use stored_as_it_is;
