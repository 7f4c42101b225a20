//! Shows the server's pages in Safari's own view inside the app, as App Review asks of a sign-in.

use std::sync::{
    OnceLock,
    atomic::{AtomicBool, Ordering},
};

use bevy::{
    prelude::*,
    window::{WindowEvent, WindowFocused},
    winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent},
};
use objc2::{
    ClassType, DeclaredClass, declare_class, extern_class, msg_send, msg_send_id,
    mutability::MainThreadOnly,
    rc::Retained,
    runtime::{AnyObject, NSObject},
};
use objc2_foundation::{MainThreadMarker, NSString, NSURL};
use objc2_ui_kit::{UIModalPresentationStyle, UIResponder, UIViewController};

use super::presenting::{on_main_thread, try_to_present};

static HAS_CLOSED: AtomicBool = AtomicBool::new(false);
static EVENT_LOOP: OnceLock<EventLoopProxy<WinitUserEvent>> = OnceLock::new();

pub(super) fn plugin(app: &mut App) {
    _ = EVENT_LOOP.set((**app.world().resource::<EventLoopProxyWrapper>()).clone());
    app.add_systems(First, report_return);
}

/// Reports the focus as back once the view has closed. The game looks at the account again when its window
/// has the focus back, but UIKit never takes that away.
fn report_return(window: Single<Entity, With<Window>>, mut events: MessageWriter<WindowEvent>) {
    if HAS_CLOSED.swap(false, Ordering::Relaxed) {
        events.write(WindowFocused { window: *window, focused: true }.into());
    }
}

extern_class!(
    struct Safari;

    // SAFETY: this is the class's place in SafariServices, which `Halma.xcconfig` links.
    unsafe impl ClassType for Safari {
        #[inherits(UIResponder, NSObject)]
        type Super = UIViewController;
        type Mutability = MainThreadOnly;
        const NAME: &'static str = "SFSafariViewController";
    }
);

declare_class!(
    struct Listener;

    // SAFETY: NSObject demands nothing of a subclass, and this has no `Drop`.
    unsafe impl ClassType for Listener {
        type Super = NSObject;
        type Mutability = MainThreadOnly;
        const NAME: &'static str = "HalmaSafariListener";
    }

    impl DeclaredClass for Listener {}

    // SAFETY: the signature is that of `SFSafariViewControllerDelegate`.
    unsafe impl Listener {
        #[method(safariViewControllerDidFinish:)]
        fn closed(&self, _: &AnyObject) {
            HAS_CLOSED.store(true, Ordering::Relaxed);
            _ = EVENT_LOOP.get().map(|event_loop| event_loop.send_event(WinitUserEvent::WakeUp));
        }
    }
);

thread_local! {
    /// The delegate of Safari's view, which the view does not keep alive.
    static LISTENER: Option<Retained<Listener>> = MainThreadMarker::new().map(|main_thread| {
        // SAFETY: this is NSObject's initialiser.
        unsafe { msg_send_id![super(main_thread.alloc().set_ivars(())), init] }
    });
}

/// Shows a page over the game. The player closes it, as the page may show a recovery code that is still to be
/// noted.
pub(in crate::platform) fn open_page(url: String) {
    // The address comes from a server, and the view throws on any other scheme.
    if !url.starts_with("https://") && !url.starts_with("http://") {
        return;
    }
    // SAFETY: the selectors and their arguments are the class's, and its reference to the delegate is a weak one.
    on_main_thread(move |main_thread| unsafe {
        let Some(url) = NSURL::URLWithString(&NSString::from_str(&url)) else { return };
        let safari: Retained<Safari> = msg_send_id![main_thread.alloc(), initWithURL: &*url];
        LISTENER.with(|listener| -> () { msg_send![&*safari, setDelegate: listener.as_deref()] });
        // The game stays on screen behind a sheet, and so goes on to collect the token. A swipe would close the
        // sheet without telling the delegate.
        safari.setModalPresentationStyle(UIModalPresentationStyle::UIModalPresentationPageSheet);
        safari.setModalInPresentation(true);
        try_to_present(&safari);
    });
}
