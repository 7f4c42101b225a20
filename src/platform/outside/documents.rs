//! A phone's files: those that the player chooses, and those that other apps hand over.

use halma_rules::{Record, RecordError};
use halma_text::{Language, errors, say};

use super::{
    exchange::{Arrival, FileError, OutgoingFile},
    mailbox::{self, Given, UnavailableError},
    native::text_of,
};
use crate::platform::mobile::system;

impl From<UnavailableError> for FileError {
    fn from(_: UnavailableError) -> Self {
        Self(say!(no_file_chooser))
    }
}

/// Reads a record on another thread, as a file in the cloud may have to be fetched first.
async fn read_record(address: String) -> Arrival {
    blocking::unblock(move || {
        let name = system::file_name(&address);
        let bytes = system::read_start(&address, Record::MAX_BYTES + 1).map_err(RecordError::from);
        Arrival::File { name, record: bytes.and_then(|bytes| Record::read(&bytes[..])).map(Box::new) }
    })
    .await
}

pub(crate) async fn next_arrival() -> Arrival {
    match mailbox::next_given().await {
        Given::File(address) => read_record(address).await,
        Given::Text(text) => Arrival::Link(text),
    }
}

pub(crate) async fn pick_file(_language: Language) -> Result<Option<Arrival>, FileError> {
    let Some(address) = mailbox::ask(system::choose_file).await? else { return Ok(None) };
    Ok(Some(read_record(address).await))
}

pub(crate) async fn pick_text(most_bytes: usize) -> Result<Option<String>, FileError> {
    let Some(address) = mailbox::ask(system::choose_file).await? else { return Ok(None) };
    let read = move || text_of(&system::read_start(&address, most_bytes + 1)?[..], most_bytes);
    blocking::unblock(read).await.map(Some)
}

/// Saves a file where the player chooses. It returns the file's name, unless the player has called it off.
pub(crate) async fn save_file(file: OutgoingFile, _language: Language) -> Result<Option<String>, FileError> {
    Ok(system::save_file(file).await.map_err(|error| FileError(errors::writing(error.kind())))??)
}
