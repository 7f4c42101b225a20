//! Random secrets, and the hashes that are stored in their place.

use sha2::{Digest as _, Sha256};

/// A SHA-256 hash.
pub type Digest = [u8; 32];

/// Makes 256 random bits in hexadecimal: too many to guess, so a fast hash is enough to store them.
pub fn generate() -> Result<String, getrandom::Error> {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes)?;
    Ok(hex::encode(bytes))
}

pub fn is_well_formed(text: &str) -> bool {
    hex::decode_to_slice(text, &mut [0; 32]).is_ok()
}

pub fn digest(text: &str) -> Digest {
    Sha256::digest(text).into()
}

/// Compares two secrets by their hashes, so that the time taken says nothing about the secret.
pub fn are_equal(one: &str, other: &str) -> bool {
    digest(one) == digest(other)
}
