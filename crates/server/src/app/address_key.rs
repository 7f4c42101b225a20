//! The key that clients' addresses are hashed with. Without one, anybody could reverse a hash by trying each address.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;
use tempfile::NamedTempFile;

use super::places;
use crate::base::secret::{self, Digest};
use crate::store::driver::address::Address;
use crate::store::driver::file_guard;

/// The variable that holds the key. There is no option for it, as other users can read a command line.
pub const KEY_VARIABLE: &str = "HALMA_ADDRESS_KEY";

/// The secret key that clients' addresses are hashed with.
pub struct AddressKey(Hmac<Sha256>);

impl AddressKey {
    /// Reads the key from the environment, or else from its file, which the first start makes. It is never in
    /// the database.
    pub fn find(database: &Address) -> Result<AddressKey, String> {
        let malformed = |place: &str| format!("{place} must hold 64 hexadecimal digits");
        if let Some(text) = env::var_os(KEY_VARIABLE) {
            return text.to_str().and_then(AddressKey::parse).ok_or_else(|| malformed(KEY_VARIABLE));
        }
        let new = secret::generate().map_err(|error| format!("no random numbers: {error}"))?;
        let stored = file_for(database).and_then(|path| Ok((read_or_create(&path, &new)?, path)));
        let (text, path) = stored.unwrap_or_else(|cause| {
            tracing::warn!(%cause, "cannot keep the key for addresses, so a restart will reset their limits");
            (new, PathBuf::new())
        });
        AddressKey::parse(&text)
            .ok_or_else(|| malformed(&path.to_string_lossy()) + "; delete it to get new ones")
    }

    pub(super) fn parse(text: &str) -> Option<AddressKey> {
        let bytes = hex::decode(text.trim()).ok().filter(|bytes| bytes.len() == 32)?;
        Hmac::new_from_slice(&bytes).ok().map(AddressKey)
    }

    pub(super) fn hash(&self, text: &str) -> Digest {
        self.0.clone().chain_update(text).finalize().into_bytes().into()
    }

    /// A short hash that tells keys apart, and nothing else about them.
    pub fn mark(&self) -> String {
        hex::encode(&self.hash("mark")[..8])
    }
}

fn file_for(database: &Address) -> io::Result<PathBuf> {
    match database {
        Address::File(path) => Ok(file_guard::beside(path, ".key")),
        Address::Url(_) => Ok(places::data_folder()?.join("postgres.key")),
    }
}

/// Reads the key's file, or creates it. The file appears whole, and only its owner can read it. Of servers
/// that start together, the first makes it.
fn read_or_create(path: &Path, new: &str) -> io::Result<String> {
    if let Some(folder) = path.parent().filter(|_| !path.exists()) {
        fs::create_dir_all(folder)?;
        let mut file = NamedTempFile::new_in(folder)?;
        writeln!(file, "{new}")?;
        file.as_file().sync_all()?;
        if let Err(failure) = file.persist_noclobber(path)
            && !path.exists()
        {
            return Err(failure.error);
        }
    }
    Ok(String::from_utf8_lossy(&fs::read(path)?).into_owned())
}
