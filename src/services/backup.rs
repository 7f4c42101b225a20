//! One file that holds the others. Each feature says which of its files go in, and how they are merged back.

use std::{collections::BTreeMap, io, path::PathBuf};

use bevy::prelude::*;
use halma_text::{Phrase, errors, say};
use serde::{Deserialize, Serialize};

use super::{
    files::Files,
    format::{self, Format, FormatError},
    storage::FilesHandle,
};
use crate::platform;

/// The extension of a backup's file name.
pub(crate) const ENDING: &str = "halma-backup";
/// The size of the largest backup, which holds some 60,000 games.
pub(crate) const MAX_BYTES: usize = 128 << 20;

/// A file with the backups' ending has been dropped on the window.
#[derive(Message)]
pub(crate) struct DroppedBackup(pub(crate) PathBuf);

#[derive(Serialize, Deserialize)]
struct BackupFile {
    version: u32,
    /// The text of each file, by its name.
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

/// One kind of file in a backup: all those whose names start with `prefix`.
#[derive(Clone)]
struct BackupPart {
    prefix: &'static str,
    check: fn(&[u8]) -> Result<(), Phrase>,
    merge: fn(&mut Restoration),
}

/// Every kind of file that goes into a backup.
#[derive(Resource, Clone, Default)]
pub(crate) struct BackupParts(Vec<BackupPart>);

fn refusal<F: Format>(why: FormatError) -> Phrase {
    say!(backup_unreadable, what = F::description(), is_newer = matches!(why, FormatError::Newer))
}

/// Puts the files that start with `prefix` into backups. No other file goes in, so none with a token does.
pub(crate) fn include<F: Format>(app: &mut App, prefix: &'static str, merge: fn(&mut Restoration)) {
    let check = |bytes: &[u8]| format::read::<F>(bytes).map(drop).map_err(refusal::<F>);
    app.world_mut().get_resource_or_init::<BackupParts>().0.push(BackupPart { prefix, check, merge });
}

/// A backup that is ready to be saved.
pub(crate) struct Backup {
    pub(crate) text: String,
    /// How many files the backup lacks because they could not be read now.
    pub(crate) unreadable: usize,
    /// How many files the backup lacks because they could not be read at an earlier time.
    pub(crate) kept_aside: usize,
}

impl BackupParts {
    /// Makes a backup. Fails if there is no telling what it would lack.
    pub(crate) async fn back_up(&self, files: &FilesHandle) -> io::Result<Backup> {
        platform::fetch_older_files().await?;
        let (mut texts, mut unreadable, mut kept_aside) = (BTreeMap::new(), 0, 0);
        for part in &self.0 {
            kept_aside += files.with(|files| files.count_kept_aside(part.prefix))?;
            let names = files.with(|files| files.list(part.prefix))?;
            let read = |files: &mut Files, name: &str| match files.bytes(name) {
                Ok(Some(bytes)) if (part.check)(&bytes).is_ok() => {
                    (String::from_utf8(bytes).ok(), !files.is_untouchable(name))
                }
                // It has been deleted since it was listed.
                Ok(None) => (None, true),
                _ => (None, false),
            };
            for ((text, is_whole), name) in files.for_each(&names, read).await.into_iter().zip(names) {
                unreadable += usize::from(!is_whole);
                texts.extend(text.map(|text| (name, text)));
            }
        }
        let text = format::write(&BackupFile { version: BackupFile::VERSION, files: texts });
        Ok(Backup { text, unreadable, kept_aside })
    }

