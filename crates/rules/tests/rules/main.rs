//! The rules as their callers see them.

mod conformance;
mod encodings;
mod games;
mod house_rules;
mod properties;
mod records;
mod studies;

use halma_rules::{Notes, Record};

/// Drops the tags and comments that a test has put in to trip the reader.
fn without_notes(record: Record) -> Record {
    Record { notes: Notes::default(), ..record }
}
