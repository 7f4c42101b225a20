//! The pictures and sounds as their callers get them.

mod released;
mod sight;
