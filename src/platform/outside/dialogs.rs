//! The desktop's dialogs for opening and saving a file.

use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

use halma_saving::replace;
use halma_text::{Language, errors, say};
use rfd::{AsyncFileDialog, FileHandle};

use super::{
    exchange::{Arrival, FileError, OutgoingFile},
    native::{read_file, read_text},
};

fn dialog(language: Language) -> AsyncFileDialog {
    AsyncFileDialog::new().add_filter(language.text(&say!(file_kind_records)), &["halma"])
}

/// Waits for a dialog. One that cannot be shown answers as if cancelled, but sooner than a person could.
async fn ask(dialog: impl Future<Output = Option<FileHandle>>) -> Result<Option<PathBuf>, FileError> {
    let start = Instant::now();
    match dialog.await {
        None if start.elapsed() < Duration::from_millis(400) => Err(FileError(say!(no_file_dialog))),
        file => Ok(file.map(|file| file.path().to_owned())),
    }
}

pub(crate) async fn pick_file(language: Language) -> Result<Option<Arrival>, FileError> {
    // On macOS `rfd` merges the filters and takes the star for an ending, so that no other file could be chosen.
    let dialog = if cfg!(target_os = "macos") {
        AsyncFileDialog::new()
    } else {
        dialog(language).add_filter(language.text(&say!(file_kind_all)), &["*"])
    };
    let Some(path) = ask(dialog.pick_file()).await? else { return Ok(None) };
    Ok(Some(read_file(path).await))
}

pub(crate) async fn pick_text(most_bytes: usize) -> Result<Option<String>, FileError> {
    let Some(path) = ask(AsyncFileDialog::new().pick_file()).await? else { return Ok(None) };
    read_text(path, most_bytes).await.map(Some)
}

/// Saves a file where the player chooses. It returns the path, unless the player has called it off.
pub(crate) async fn save_file(
    OutgoingFile { name, bytes, is_private, .. }: OutgoingFile,
    language: Language,
) -> Result<Option<String>, FileError> {
    let dialog = if name.ends_with(".halma") { dialog(language) } else { AsyncFileDialog::new() };
    let Some(path) = ask(dialog.set_file_name(name).save_file()).await? else { return Ok(None) };
    let place = path.display().to_string();
    let written = blocking::unblock(move || replace(&path, &bytes, is_private)).await;
    written.map_err(|error| FileError(errors::writing(error.kind())))?;
    Ok(Some(place))
}
