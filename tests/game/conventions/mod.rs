//! Tests of the source itself: which way imports run, and that every message is used.

mod imports;
mod layers;
mod messages;
mod sources;
