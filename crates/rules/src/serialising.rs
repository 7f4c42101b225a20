//! Serde reads and writes some types as the text that records and the command line use.

use crate::{family::Family, level::Level, record::Record, seat::Seat};

/// Has serde write each type as it is displayed, and read it with the given function.
#[doc(hidden)]
#[macro_export]
macro_rules! serialised_as_text {
    ($($kind:ty: $parse:expr),*) => {$(
        impl serde::Serialize for $kind {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $kind {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $parse(&<String as serde::Deserialize>::deserialize(deserializer)?).map_err(serde::de::Error::custom)
            }
        }
    )*};
}

serialised_as_text!(Family: str::parse, Level: str::parse, Seat: str::parse, Record: Record::parse);
