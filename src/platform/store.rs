//! What a platform must offer to keep files.

use std::io;

use halma_text::Phrase;

/// Named blobs that outlive the process.
pub(crate) trait Store: Send + Sync + 'static {
    /// Where the blobs are, as in "It is kept in …".
    fn place(&self) -> Phrase;
    fn names(&self) -> io::Result<Vec<String>>;
    /// The names of the blobs that were written last, if there are too many to read them all at the start.
    fn latest_names(&self) -> Option<Vec<String>>;
    /// The names of the blobs that others may have written or removed since this was last asked, or since the start.
    fn take_touched_names(&mut self) -> Vec<String>;
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;
    /// Replaces the whole blob, or leaves it as it was.
    fn write(&self, name: &str, text: &str) -> io::Result<()>;
    fn rename(&self, name: &str, new_name: &str) -> io::Result<()>;
    fn remove(&self, name: &str) -> io::Result<()>;
}
