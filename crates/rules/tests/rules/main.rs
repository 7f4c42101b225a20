//! The rules as their callers see them.

mod conformance;
mod encodings;
mod games;
mod house_rules;
mod properties;
mod records;
