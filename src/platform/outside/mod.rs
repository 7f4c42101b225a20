//! The network, the player's files and other things outside the game. Playing needs none of them.

#[cfg(not(any(target_arch = "wasm32", target_os = "android", target_os = "ios")))]
mod dialogs;
#[cfg(any(target_os = "android", target_os = "ios"))]
mod documents;
#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(target_arch = "wasm32")]
mod web;

use std::time::Duration;

#[cfg(not(any(target_arch = "wasm32", target_os = "android", target_os = "ios")))]
pub(crate) use self::dialogs::*;
#[cfg(any(target_os = "android", target_os = "ios"))]
pub(crate) use self::documents::*;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use self::native::*;
#[cfg(target_arch = "wasm32")]
pub(crate) use self::web::*;

const NETWORK_PATIENCE: Duration = Duration::from_secs(15);

pub(crate) const CAN_PICK_FILES: bool = !cfg!(any(target_os = "android", target_os = "ios"));
pub(crate) const CAN_SHARE_LINKS: bool = cfg!(target_arch = "wasm32");

pub(crate) struct HttpRequest {
    pub(crate) url: String,
    pub(crate) token: Option<String>,
    /// Its media type and its text. Without one, the request is a GET.
    pub(crate) body: Option<(&'static str, String)>,
}

/// A file that the player has given to the game.
pub(crate) struct Arrival {
    pub(crate) name: String,
    /// At most one byte more than a record may have.
    pub(crate) bytes: Result<Vec<u8>, String>,
    pub(crate) for_review: bool,
}
