//! Hears of the files and links that iOS opens the app with.
//!
//! winit starts UIKit with no delegate. `Info.plist` names a subclass of the application, which brings one.

use block2::Block;
use objc2::{
    ClassType, DeclaredClass, declare_class, msg_send_id,
    mutability::MainThreadOnly,
    rc::{Allocated, Retained},
    runtime::{AnyObject, NSObject, NSObjectProtocol, ProtocolObject},
};
use objc2_foundation::{MainThreadMarker, NSURL, NSUserActivity};
use objc2_ui_kit::{UIApplication, UIApplicationDelegate, UIResponder};

use super::files::address_of;
use crate::platform::outside::mailbox::{self, Given};

/// Registers the application's class. That must come before the event loop, so that UIKit finds the class by
/// its name.
pub(super) fn register_application() {
    Application::class();
}

fn open(url: &NSURL) -> bool {
    // SAFETY: these getters take nothing.
    let (is_file, link) = unsafe { (url.isFileURL(), url.absoluteString()) };
    if is_file {
        address_of(url).map(Given::File).map(mailbox::give).is_some()
    } else {
        link.map(|link| mailbox::follow(link.to_string())).is_some()
    }
}

declare_class!(
    struct Delegate;

    // SAFETY: NSObject demands nothing of a subclass, and this has no `Drop`.
    unsafe impl ClassType for Delegate {
        type Super = NSObject;
        type Mutability = MainThreadOnly;
        const NAME: &'static str = "HalmaDelegate";
    }

    impl DeclaredClass for Delegate {}

    unsafe impl NSObjectProtocol for Delegate {}

    // SAFETY: the signatures are the protocol's.
    unsafe impl UIApplicationDelegate for Delegate {
        /// What the app was started with is passed on to the other two only if this agrees.
        #[method(application:didFinishLaunchingWithOptions:)]
        fn launched(&self, _: &UIApplication, _: Option<&AnyObject>) -> bool {
            true
        }

        #[method(application:openURL:options:)]
        fn open_file_or_link(&self, _: &UIApplication, url: &NSURL, _: Option<&AnyObject>) -> bool {
            open(url)
        }

        #[method(application:continueUserActivity:restorationHandler:)]
        fn open_site(&self, _: &UIApplication, visit: &NSUserActivity, _: &Block<dyn Fn(*mut AnyObject)>) -> bool {
            // SAFETY: this getter takes nothing, and may answer nil.
            unsafe { visit.webpageURL() }.is_some_and(|url| open(&url))
        }
    }
);

declare_class!(
    struct Application;

    // SAFETY: UIKit provides for this subclass, which has no `Drop`.
    unsafe impl ClassType for Application {
        #[inherits(UIResponder, NSObject)]
        type Super = UIApplication;
        type Mutability = MainThreadOnly;
        const NAME: &'static str = "HalmaApplication";
    }

    impl DeclaredClass for Application {}

    // SAFETY: this calls the superclass's initialiser first, and the delegate is never freed.
    unsafe impl Application {
        #[method_id(init)]
        fn init(this: Allocated<Self>) -> Retained<Self> {
            unsafe {
                let this: Retained<Self> = msg_send_id![super(this.set_ivars(())), init];
                let delegate = MainThreadMarker::from(&*this).alloc().set_ivars(());
                let delegate: Retained<Delegate> = msg_send_id![super(delegate), init];
                this.setDelegate(Some(ProtocolObject::from_ref(&*delegate)));
                // The application does not keep it alive.
                std::mem::forget(delegate);
                this
            }
        }
    }
);
