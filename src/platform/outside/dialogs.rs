//! The desktop's dialogs for opening and saving a record.

use rfd::AsyncFileDialog;

use super::{Arrival, read_file};

fn dialog() -> AsyncFileDialog {
    AsyncFileDialog::new().add_filter("Game records", &["halma"])
}

pub(crate) async fn pick_file() -> Option<Arrival> {
    let path = dialog().add_filter("All files", &["*"]).pick_file().await?.path().to_owned();
    Some(read_file(path).await)
}

/// Where it went, unless the player has called it off or is told by the system.
pub(crate) async fn save_file(name: String, text: String) -> Result<Option<String>, String> {
    let Some(file) = dialog().set_file_name(name).save_file().await else { return Ok(None) };
    let path = file.path().to_owned();
    let place = path.display().to_string();
    let written = blocking::unblock(move || std::fs::write(path, text)).await;
    written.map(|()| Some(place.clone())).map_err(|why| format!("{place}: {why}"))
}
