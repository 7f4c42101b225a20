//! The desktop's browser, and what only pages and phones have.

use super::exchange::{Arrival, OutgoingFile, TextKind};

/// Opens a page in the browser. The game shows the address as well, so a failure needs no message.
pub(crate) fn open_page(url: String) {
    blocking::unblock(move || webbrowser::open(&url)).detach();
}

/// Never returns, as on the desktop every file comes with the window's own events.
pub(crate) async fn next_arrival() -> Arrival {
    std::future::pending().await
}

pub(crate) fn can_share_file(_media_type: &str) -> bool {
    false
}

/// Gives no answer, as the desktop has no share sheet.
pub(crate) async fn share_file(_file: &OutgoingFile) -> Option<bool> {
    None
}

/// Gives no text, as the desktop has no field of the system's to ask in.
pub(crate) async fn ask_text(
    _title: String,
    _text: String,
    _kind: TextKind,
    _refusal: Option<String>,
) -> Option<String> {
    None
}
