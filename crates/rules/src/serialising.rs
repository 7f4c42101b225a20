//! Serde reads and writes these types as the text that records and the command line use.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{family::Family, level::Level, record::Record, seat::Seat};

macro_rules! as_text {
    ($($kind:ty: $parse:expr),*) => {$(
        impl Serialize for $kind {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $kind {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $parse(&String::deserialize(deserializer)?).map_err(D::Error::custom)
            }
        }
    )*};
}

as_text!(Family: str::parse, Level: str::parse, Seat: str::parse, Record: Record::parse);
