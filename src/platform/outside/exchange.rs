//! What passes between the game and the outside.

use std::{io, time::Duration};

use halma_rules::{Record, RecordError};
use halma_text::{Phrase, errors, say};

/// A request to the server.
pub(crate) struct HttpRequest {
    pub(crate) url: String,
    pub(crate) token: Option<String>,
    /// The body's media type and its text. Without a body, the request is a GET.
    pub(crate) body: Option<(&'static str, String)>,
    pub(crate) timeout: Duration,
}

/// What a text field is for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum TextKind {
    /// A player's name, which a browser may fill in.
    Name,
    Short,
    /// Whole sentences. They do not start selected, or the first letter typed would replace them all.
    Prose,
}

/// A file or a link that the player has given to the game.
pub(crate) enum Arrival {
    File {
        name: String,
        record: Result<Box<Record>, RecordError>,
    },
    /// A text that should hold a link.
    #[cfg_attr(not(any(target_arch = "wasm32", target_os = "android", target_os = "ios")), expect(dead_code))]
    Link(String),
}

/// A file that the player wants to save or to share.
#[allow(dead_code, reason = "no platform needs all of it")]
pub(crate) struct OutgoingFile {
    pub(crate) name: String,
    pub(crate) media_type: &'static str,
    pub(crate) bytes: Vec<u8>,
    /// Whether only its owner may read it, where the disk can tell users apart.
    pub(crate) is_private: bool,
}

impl OutgoingFile {
    /// A file in one of the game's own formats. To any other media type, a system would add that type's ending.
    pub(crate) fn text(name: String, text: String) -> Self {
        Self { name, media_type: "application/octet-stream", bytes: text.into_bytes(), is_private: false }
    }
}

/// What has become of a link that the player wanted to share.
#[allow(dead_code, reason = "no platform can come to all three")]
pub(crate) enum ShareOutcome {
    Copied,
    /// The system has dealt with the player itself.
    Shown,
    Failed,
}

/// Why a file could not be chosen, made or saved.
pub(crate) struct FileError(pub(crate) Phrase);

impl FileError {
    pub(crate) fn too_large(most_bytes: usize) -> Self {
        Self(say!(error_file_over_limit, mebibytes = most_bytes >> 20))
    }
}

impl From<io::Error> for FileError {
    fn from(error: io::Error) -> Self {
        Self(errors::io(error.kind()))
    }
}
