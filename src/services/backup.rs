//! One file that holds the others. Each feature says which of its files go in, and how they are merged back.

use std::{collections::BTreeMap, path::PathBuf};

use bevy::prelude::*;
use halma_text::{Phrase, say};
use serde::{Deserialize, Serialize};

use super::{
    files::Files,
    format::{self, Format, Unreadable},
};

pub(crate) const ENDING: &str = "halma-backup";
/// Some 15,000 games.
pub(crate) const MAX_BYTES: usize = 32 << 20;

/// A file with the backups' ending has been dropped on the window.
#[derive(Message)]
pub(crate) struct DroppedBackup(pub(crate) PathBuf);

#[derive(Serialize, Deserialize)]
struct BackupFile {
    version: u32,
    /// The text of each, by its name.
    files: BTreeMap<String, String>,
}

impl Format for BackupFile {
    const VERSION: u32 = 1;
    type Content = BTreeMap<String, String>;

    fn description() -> Phrase {
        say!(file_backup)
    }

    fn into_content(self) -> Option<Self::Content> {
        Some(self.files)
    }
}

/// The files whose names start alike.
#[derive(Clone)]
struct Part {
    prefix: &'static str,
    check: fn(&[u8]) -> Result<(), Phrase>,
    merge: fn(&mut Restoration),
}

#[derive(Resource, Clone, Default)]
pub(crate) struct Parts(Vec<Part>);

fn refusal<F: Format>(why: Unreadable) -> Phrase {
    say!(backup_unreadable, what = F::description(), is_newer = matches!(why, Unreadable::Newer))
}

/// No other file goes into a backup, so none with a token does.
pub(crate) fn include<F: Format>(app: &mut App, prefix: &'static str, merge: fn(&mut Restoration)) {
    let check = |bytes: &[u8]| format::read::<F>(bytes).map(drop).map_err(refusal::<F>);
    app.world_mut().get_resource_or_init::<Parts>().0.push(Part { prefix, check, merge });
}

impl Parts {
    pub(crate) fn back_up(&self, files: &mut Files) -> String {
        let mut texts = BTreeMap::new();
        for part in &self.0 {
            for name in files.names(part.prefix) {
                let sound = files.bytes(&name).ok().flatten().filter(|bytes| (part.check)(bytes).is_ok());
                texts.extend(sound.map(|bytes| (name, String::from_utf8_lossy(&bytes).into_owned())));
            }
        }
        format::write(&BackupFile { version: BackupFile::VERSION, files: texts })
    }

    /// Gives the names that it wrote. It writes none unless the whole backup can be read.
    pub(crate) fn restore(&self, files: &mut Files, text: &str) -> Result<Vec<String>, Phrase> {
        let backup = format::read::<BackupFile>(text.as_bytes()).map_err(refusal::<BackupFile>)?;
        for (name, text) in &backup {
            // A name must not lead out of the game's folder.
            let is_plain = name.len() < 100 && !name.contains(['/', '\\', ':', '\0']);
            let part = self.0.iter().find(|part| is_plain && name.starts_with(part.prefix));
            (part.ok_or(refusal::<BackupFile>(Unreadable::Damaged))?.check)(text.as_bytes())?;
        }
        let mut restoration = Restoration { files, backup, written: Vec::new(), has_failed: false };
        self.0.iter().for_each(|part| (part.merge)(&mut restoration));
        if restoration.has_failed { Err(say!(backup_not_stored)) } else { Ok(restoration.written) }
    }
}

pub(crate) struct Restoration<'a> {
    files: &'a mut Files,
    backup: BTreeMap<String, String>,
    written: Vec<String>,
    has_failed: bool,
}

impl Restoration<'_> {
    /// So far, and without the prefix. Parts are merged in the order in which they were included.
    pub(crate) fn names_written(&self, prefix: &str) -> impl Iterator<Item = &str> {
        self.written.iter().filter_map(move |name| name.strip_prefix(prefix))
    }

    pub(crate) fn backed_up<F: Format>(&self, prefix: &str) -> BTreeMap<String, F::Content> {
        let texts = self.backup.iter().filter(|(name, _)| name.starts_with(prefix));
        texts
            .filter_map(|(name, text)| Some((name.clone(), format::read::<F>(text.as_bytes()).ok()?)))
            .collect()
    }

    pub(crate) fn stored<F: Format>(&mut self, prefix: &str) -> BTreeMap<String, F::Content> {
        let names = self.files.names(prefix).into_iter();
        names.filter_map(|name| self.files.load::<F>(&name).map(|content| (name, content))).collect()
    }

    /// For a file that stands alone: what is stored, and what the backup has, if it has any.
    pub(crate) fn both<F: Format>(&mut self, name: &str) -> Option<(Option<F::Content>, F::Content)> {
        Some((self.files.load::<F>(name), self.backed_up::<F>(name).remove(name)?))
    }

    /// Its feature hears of it as of a change by another window.
    pub(crate) fn put(&mut self, name: &str, file: &impl Format) {
        match self.files.save(name, file) {
            Some(_) => self.written.push(name.to_owned()),
            None => self.has_failed = true,
        }
        self.files.forget(name);
    }
}
