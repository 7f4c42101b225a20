//! Keeps a folder out of iCloud's backups and a computer's.

use std::{io, path::Path};

use objc2_foundation::{NSNumber, NSString, NSURL, NSURLIsExcludedFromBackupKey};

/// Marks a folder as not to be backed up. The mark holds for all that the folder has, now or later.
pub(in crate::platform) fn exclude_from_backups(folder: &Path) -> io::Result<()> {
    // SAFETY: the key is the system's, and takes a Boolean number.
    let marked = unsafe {
        let folder = NSURL::fileURLWithPath(&NSString::from_str(&folder.to_string_lossy()));
        folder.setResourceValue_forKey_error(Some(&NSNumber::new_bool(true)), NSURLIsExcludedFromBackupKey)
    };
    marked.map_err(|error| io::Error::other(error.to_string()))
}
