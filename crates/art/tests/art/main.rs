//! The pictures and sounds as their callers get them.

mod catalogue;
mod marks;
mod music;
mod sight;
