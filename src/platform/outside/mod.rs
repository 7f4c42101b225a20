//! The network, the player's files and other things outside the game. Playing needs none of them.

#[cfg(not(any(target_arch = "wasm32", target_os = "android", target_os = "ios")))]
mod dialogs;
#[cfg(any(target_os = "android", target_os = "ios"))]
mod documents;
mod exchange;
#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(any(target_arch = "wasm32", target_os = "android", target_os = "ios")))]
pub(crate) use self::dialogs::*;
#[cfg(any(target_os = "android", target_os = "ios"))]
pub(crate) use self::documents::*;
pub(crate) use self::exchange::{Arrival, FileTrouble, HttpRequest};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use self::native::*;
#[cfg(target_arch = "wasm32")]
pub(crate) use self::web::*;

pub(crate) const CAN_PICK_FILES: bool = !cfg!(any(target_os = "android", target_os = "ios"));
pub(crate) const CAN_SHARE_LINKS: bool = cfg!(target_arch = "wasm32");
