//! Hashing and checking passwords with Argon2id.

use std::sync::Arc;
use std::time::Duration;

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use tokio::sync::Semaphore;
use tokio::task::spawn_blocking;
use tokio::time::timeout;
use unicode_normalization::UnicodeNormalization;

use crate::limits::PASSWORD_CHARACTERS;
use crate::refusal::Refusal;

/// Each hash takes a core and 19 MiB.
const AT_ONCE: usize = 2;
const LONGEST_WAIT: Duration = Duration::from_secs(10);

pub struct Passwords {
    turns: Arc<Semaphore>,
}

impl Passwords {
    pub fn new() -> Passwords {
        Passwords { turns: Arc::new(Semaphore::new(AT_ONCE)) }
    }

    /// Refuses a password that is too short or too long.
    pub async fn hash(&self, password: &str) -> Result<String, Refusal> {
        if !PASSWORD_CHARACTERS.contains(&password.chars().count()) {
            let (least, most) = PASSWORD_CHARACTERS.into_inner();
            let reason = format!("A password has from {least} to {most} characters.");
            return Err(Refusal::unprocessable("invalid_password", reason));
        }
        let password = normalise(password);
        let hash = self.in_turn(move || Argon2::default().hash_password(password.as_bytes())).await?;
        Ok(hash.map_err(Refusal::internal)?.to_string())
    }

    pub async fn matches(&self, password: &str, hash: &str) -> Result<bool, Refusal> {
        let (password, hash) = (normalise(password), PasswordHash::new(hash).map_err(Refusal::internal)?);
        self.in_turn(move || Argon2::default().verify_password(password.as_bytes(), &hash).is_ok()).await
    }

    async fn in_turn<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let Ok(Ok(turn)) = timeout(LONGEST_WAIT, self.turns.clone().acquire_owned()).await else {
            return Err(Refusal::busy(
                "Too many people are signing in. Try again in a moment.",
                LONGEST_WAIT,
            ));
        };
        // The thread holds the turn, as it works on even if the client hangs up.
        let work = move || {
            let _turn = turn;
            work()
        };
        Ok(spawn_blocking(work).await?)
    }
}

/// Keyboards differ in how they spell an accented letter.
fn normalise(password: &str) -> String {
    password.nfkc().collect()
}
