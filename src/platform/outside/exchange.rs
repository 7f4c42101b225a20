//! What passes between the game and the outside.

use std::{io, time::Duration};

use halma_rules::{ReadError, Record};
use halma_text::{Phrase, faults};

pub(super) const NETWORK_PATIENCE: Duration = Duration::from_secs(15);

pub(crate) struct HttpRequest {
    pub(crate) url: String,
    pub(crate) token: Option<String>,
    /// Its media type and its text. Without one, the request is a GET.
    pub(crate) body: Option<(&'static str, String)>,
}

/// A file or a link that the player has given to the game.
pub(crate) struct Arrival {
    /// A link has none.
    pub(crate) file_name: Option<String>,
    pub(crate) record: Result<Record, ReadError>,
}

/// Why a file could not be chosen or saved.
pub(crate) struct FileTrouble(pub(crate) Phrase);

impl From<io::Error> for FileTrouble {
    fn from(error: io::Error) -> Self {
        Self(faults::io(error.kind()))
    }
}
