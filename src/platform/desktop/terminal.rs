//! The terminal that the game may have been started from.

use std::io;

/// Attaches to the parent's console. Windows gives a program with a window none, so `--help` would print
/// nowhere.
pub fn join_terminal() {
    #[cfg(windows)]
    {
        use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
        // SAFETY: it takes no pointer, and changes nothing if the parent has no console.
        unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
    }
}

/// Whether a person or a script reads standard error. After a click, it leads nowhere or to the system's log.
#[cfg(unix)]
pub(super) fn errors_are_read() -> bool {
    use std::{
        fs::File,
        io::IsTerminal,
        os::{fd::AsFd, unix::fs::FileTypeExt},
    };
    let about = io::stderr().as_fd().try_clone_to_owned().and_then(|errors| File::from(errors).metadata());
    io::stderr().is_terminal() || about.is_ok_and(|about| about.file_type().is_fifo())
}

#[cfg(windows)]
pub(super) fn errors_are_read() -> bool {
    use std::os::windows::io::AsRawHandle;
    !io::stderr().as_raw_handle().is_null()
}
