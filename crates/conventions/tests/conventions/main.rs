//! Reads the workspace's source as text.

mod imports;
mod layers;
mod messages;
mod sources;
