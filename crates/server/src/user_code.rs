//! The short code that the game shows and the player confirms.

use std::fmt;

/// RFC 8628's choice: no vowels, so no words, and nothing that looks like a digit.
const LETTERS: &[u8; 20] = b"BCDFGHJKLMNPQRSTVWXZ";
const LENGTH: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UserCode([u8; LENGTH]);

impl UserCode {
    pub fn generate() -> Result<UserCode, getrandom::Error> {
        let mut random = getrandom::u64()?;
        let base = LETTERS.len() as u64;
        Ok(UserCode(std::array::from_fn(|_| {
            let letter = LETTERS[(random % base) as usize];
            random /= base;
            letter
        })))
    }

    /// Letter case, spaces and dashes do not matter.
    pub fn parse(text: &str) -> Option<UserCode> {
        let typed: String = text.chars().filter(|symbol| symbol.is_alphanumeric()).collect();
        let letters: [u8; LENGTH] = typed.to_ascii_uppercase().as_bytes().try_into().ok()?;
        letters.iter().all(|letter| LETTERS.contains(letter)).then_some(UserCode(letters))
    }
}

impl fmt::Display for UserCode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (first, second) = self.0.split_at(LENGTH / 2);
        write!(f, "{}-{}", first.escape_ascii(), second.escape_ascii())
    }
}
