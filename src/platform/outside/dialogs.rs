//! The desktop's dialogs for opening and saving a record.

use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

use rfd::{AsyncFileDialog, FileHandle};

use super::{Arrival, read_file};

fn dialog() -> AsyncFileDialog {
    AsyncFileDialog::new().add_filter("Game records", &["halma"])
}

/// A dialog that cannot be shown answers as if cancelled, but sooner than a person could.
async fn ask(dialog: impl Future<Output = Option<FileHandle>>) -> Result<Option<PathBuf>, String> {
    let start = Instant::now();
    match dialog.await {
        None if start.elapsed() < Duration::from_millis(400) => {
            Err("this system has no file dialog (on Linux, install xdg-desktop-portal or zenity)".to_owned())
        }
        file => Ok(file.map(|file| file.path().to_owned())),
    }
}

pub(crate) async fn pick_file() -> Option<Arrival> {
    match ask(dialog().add_filter("All files", &["*"]).pick_file()).await {
        Ok(path) => Some(read_file(path?).await),
        Err(why) => Some(Arrival { name: "A file".to_owned(), bytes: Err(why), for_review: false }),
    }
}

/// Where it went, unless the player has called it off or is told by the system.
pub(crate) async fn save_file(name: String, text: String) -> Result<Option<String>, String> {
    let Some(path) = ask(dialog().set_file_name(name).save_file()).await? else { return Ok(None) };
    let place = path.display().to_string();
    let written = blocking::unblock(move || std::fs::write(path, text)).await;
    written.map(|()| Some(place.clone())).map_err(|why| format!("{place}: {why}"))
}
