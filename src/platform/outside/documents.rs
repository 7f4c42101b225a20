//! A phone has no dialogs for files, so records go to the app's own documents.

use std::{io, path::PathBuf};

use halma_text::Language;

use super::exchange::{Arrival, FileTrouble, Shared};

#[cfg(target_os = "android")]
fn documents() -> Option<PathBuf> {
    bevy::android::ANDROID_APP.get()?.external_data_path()
}

#[cfg(target_os = "ios")]
fn documents() -> Option<PathBuf> {
    Some(std::env::home_dir()?.join("Documents"))
}

pub(crate) async fn pick_file(_language: Language) -> Result<Option<Arrival>, FileTrouble> {
    Ok(None)
}

pub(crate) async fn pick_text(_most_bytes: usize) -> Result<Option<String>, FileTrouble> {
    Ok(None)
}

pub(crate) fn has_share_sheet() -> bool {
    false
}

pub(crate) async fn share_link(_link: String, _by_sheet: bool) -> Shared {
    Shared::Failed
}

pub(crate) async fn paste() -> Option<String> {
    None
}

/// Where it went.
pub(crate) async fn save_file(
    name: String,
    text: String,
    _language: Language,
) -> Result<Option<String>, FileTrouble> {
    let path = documents().ok_or(io::Error::from(io::ErrorKind::NotFound))?.join(name);
    let place = path.display().to_string();
    blocking::unblock(move || std::fs::write(path, text)).await?;
    Ok(Some(place))
}
