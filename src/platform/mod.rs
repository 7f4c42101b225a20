//! Everything that differs between platforms. No other module has a `cfg`.

#[cfg(not(any(target_arch = "wasm32", target_os = "android", target_os = "ios")))]
mod desktop;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
#[cfg(any(target_os = "android", target_os = "ios"))]
mod mobile;
#[cfg(not(target_arch = "wasm32"))]
mod native;
mod outside;
#[cfg(target_arch = "wasm32")]
mod web;

use std::io;

#[cfg(not(any(target_arch = "wasm32", target_os = "android", target_os = "ios")))]
pub(crate) use self::desktop::{plugin, window};
#[cfg(any(target_os = "android", target_os = "ios"))]
pub(crate) use self::mobile::{plugin, window};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use self::native::{adjust_plugins, appraise, breathe, may_play_sound, search, store};
#[cfg(target_arch = "wasm32")]
pub(crate) use self::web::{
    adjust_plugins, appraise, breathe, may_play_sound, plugin, search, store, window,
};

pub(crate) use self::outside::*;

const TITLE: &str = "Halma & Chinese Checkers";

/// Whether the system's Back button on the title screen closes the app.
pub(crate) const BACK_LEAVES_APP: bool = cfg!(target_os = "android");

/// Named blobs that outlive the process.
pub(crate) trait Store: Send + Sync + 'static {
    /// Where they are, to end a sentence such as "It is kept in …".
    fn place(&self) -> String;
    fn names(&self) -> io::Result<Vec<String>>;
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;
    /// Replaces the whole blob, or leaves it as it was.
    fn write(&self, name: &str, text: &str) -> io::Result<()>;
    fn rename(&self, name: &str, new_name: &str) -> io::Result<()>;
    fn remove(&self, name: &str) -> io::Result<()>;
}
