//! Tells a folder's latest files, and those that have changed, without reading any.

use std::{cmp::Reverse, collections::HashMap, fs::DirEntry, time::SystemTime};

/// The number of files that are read at the start.
const LATEST: usize = 200;

/// When each file was written and how long it is, by its name.
#[derive(Default)]
pub(super) struct Stamps(HashMap<String, Option<(SystemTime, u64)>>);

impl Stamps {
    pub(super) fn of(entries: &[DirEntry]) -> Self {
        let stamp = |entry: &DirEntry| {
            let metadata = entry.metadata().ok()?;
            Some((metadata.modified().ok()?, metadata.len()))
        };
        Self(entries.iter().map(|entry| (entry.file_name().to_string_lossy().into(), stamp(entry))).collect())
    }

    /// The names of the files that were written last, or `None` if that would be all of them.
    pub(super) fn latest(&self) -> Option<Vec<String>> {
        let mut all: Vec<_> = self.0.iter().collect();
        all.sort_unstable_by_key(|&(_, stamp)| Reverse(stamp));
        (all.len() > LATEST).then(|| all[..LATEST].iter().map(|&(name, _)| name.clone()).collect())
    }

    /// Takes the stamps as they are `now`, and gives the names that are new, changed or gone.
    pub(super) fn renew(&mut self, now: Self) -> Vec<String> {
        let mut before = std::mem::replace(self, now).0;
        let changed = self.0.iter().filter(|&(name, stamp)| before.remove(name) != Some(*stamp));
        let changed: Vec<_> = changed.map(|(name, _)| name.clone()).collect();
        changed.into_iter().chain(before.into_keys()).collect()
    }
}
