//! A store of files in one folder.

use std::{
    fs,
    io::{self, ErrorKind, Write},
    path::PathBuf,
};

use halma_text::Phrase;
use tempfile::NamedTempFile;

use super::store::Store;

pub(super) struct Folder(pub(super) PathBuf);

fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
        other => other.map(Some),
    }
}

impl Store for Folder {
    fn place(&self) -> Phrase {
        Phrase::verbatim(self.0.display())
    }

    fn names(&self) -> io::Result<Vec<String>> {
        let entries = unless_missing(fs::read_dir(&self.0))?.into_iter().flatten();
        entries.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned())).collect()
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        unless_missing(fs::read(self.0.join(name)))
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        fs::create_dir_all(&self.0)?;
        let mut file = NamedTempFile::new_in(&self.0)?;
        file.write_all(text.as_bytes())?;
        file.as_file().sync_all()?;
        file.persist(self.0.join(name))?;
        Ok(())
    }

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        fs::rename(self.0.join(name), self.0.join(new_name))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        unless_missing(fs::remove_file(self.0.join(name))).map(drop)
    }
}
