//! The stored files, and the rule that nothing in them is lost when one is damaged, is from a newer game, or cannot
//! be written for a while.

use std::{
    collections::{BTreeMap, BTreeSet},
    hash::{DefaultHasher, Hash, Hasher},
    io,
};

use bevy::{
    platform::collections::HashMap,
    prelude::{Message, MessageReader},
};
use halma_text::{Phrase, errors, say};

use super::{
    format::{self, Format, FormatError},
    speech::Subject,
};
use crate::platform::Store;

const ENDING: &str = ".ron";
/// What follows the name of a file that is kept aside, before its number.
const KEPT_ENDING: &str = ".ron.kept-";

/// Another window has written or removed this file.
#[derive(Message, Clone)]
pub(crate) struct ChangedElsewhere {
    pub(crate) name: String,
    pub(crate) bytes: Option<Vec<u8>>,
}

impl ChangedElsewhere {
    /// The file's new content, or `None` if it is gone or unreadable.
    pub(crate) fn content<F: Format>(&self) -> Option<F::Content> {
        format::read::<F>(self.bytes.as_ref()?).ok()
    }

    /// The latest readable content among the changes of one file.
    pub(crate) fn latest<F: Format>(changes: &mut MessageReader<Self>, name: &str) -> Option<F::Content> {
        changes.read().filter(|file| file.name == name).filter_map(Self::content::<F>).last()
    }
}

/// A file that the store has refused. It is read from here until it has been written.
struct Unsaved {
    text: String,
    /// The hash of what it is to replace. If another window writes in the meantime, that stands.
    replaces: Option<u64>,
}

impl Unsaved {
    fn may_replace(&self, stored: Option<u64>) -> bool {
        stored.is_none() || stored == self.replaces
    }
}

/// The stored files. Their names are given without the ending.
pub(crate) struct Files {
    store: Box<dyn Store>,
    /// A hash of each file as the features last had it.
    known: HashMap<String, u64>,
    unsaved: BTreeMap<String, Unsaved>,
    /// Unreadable files that could not be moved aside either, and why.
    untouchable: HashMap<String, io::ErrorKind>,
    /// Files that were written by this window, but not by their features.
    unannounced: Vec<String>,
    /// What the player has yet to be told about failures. One without words is over.
    pub(super) notices: Vec<(Subject, Option<Phrase>)>,
}

fn hash(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    bytes.hash(&mut hasher);
    hasher.finish()
}

fn with_ending(name: &str) -> String {
    format!("{name}{ENDING}")
}

fn without_endings(files: &[String], prefix: &str) -> impl Iterator<Item = String> {
    let names = files.iter().filter_map(|file| file.strip_suffix(ENDING));
    names.filter(move |name| name.starts_with(prefix)).map(str::to_owned)
}

impl Files {
    pub(super) fn new(store: Box<dyn Store>) -> Self {
        let (known, unsaved, untouchable, unannounced, notices) = Default::default();
        Self { store, known, unsaved, untouchable, unannounced, notices }
    }

    pub(crate) fn names(&mut self, prefix: &str) -> Vec<String> {
        self.list(prefix).inspect_err(|error| self.report_reading(error)).unwrap_or_default()
    }

    pub(super) fn list(&self, prefix: &str) -> io::Result<Vec<String>> {
        let mut names: BTreeSet<_> = without_endings(&self.store.names()?, prefix).collect();
        names.extend(self.unsaved.keys().filter(|name| name.starts_with(prefix)).cloned());
        Ok(names.into_iter().collect())
    }

    /// The names of the latest files, or `None` if there are so few that all can be read at the start.
    pub(super) fn latest_names(&self, prefix: &str) -> Option<Vec<String>> {
        Some(without_endings(&self.store.latest_names()?, prefix).collect())
    }

    /// Counts the files that are out of use, as they could not be read.
    pub(super) fn count_kept_aside(&self, prefix: &str) -> io::Result<usize> {
        let is_kept = |file: &&String| file.starts_with(prefix) && file.contains(KEPT_ENDING);
        Ok(self.store.names()?.iter().filter(is_kept).count())
    }

    /// Reads a file. An unreadable one is moved aside, and the player is told.
    pub(crate) fn load<F: Format>(&mut self, name: &str) -> Option<F::Content> {
        self.load_with_bytes::<F>(name).map(|(content, _)| content)
    }

    pub(super) fn load_with_bytes<F: Format>(&mut self, name: &str) -> Option<(F::Content, Vec<u8>)> {
        if self.is_untouchable(name) && self.is_saved(name) {
            return None;
        }
        let bytes = self.bytes(name).inspect_err(|error| {
            self.untouchable.insert(name.to_owned(), error.kind());
            self.report_reading(error);
        });
        let Some(bytes) = bytes.ok()? else {
            // What is built on its absence must not replace it, should it come back.
            self.known.entry(name.to_owned()).and_modify(|known| *known = hash(&[]));
            return None;
        };
        let content =
            format::read::<F>(&bytes).map_err(|why| self.keep_aside(name, F::description(), why)).ok()?;
        self.known.entry(name.to_owned()).or_insert_with(|| hash(&bytes));
        Some((content, bytes))
    }

