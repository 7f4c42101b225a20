//! Files opened from the Finder. macOS sends them as an Apple event, which winit ignores.

use std::{
    path::PathBuf,
    sync::mpsc::{self, Receiver, Sender},
};

use bevy::{
    prelude::*,
    window::{PrimaryWindow, WindowEvent},
    winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent},
};
use objc2::{AnyThread, DefinedClass, define_class, msg_send, rc::Retained, runtime::NSObject, sel};
use objc2_app_kit::NSApplicationWillFinishLaunchingNotification;
use objc2_foundation::{NSAppleEventDescriptor, NSAppleEventManager, NSNotification, NSNotificationCenter};

const CORE_EVENTS: u32 = u32::from_be_bytes(*b"aevt");
const OPEN_DOCUMENTS: u32 = u32::from_be_bytes(*b"odoc");
const DIRECT_OBJECT: u32 = u32::from_be_bytes(*b"----");

pub(super) fn plugin(app: &mut App) {
    let Some(event_loop) = app.world().get_resource::<EventLoopProxyWrapper>() else { return };
    let (files, opened) = mpsc::channel();
    let listener = Listener::alloc().set_ivars(Outlet { files, event_loop: (**event_loop).clone() });
    // SAFETY: this is how `NSObject` is initialised.
    let listener: Retained<Listener> = unsafe { msg_send![super(listener), init] };
    // SAFETY: the listener has this method, which takes a notification.
    unsafe {
        NSNotificationCenter::defaultCenter().addObserver_selector_name_object(
            &listener,
            sel!(willFinishLaunching:),
            Some(NSApplicationWillFinishLaunchingNotification),
            None,
        );
    }
    // The system may call it until the process ends, and does not keep it alive.
    std::mem::forget(listener);
    app.insert_non_send(Opened(opened)).add_systems(PreUpdate, drop_on_window);
}

struct Opened(Receiver<PathBuf>);

struct Outlet {
    files: Sender<PathBuf>,
    event_loop: EventLoopProxy<WinitUserEvent>,
}

define_class!(
    // SAFETY: `NSObject` asks nothing of a subclass, and this one has no `Drop`.
    #[unsafe(super(NSObject))]
    #[name = "HalmaFinderListener"]
    #[ivars = Outlet]
    struct Listener;

    impl Listener {
        // Any earlier, AppKit would put its own handler over ours. Any later, the first file would be missed.
        #[unsafe(method(willFinishLaunching:))]
        fn will_finish_launching(&self, _notification: &NSNotification) {
            // SAFETY: the codes are 32 bits wide, and the method takes an event and its reply.
            let () = unsafe {
                msg_send![
                    &*NSAppleEventManager::sharedAppleEventManager(),
                    setEventHandler: self,
                    andSelector: sel!(openDocuments:withReply:),
                    forEventClass: CORE_EVENTS,
                    andEventID: OPEN_DOCUMENTS,
                ]
            };
        }

        #[unsafe(method(openDocuments:withReply:))]
        fn open_documents(&self, event: &NSAppleEventDescriptor, _reply: Option<&NSAppleEventDescriptor>) {
            if let Some(path) = first_file(event) {
                // Sending fails only once the game has ended.
                _ = self.ivars().files.send(path);
                _ = self.ivars().event_loop.send_event(WinitUserEvent::WakeUp);
            }
        }
    }
);

/// The first of an event's files. The game shows one record at a time.
fn first_file(event: &NSAppleEventDescriptor) -> Option<PathBuf> {
    // SAFETY: it takes a code of 32 bits, and gives a descriptor or nil.
    let files: Option<Retained<NSAppleEventDescriptor>> =
        unsafe { msg_send![event, paramDescriptorForKeyword: DIRECT_OBJECT] };
    let files = files?;
    // A list counts from 1. A single file may come without one.
    files.descriptorAtIndex(1).unwrap_or(files).fileURLValue()?.to_file_path()
}

/// Reports each opened file as dropped on the window, so that the game treats both alike.
fn drop_on_window(
    opened: NonSend<Opened>,
    window: Single<Entity, With<PrimaryWindow>>,
    mut events: MessageWriter<WindowEvent>,
) {
    for path_buf in opened.0.try_iter() {
        events.write(FileDragAndDrop::DroppedFile { window: *window, path_buf }.into());
    }
}
