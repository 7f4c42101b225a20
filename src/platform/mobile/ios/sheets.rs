//! iOS's alerts, share sheet and pasteboard.

use std::process;

use bevy::prelude::World;
use block2::RcBlock;
use halma_text::{Language, Phrase, say};
use objc2::{rc::Retained, runtime::AnyObject};
use objc2_foundation::{NSArray, NSBundle, NSString, NSURL};
use objc2_ui_kit::{
    UIActivityViewController, UIAlertAction, UIAlertActionStyle, UIAlertController, UIAlertControllerStyle,
    UIPasteboard,
};

use super::presenting::{on_main_thread, present, try_to_present};
use crate::platform::outside::{
    exchange::TextKind,
    mailbox::{self, Ticket, UnavailableError},
};

/// Puts an alert's words into the system's language. UIKit has no buttons of its own for an alert, and ours
/// follow the system, as those of its other screens do.
fn in_system_language(words: Phrase) -> Retained<NSString> {
    // SAFETY: this getter takes nothing, and its array is never nil.
    let tag = unsafe { NSBundle::mainBundle().preferredLocalizations() }.first().map(NSString::to_string);
    let language = Language::all().find(|language| Some(language.tag()) == tag.as_deref());
    NSString::from_str(&language.unwrap_or_default().text(&words))
}

pub(in crate::platform) fn ask_text(
    ticket: Ticket,
    title: String,
    text: String,
    _kind: TextKind,
    refusal: Option<String>,
) {
    // SAFETY: UIKit copies the blocks, and calls them on this thread. They hold the field but not the alert,
    // which can therefore be freed.
    on_main_thread(move |main_thread| unsafe {
        let alert = UIAlertController::alertControllerWithTitle_message_preferredStyle(
            Some(&NSString::from_str(&title)),
            refusal.as_deref().map(NSString::from_str).as_deref(),
            UIAlertControllerStyle::Alert,
            main_thread,
        );
        alert.addTextFieldWithConfigurationHandler(None);
        let Some(field) = alert.textFields().and_then(|fields| fields.firstObject()) else {
            return mailbox::answer(ticket, Err(UnavailableError));
        };
        field.setText(Some(&NSString::from_str(&text)));

        let add_button = |words, style, answer: Box<dyn Fn() -> Option<String>>| {
            let handler = RcBlock::new(move |_| mailbox::answer(ticket, Ok(answer())));
            let title = in_system_language(words);
            let button = UIAlertAction::actionWithTitle_style_handler(
                Some(&title),
                style,
                Some(&handler),
                main_thread,
            );
            alert.addAction(&button);
            button
        };
        // The game's fonts have accented letters, but no loose accents.
        let typed = move || field.text().map(|text| text.precomposedStringWithCanonicalMapping().to_string());
        add_button(say!(cancel), UIAlertActionStyle::Cancel, Box::new(|| None));
        alert.setPreferredAction(Some(&add_button(say!(ok), UIAlertActionStyle::Default, Box::new(typed))));
        present(ticket, &alert);
    });
}

/// Offers an object in the share sheet. `item` must make one of the kinds that the sheet takes.
fn show_share_sheet(ticket: Ticket, item: impl FnOnce() -> Retained<AnyObject> + Send + 'static) {
    // SAFETY: the array is not empty, and the sheet retains it.
    on_main_thread(move |main_thread| unsafe {
        let items = NSArray::from_vec(vec![item()]);
        let sheet = main_thread.alloc();
        present(
            ticket,
            &UIActivityViewController::initWithActivityItems_applicationActivities(sheet, &items, None),
        );
        mailbox::answer(ticket, Ok(None));
    });
}

pub(in crate::platform) fn share(ticket: Ticket, text: String) {
    // SAFETY: a string is an object.
    show_share_sheet(ticket, move || unsafe { Retained::cast(NSString::from_str(&text)) });
}

/// Shares the file at this address. Its ending tells the system its type.
pub(in crate::platform) fn share_file(ticket: Ticket, address: String, _media_type: &str) {
    // SAFETY: any path makes a URL, which is an object.
    show_share_sheet(ticket, move || unsafe {
        Retained::cast(NSURL::fileURLWithPath(&NSString::from_str(&address)))
    });
}

pub(in crate::platform) fn copy(ticket: Ticket, text: String) {
    on_main_thread(move |_| {
        // SAFETY: the pasteboard copies the string.
        unsafe { UIPasteboard::generalPasteboard().setString(Some(&NSString::from_str(&text))) };
        mailbox::answer(ticket, Ok(None));
    });
}

pub(in crate::platform) fn paste(ticket: Ticket) {
    // SAFETY: these getters take nothing, and may answer nil.
    on_main_thread(move |_| unsafe {
        let pasteboard = UIPasteboard::generalPasteboard();
        // Some apps copy a link only as an address.
        let text = if pasteboard.hasStrings() {
            pasteboard.string()
        } else {
            pasteboard.URL().and_then(|url| url.absoluteString())
        };
        mailbox::answer(ticket, Ok(text.as_deref().map(NSString::to_string)));
    });
}

/// Says why the app must end, and then ends it. winit ignores `AppExit` on iOS, and an app that ends unasked
/// looks like a crash.
pub(in crate::platform) fn end_without_graphics(_: &mut World) {
    // SAFETY: UIKit copies the block, and calls it on this thread.
    on_main_thread(|main_thread| unsafe {
        let alert = UIAlertController::alertControllerWithTitle_message_preferredStyle(
            Some(&in_system_language(say!(page_graphics_lost))),
            Some(&in_system_language(say!(app_crash))),
            UIAlertControllerStyle::Alert,
            main_thread,
        );
        let end = RcBlock::new(|_| -> () { process::exit(1) });
        alert.addAction(&UIAlertAction::actionWithTitle_style_handler(
            Some(&in_system_language(say!(close))),
            UIAlertActionStyle::Default,
            Some(&end),
            main_thread,
        ));
        if !try_to_present(&alert) {
            process::exit(1);
        }
    });
}