    pub(crate) fn bytes(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        match self.unsaved.get(name).filter(|unsaved| unsaved.may_replace(self.stored_hash(name))) {
            Some(unsaved) => Ok(Some(unsaved.text.clone().into_bytes())),
            None => self.store.read(&with_ending(name)),
        }
    }

    fn stored_hash(&self, name: &str) -> Option<u64> {
        self.store.read(&with_ending(name)).ok()?.as_deref().map(hash)
    }

    /// Writes a file and gives its bytes. Load a file before saving over it, in case it must be kept aside.
    pub(crate) fn save(&mut self, name: &str, file: &impl Format) -> Vec<u8> {
        let text = format::write(file);
        let known = self.known.insert(name.to_owned(), hash(text.as_bytes()));
        let earlier = self.unsaved.remove(name);
        if let Err(error) = self.write(name, &text) {
            // The file itself may be out of reach, as on a drive that has been unplugged.
            let replaces =
                self.stored_hash(name).or(earlier.as_ref().map_or(known, |earlier| earlier.replaces));
            self.unsaved.insert(name.to_owned(), Unsaved { text: text.clone(), replaces });
            // Once for each file, and not for each move.
            if earlier.is_none() {
                self.report_writing(&error);
            }
        } else if earlier.is_some() {
            self.report_written();
        }
        text.into_bytes()
    }

    /// Writes a file whose loss is not worth a notice, nor a second try.
    pub(crate) fn save_if_possible(&mut self, name: &str, file: &impl Format) {
        let text = format::write(file);
        if self.write(name, &text).is_ok() {
            self.known.insert(name.to_owned(), hash(text.as_bytes()));
        }
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        match self.untouchable.get(name) {
            Some(&cause) => Err(cause.into()),
            None => self.store.write(&with_ending(name), text),
        }
    }

    pub(super) fn is_saved(&self, name: &str) -> bool {
        !self.unsaved.contains_key(name)
    }

    /// Whether the stored file could not be read, so that what this window has of it may be only a part.
    pub(super) fn is_untouchable(&self, name: &str) -> bool {
        self.untouchable.contains_key(name)
    }

    /// Tries again what the store has refused, until it refuses again.
    pub(super) fn save_unsaved(&mut self) {
        while let Some((name, unsaved)) = self.unsaved.iter().find(|(name, _)| !self.is_untouchable(name)) {
            if unsaved.may_replace(self.stored_hash(name)) && self.write(name, &unsaved.text).is_err() {
                return;
            }
            self.unsaved.remove(&name.clone());
            self.report_written();
        }
    }

    pub(crate) fn remove(&mut self, name: &str) {
        self.unsaved.remove(name);
        self.known.remove(name);
        if let Err(error) = self.store.remove(&with_ending(name)) {
            self.report_writing(&error);
        }
    }

    /// Puts a file among the next [`changes`](Self::changes).
    pub(crate) fn announce(&mut self, name: &str) {
        self.known.remove(name);
        self.unannounced.push(name.to_owned());
    }

    pub(super) fn changes(&mut self) -> Vec<ChangedElsewhere> {
        let mut names: BTreeSet<_> = without_endings(&self.store.take_touched_names(), "").collect();
        names.extend(self.unannounced.drain(..));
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

    fn keep_aside(&mut self, name: &str, what: Phrase, why: FormatError) {
        let file = with_ending(name);
        let moved = self.store.names().and_then(|taken| {
            let free = (1..).map(|n| format!("{name}{KEPT_ENDING}{n}")).find(|name| !taken.contains(name));
            let kept = free.unwrap_or_default();
            self.store.rename(&file, &kept).map(|()| kept)
        });
        let kept = moved.unwrap_or_else(|error| {
            self.untouchable.insert(name.to_owned(), error.kind());
            file.clone()
        });
        let place = self.store.place();
        let words = match why {
            FormatError::Newer => say!(file_newer, what, kept, place, file),
            FormatError::Damaged => say!(file_damaged, what, kept, place),
        };
        self.notices.push((Subject::Loss, Some(words)));
    }

    pub(crate) fn report_writing(&mut self, error: &io::Error) {
        let why = errors::writing(error.kind());
        self.notices.push((Subject::Saving, Some(say!(storage_failed, place = self.store.place(), why))));
    }

    /// Notes that something which the store had refused is saved. The failure is over once all of it is.
    pub(crate) fn report_written(&mut self) {
        self.notices.extend(self.unsaved.is_empty().then_some((Subject::Saving, None)));
    }

    pub(super) fn report_reading(&mut self, error: &io::Error) {
        // A store that is shut altogether gets one notice, and not one for reading and one for writing.
        if let Err(shut) = self.store.names() {
            return self.report_writing(&shut);
        }
        let why = errors::io(error.kind());
        self.notices.push((Subject::Loss, Some(say!(storage_unreadable, place = self.store.place(), why))));
    }
}