    /// Merges a backup in, and gives the names that it wrote. It writes none unless the whole backup can be read.
    pub(crate) async fn restore(&self, files: &FilesHandle, text: &str) -> Result<Vec<String>, Phrase> {
        let backup = format::read::<BackupFile>(text.as_bytes()).map_err(refusal::<BackupFile>)?;
        let check = |_: &mut Files, name: &str| {
            // A name must not lead out of the game's folder.
            let is_plain = name.len() < 100 && !name.contains(['/', '\\', ':', '\0']);
            let part = self.0.iter().find(|part| is_plain && name.starts_with(part.prefix));
            (part.ok_or(refusal::<BackupFile>(FormatError::Damaged))?.check)(backup[name].as_bytes())
        };
        let names: Vec<_> = backup.keys().cloned().collect();
        files.for_each(&names, check).await.into_iter().collect::<Result<(), _>>()?;
        // Merging must know all that is here.
        let unread = |error: io::Error| say!(backup_not_merged, why = errors::io(error.kind()));
        platform::fetch_older_files().await.map_err(unread)?;
        let (written, are_saved) = files.with(|files| {
            let mut restoration = Restoration { files, backup, written: Vec::new() };
            self.0.iter().for_each(|part| (part.merge)(&mut restoration));
            let Restoration { files, written, .. } = restoration;
            let are_saved = written.iter().all(|name| files.is_saved(name));
            (written, are_saved)
        });
        let are_saved = platform::finish_writing().await.is_ok() && are_saved;
        if are_saved { Ok(written) } else { Err(say!(backup_not_stored)) }
    }
}

/// A backup that is being merged into the stored files.
pub(crate) struct Restoration<'a> {
    files: &'a mut Files,
    backup: BTreeMap<String, String>,
    written: Vec<String>,
}

impl Restoration<'_> {
    /// The names written so far, without `prefix`. Parts are merged in the order in which they were included.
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

    /// The stored and the backed-up content of one file, or `None` if the backup lacks it.
    pub(crate) fn both<F: Format>(&mut self, name: &str) -> Option<(Option<F::Content>, F::Content)> {
        Some((self.files.load::<F>(name), self.backed_up::<F>(name).remove(name)?))
    }

    /// Saves a merged file. Its feature hears of that as of a change by another window.
    pub(crate) fn put(&mut self, name: &str, file: &impl Format) {
        self.files.save(name, file);
        self.files.announce(name);
        self.written.push(name.to_owned());
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use bevy::tasks::block_on;

    use super::{super::storage::Storage, *};

    /// Any format will do, so the files are empty backups.
    fn sound() -> BackupFile {
        BackupFile { version: BackupFile::VERSION, files: BTreeMap::new() }
    }

    fn back_up(storage: &Storage) -> (Vec<String>, usize, usize) {
        let mut app = App::new();
        include::<BackupFile>(&mut app, "game-", |_| ());
        let backup = block_on(app.world().resource::<BackupParts>().back_up(&storage.handle())).unwrap();
        let files = format::read::<BackupFile>(backup.text.as_bytes()).ok().unwrap();
        (files.into_keys().collect(), backup.unreadable, backup.kept_aside)
    }

    #[test]
    fn a_backup_counts_the_files_that_it_lacks() {
        let data = tempfile::tempdir().unwrap();
        fs::write(data.path().join("game-sound.ron"), format::write(&sound())).unwrap();
        fs::write(data.path().join("game-damaged.ron"), "(vers").unwrap();
        fs::write(data.path().join("game-newer.ron"), "(version: 9)").unwrap();
        fs::create_dir(data.path().join("game-unreadable.ron")).unwrap();
        fs::write(data.path().join("game-earlier.ron.kept-1"), "").unwrap();
        fs::write(data.path().join("account.ron"), "in no backup").unwrap();
        assert_eq!(back_up(&Storage::new(Some(data.path().into()))), (vec!["game-sound".into()], 3, 1));
    }

    #[test]
    fn a_backup_has_what_could_not_be_saved() {
        let not_a_folder = tempfile::NamedTempFile::new().unwrap();
        let storage = Storage::new(Some(not_a_folder.path().into()));
        storage.handle().with(|files| files.save("game-1", &sound()));
        assert_eq!(back_up(&storage), (vec!["game-1".into()], 0, 0));
    }
}
