//! The pictures and sounds as their callers get them.

mod catalogue;
mod music;
mod sight;
