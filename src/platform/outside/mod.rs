//! The network, the player's files and other things outside the game. Playing needs none of them.

#[cfg(not(any(target_arch = "wasm32", target_os = "android", target_os = "ios")))]
mod clipboard;
#[cfg(not(any(target_arch = "wasm32", target_os = "android", target_os = "ios")))]
mod desktop;
#[cfg(not(any(target_arch = "wasm32", target_os = "android", target_os = "ios")))]
mod dialogs;
#[cfg(any(target_os = "android", target_os = "ios"))]
mod documents;
pub(super) mod exchange;
#[cfg(any(test, target_os = "android", target_os = "ios"))]
pub(super) mod mailbox;
#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(any(target_os = "android", target_os = "ios"))]
mod sheets;
#[cfg(target_arch = "wasm32")]
mod web;

pub(crate) use self::exchange::{Arrival, FileError, HttpRequest, OutgoingFile, ShareOutcome, TextKind};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use self::native::*;
#[cfg(target_arch = "wasm32")]
pub(crate) use self::web::*;
#[cfg(not(any(target_arch = "wasm32", target_os = "android", target_os = "ios")))]
pub(crate) use self::{clipboard::*, desktop::*, dialogs::*};
#[cfg(any(target_os = "android", target_os = "ios"))]
pub(crate) use self::{documents::*, sheets::*};

/// Whether text is typed in a field of the system's, which can show any character.
pub(crate) const HAS_TEXT_FIELD: bool =
    cfg!(any(target_arch = "wasm32", target_os = "android", target_os = "ios"));
