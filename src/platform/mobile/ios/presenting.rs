//! Shows the system's screens above the game.

use dispatch::Queue;
use objc2::rc::Retained;
use objc2_foundation::{CGRect, CGSize, MainThreadMarker};
use objc2_ui_kit::{UIApplication, UIPopoverArrowDirection, UIViewController};

use crate::platform::outside::mailbox::{self, Ticket, UnavailableError};

/// Runs `work` on the main thread later, and so never in the middle of a frame.
pub(super) fn on_main_thread(work: impl FnOnce(MainThreadMarker) + Send + 'static) {
    Queue::main().exec_async(|| MainThreadMarker::new().map_or((), work));
}

fn topmost(main_thread: MainThreadMarker) -> Option<Retained<UIViewController>> {
    // SAFETY: these getters take nothing, and may answer nil.
    unsafe {
        #[expect(deprecated, reason = "winit 0.30 has no scenes")]
        let root = UIApplication::sharedApplication(main_thread).keyWindow()?.rootViewController();
        let above = |below: &Retained<UIViewController>| {
            below.presentedViewController().filter(|above| !above.isBeingDismissed())
        };
        std::iter::successors(root, above).last()
    }
}

/// Shows a screen. It answers the ticket only if there is no window to show it in.
pub(super) fn present(ticket: Ticket, screen: &UIViewController) {
    if !try_to_present(screen) {
        mailbox::answer(ticket, Err(UnavailableError));
    }
}

/// Shows a screen, and returns whether there is a window to show it in.
pub(super) fn try_to_present(screen: &UIViewController) -> bool {
    let Some(below) = topmost(MainThreadMarker::from(screen)) else { return false };
    // SAFETY: UIKit retains what it presents, and a popover is given the anchor that it demands.
    unsafe {
        // On an iPad, the share sheet is one.
        if let Some((popover, view)) = screen.popoverPresentationController().zip(below.view()) {
            popover.setSourceView(Some(&view));
            popover.setSourceRect(CGRect::new(view.bounds().mid(), CGSize::ZERO));
            popover.setPermittedArrowDirections(UIPopoverArrowDirection::empty());
        }
        below.presentViewController_animated_completion(screen, true, None);
    }
    true
}
