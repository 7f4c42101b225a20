//! The desktop's clipboard.

use std::sync::{Mutex, PoisonError};

use arboard::Clipboard;

use super::exchange::ShareOutcome;

/// The open clipboard. On Linux, what was copied is gone once it is dropped.
static CLIPBOARD: Mutex<Option<Clipboard>> = Mutex::new(None);

async fn with<T: Send + 'static>(
    work: impl FnOnce(&mut Clipboard) -> Option<T> + Send + 'static,
) -> Option<T> {
    blocking::unblock(|| {
        let mut clipboard = CLIPBOARD.lock().unwrap_or_else(PoisonError::into_inner);
        *clipboard = clipboard.take().or_else(|| Clipboard::new().ok());
        work(clipboard.as_mut()?)
    })
    .await
}

pub(crate) fn has_share_sheet() -> bool {
    false
}

pub(crate) async fn share_link(link: String, _by_sheet: bool) -> ShareOutcome {
    with(|clipboard| clipboard.set_text(link).ok())
        .await
        .map_or(ShareOutcome::Failed, |()| ShareOutcome::Copied)
}

pub(crate) async fn paste() -> Option<String> {
    Some(with(|clipboard| clipboard.get_text().ok()).await.unwrap_or_default())
}
