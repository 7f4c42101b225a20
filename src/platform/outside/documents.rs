//! A phone has no dialogs for files, so records go to the app's own documents.

use std::path::PathBuf;

use super::Arrival;

#[cfg(target_os = "android")]
fn documents() -> Option<PathBuf> {
    bevy::android::ANDROID_APP.get()?.external_data_path()
}

#[cfg(target_os = "ios")]
fn documents() -> Option<PathBuf> {
    Some(std::env::home_dir()?.join("Documents"))
}

pub(crate) async fn pick_file() -> Option<Arrival> {
    None
}

/// Where it went.
pub(crate) async fn save_file(name: String, text: String) -> Result<Option<String>, String> {
    let path = documents().ok_or("this app has no folder for documents")?.join(name);
    let place = path.display().to_string();
    blocking::unblock(move || std::fs::write(path, text)).await.map_err(|why| why.to_string())?;
    Ok(Some(place))
}
