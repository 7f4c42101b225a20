//! Every word for players, in the game, the page around it and the server's pages.
//!
//! State holds a [`Phrase`], which becomes text only when it is drawn or spoken. The words are in `locales`.
//!
//! ```
//! use halma_text::{Language, say};
//!
//! assert_eq!(Language::ENGLISH.text(&say!(points, points = 1)), "1 point");
//! assert_eq!(Language::ENGLISH.text(&say!(points, points = 30)), "30 points");
//! ```

pub mod errors;
mod forms;
mod language;
pub mod names;
mod numbers;
mod phrase;
mod typeface;

pub use language::Language;
pub use phrase::{Argument, Phrase};
pub use typeface::{Typeface, can_draw};

#[doc(hidden)]
#[allow(non_camel_case_types, reason = "each is spelt as in the Fluent file, so that a search finds both")]
pub mod messages {
    use crate::{Argument, Phrase};

    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

/// The [`Phrase`] with that id in `locales/en.ftl`. A wrong id or argument does not compile.
///
/// As in a struct, `say!(points, points)` is short for `say!(points, points = points)`.
#[macro_export]
macro_rules! say {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::messages::$id { $($name: $crate::Argument::from($crate::say!(@value $name $($value)?))),* }
            .into_phrase()
    };
}
