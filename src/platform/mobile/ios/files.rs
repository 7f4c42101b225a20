//! iOS's document picker. A file that is opened reaches the app as a copy, and its address is that copy's path.

use std::{
    cell::RefCell,
    fs::{self, File},
    io::{self, Read},
    path::Path,
};

use objc2::{
    ClassType, DeclaredClass, declare_class, msg_send_id,
    mutability::MainThreadOnly,
    rc::Retained,
    runtime::{NSObject, NSObjectProtocol, ProtocolObject},
};
use objc2_foundation::{MainThreadMarker, NSArray, NSString, NSURL};
use objc2_ui_kit::{UIDocumentPickerDelegate, UIDocumentPickerViewController as Picker};
use objc2_uniform_type_identifiers::UTTypeData;

use super::presenting::{on_main_thread, present};
use crate::platform::outside::{
    exchange::OutgoingFile,
    mailbox::{self, Answer, Ticket},
};

declare_class!(
    struct Listener;

    // SAFETY: NSObject demands nothing of a subclass, and this has no `Drop`.
    unsafe impl ClassType for Listener {
        type Super = NSObject;
        type Mutability = MainThreadOnly;
        const NAME: &'static str = "HalmaPickerListener";
    }

    impl DeclaredClass for Listener {
        type Ivars = Ticket;
    }

    unsafe impl NSObjectProtocol for Listener {}

    // SAFETY: the signatures are the protocol's.
    unsafe impl UIDocumentPickerDelegate for Listener {
        #[method(documentPicker:didPickDocumentsAtURLs:)]
        fn picked(&self, _: &Picker, files: &NSArray<NSURL>) {
            mailbox::answer(*self.ivars(), Ok(files.first().and_then(address_of)));
        }

        #[method(documentPickerWasCancelled:)]
        fn cancelled(&self, _: &Picker) {
            mailbox::answer(*self.ivars(), Ok(None));
        }
    }
);

thread_local! {
    /// The picker's delegate, which the picker does not keep alive.
    static LISTENER: RefCell<Option<Retained<Listener>>> = const { RefCell::new(None) };
}

pub(super) fn address_of(file: &NSURL) -> Option<String> {
    // SAFETY: this getter takes nothing, and may answer nil.
    unsafe { file.path() }.as_deref().map(NSString::to_string)
}

fn show(ticket: Ticket, picker: &Picker) {
    let listener = MainThreadMarker::from(picker).alloc().set_ivars(ticket);
    // SAFETY: this is NSObject's initialiser.
    let listener: Retained<Listener> = unsafe { msg_send_id![super(listener), init] };
    // SAFETY: the picker's reference is a weak one.
    unsafe { picker.setDelegate(Some(ProtocolObject::from_ref(&*listener))) };
    LISTENER.set(Some(listener));
    present(ticket, picker);
}

/// Lets the player choose a file. There is no filter, as a messenger may have changed a file's ending.
pub(in crate::platform) fn choose_file(ticket: Ticket) {
    // SAFETY: the constant is the system's, and the array is not empty.
    on_main_thread(move |main_thread| unsafe {
        let kinds = NSArray::from_slice(&[UTTypeData]);
        show(ticket, &Picker::initForOpeningContentTypes_asCopy(main_thread.alloc(), &kinds, true));
    });
}

/// Saves a file where the player chooses, and answers with its name.
pub(in crate::platform) async fn save_file(
    OutgoingFile { name, bytes, .. }: OutgoingFile,
) -> io::Result<Answer> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join(name);
    let address = path.to_string_lossy().into_owned();
    blocking::unblock(move || fs::write(path, bytes)).await?;
    let export = |ticket| {
        // SAFETY: the picker demands a file that exists, and `folder` is kept until it has answered.
        on_main_thread(move |main_thread| unsafe {
            let files = NSArray::from_vec(vec![NSURL::fileURLWithPath(&NSString::from_str(&address))]);
            show(ticket, &Picker::initForExportingURLs_asCopy(main_thread.alloc(), &files, true));
        });
    };
    Ok(mailbox::ask(export).await.map(|address| address.as_deref().map(file_name)))
}

/// Puts a file where the share sheet can take it from, and returns its address. Another app may read it late, so it
/// stays until the system clears the folder. It may block.
pub(in crate::platform) fn offer_file(name: &str, bytes: &[u8]) -> io::Result<String> {
    let path = std::env::temp_dir().join(name);
    fs::write(&path, bytes).map(|()| path.to_string_lossy().into_owned())
}

/// Reads up to `most_bytes` of a file. It then deletes the copy, which the system leaves in a folder whose
/// name ends in "Inbox".
pub(in crate::platform) fn read_start(address: &str, most_bytes: usize) -> io::Result<Vec<u8>> {
    let (path, mut bytes) = (Path::new(address), Vec::new());
    let read = File::open(path).and_then(|file| file.take(most_bytes as u64).read_to_end(&mut bytes));
    if path.parent().is_some_and(|folder| folder.to_string_lossy().ends_with("Inbox")) {
        _ = fs::remove_file(path);
    }
    read.map(|_| bytes)
}

pub(in crate::platform) fn file_name(address: &str) -> String {
    address.rsplit('/').next().unwrap_or_default().to_owned()
}
