//! The stored files, and the rule that nothing in them is lost when one is damaged or from a newer game.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    io,
};

use bevy::{
    platform::collections::{HashMap, HashSet},
    prelude::Message,
};
use halma_text::{Phrase, faults, say};

use super::format::{self, Format, Unreadable};
use crate::platform::Store;

const ENDING: &str = ".ron";

/// Another window has written or removed this file.
#[derive(Message, Clone)]
pub(crate) struct ChangedElsewhere {
    pub(crate) name: String,
    pub(crate) bytes: Option<Vec<u8>>,
}

impl ChangedElsewhere {
    /// None if the file is gone or unreadable.
    pub(crate) fn content<F: Format>(&self) -> Option<F::Content> {
        format::read::<F>(self.bytes.as_ref()?).ok()
    }
}

/// Names are given without their ending.
pub(crate) struct Files {
    store: Box<dyn Store>,
    /// A hash of each file as the features last had it.
    known: HashMap<String, u64>,
    /// Unreadable files that could not be moved aside either.
    untouchable: HashSet<String>,
    pub(super) trouble: Vec<Phrase>,
    failure_reported: bool,
}

fn hash(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    bytes.hash(&mut hasher);
    hasher.finish()
}

fn with_ending(name: &str) -> String {
    format!("{name}{ENDING}")
}

impl Files {
    pub(super) fn new(store: Box<dyn Store>) -> Self {
        let (known, untouchable, trouble) = Default::default();
        Self { store, known, untouchable, trouble, failure_reported: false }
    }

    pub(crate) fn names(&mut self, prefix: &str) -> Vec<String> {
        let all = self.store.names();
        let all = self.report(all).unwrap_or_default();
        let names = all.iter().filter_map(|file| file.strip_suffix(ENDING));
        names.filter(|name| name.starts_with(prefix)).map(str::to_owned).collect()
    }

    /// An unreadable file is moved aside, and the player is told.
    pub(crate) fn load<F: Format>(&mut self, name: &str) -> Option<F::Content> {
        self.load_with_bytes::<F>(name).map(|(content, _)| content)
    }

    pub(crate) fn load_with_bytes<F: Format>(&mut self, name: &str) -> Option<(F::Content, Vec<u8>)> {
        if self.untouchable.contains(name) {
            return None;
        }
        let bytes = self.bytes(name);
        let Some(bytes) = self.report(bytes) else {
            self.untouchable.insert(name.to_owned());
            return None;
        };
        let bytes = bytes?;
        let content =
            format::read::<F>(&bytes).map_err(|why| self.keep_aside(name, F::description(), why)).ok()?;
        self.known.entry(name.to_owned()).or_insert_with(|| hash(&bytes));
        Some((content, bytes))
    }

    pub(crate) fn bytes(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.store.read(&with_ending(name))
    }

    /// Gives the bytes if they were written. Load a file before saving over it, in case it must be kept aside.
    pub(crate) fn save(&mut self, name: &str, file: &impl Format) -> Option<Vec<u8>> {
        if self.untouchable.contains(name) {
            return None;
        }
        let text = format::write(file);
        let written = self.store.write(&with_ending(name), &text);
        self.report(written)?;
        self.known.insert(name.to_owned(), hash(text.as_bytes()));
        Some(text.into_bytes())
    }

    pub(crate) fn remove(&mut self, name: &str) {
        let removed = self.store.remove(&with_ending(name));
        self.report(removed);
        self.known.remove(name);
    }

    /// So that it is among the next [`changes`](Self::changes).
    pub(super) fn forget(&mut self, name: &str) {
        self.known.remove(name);
    }

    pub(super) fn changes(&mut self) -> Vec<ChangedElsewhere> {
        let mut names = HashSet::<String>::from_iter(self.names(""));
        names.extend(self.known.keys().cloned());
        let change = |name: String| {
            let bytes = self.bytes(&name).ok()?;
            let now = bytes.as_deref().map(hash);
            let before = match now {
                Some(now) => self.known.insert(name.clone(), now),
                None => self.known.remove(&name),
            };
            (before != now).then_some(ChangedElsewhere { name, bytes })
        };
        names.into_iter().filter_map(change).collect()
    }

    fn keep_aside(&mut self, name: &str, what: Phrase, why: Unreadable) {
        let file = with_ending(name);
        let moved = self.store.names().and_then(|taken| {
            let free = (1..).map(|n| format!("{file}.kept-{n}")).find(|name| !taken.contains(name));
            let kept = free.unwrap_or_default();
            self.store.rename(&file, &kept).map(|()| kept)
        });
        let kept = moved.unwrap_or_else(|_| {
            self.untouchable.insert(name.to_owned());
            file.clone()
        });
        let place = self.store.place();
        self.trouble.push(match why {
            Unreadable::Newer => say!(file_newer, what, kept, place, file),
            Unreadable::Damaged => say!(file_damaged, what, kept, place),
        });
    }

    fn report<T>(&mut self, result: io::Result<T>) -> Option<T> {
        if let Err(error) = &result
            && !std::mem::replace(&mut self.failure_reported, true)
        {
            let why = faults::writing(error.kind());
            self.trouble.push(say!(storage_failed, place = self.store.place(), why));
        }
        result.ok()
    }
}
