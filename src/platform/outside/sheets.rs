//! A phone's keyboard, share sheet, clipboard and browser.

use super::{
    exchange::{OutgoingFile, ShareOutcome, TextKind},
    mailbox,
};
use crate::platform::mobile::system;

/// Asks for a line of text in the system's own field. `refusal` says why the last answer was refused.
pub(crate) async fn ask_text(
    title: String,
    text: String,
    kind: TextKind,
    refusal: Option<String>,
) -> Option<String> {
    mailbox::ask(|ticket| system::ask_text(ticket, title, text, kind, refusal)).await.ok()?
}

pub(crate) fn has_share_sheet() -> bool {
    true
}

/// Offers a link in the share sheet. It copies the link if no sheet is wanted, or none can be shown.
pub(crate) async fn share_link(link: String, by_sheet: bool) -> ShareOutcome {
    if by_sheet && mailbox::ask(|ticket| system::share(ticket, link.clone())).await.is_ok() {
        return ShareOutcome::Shown;
    }
    mailbox::ask(|ticket| system::copy(ticket, link))
        .await
        .map_or(ShareOutcome::Failed, |_| ShareOutcome::Copied)
}

pub(crate) fn can_share_file(_media_type: &str) -> bool {
    true
}

/// Offers a file in the share sheet, if one can be shown. A phone does not say whether the player has sent it.
pub(crate) async fn share_file(file: &OutgoingFile) -> Option<bool> {
    let (name, bytes) = (file.name.clone(), file.bytes.clone());
    let address = blocking::unblock(move || system::offer_file(&name, &bytes)).await.ok()?;
    mailbox::ask(|ticket| system::share_file(ticket, address, file.media_type)).await.ok().map(|_| true)
}

pub(crate) async fn paste() -> Option<String> {
    Some(mailbox::ask(system::paste).await.ok().flatten().unwrap_or_default())
}

/// Opens a page in the browser. The game shows the address as well, so a failure needs no message.
pub(crate) fn open_page(url: String) {
    system::open_page(url);
}
