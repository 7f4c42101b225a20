//! Hashing and checking passwords with Argon2id.

use std::sync::{Arc, Mutex, PoisonError};

use argon2::password_hash::phc::{Output, ParamsString, PasswordHash, Salt};
use argon2::password_hash::{self, Error};
use argon2::{Algorithm, Argon2, Block, Params, Version};
use tokio::sync::Semaphore;
use tokio::task::spawn_blocking;
use tokio::time::timeout;
use unicode_normalization::UnicodeNormalization;

use crate::base::limits::PASSWORD_WAIT;
use crate::base::refusal::Refusal;

/// How many hashes run at once. Each takes a core and 19 MiB.
const AT_ONCE: usize = 2;
const ALGORITHM: Algorithm = Algorithm::Argon2id;
const VERSION: Version = Version::V0x13;

/// Hashes and checks passwords, a few at a time.
pub struct Passwords {
    turns: Arc<Semaphore>,
    /// Buffers that are kept for the next hash. If they were freed, glibc would hold on to some for every thread.
    idle_buffers: Arc<Mutex<Vec<Vec<Block>>>>,
}

impl Passwords {
    pub fn new() -> Passwords {
        Passwords { turns: Arc::new(Semaphore::new(AT_ONCE)), idle_buffers: Arc::default() }
    }

    pub async fn hash(&self, password: &str) -> Result<String, Refusal> {
        let mut salt = [0; Salt::RECOMMENDED_LENGTH];
        getrandom::fill(&mut salt)?;
        let settings = PasswordHash {
            algorithm: ALGORITHM.ident(),
            version: Some(VERSION.into()),
            params: ParamsString::try_from(Params::DEFAULT).map_err(Refusal::internal)?,
            salt: Some(Salt::new(&salt).map_err(Refusal::internal)?),
            hash: None,
        };
        let hash = Some(self.in_turn(password, settings.clone()).await?);
        Ok(PasswordHash { hash, ..settings }.to_string())
    }

    pub async fn matches(&self, password: &str, hash: &str) -> Result<bool, Refusal> {
        let stored = PasswordHash::new(hash).map_err(Refusal::internal)?;
        // Outputs compare in constant time.
        Ok(Some(self.in_turn(password, stored.clone()).await?) == stored.hash)
    }

    async fn in_turn(&self, password: &str, settings: PasswordHash) -> Result<Output, Refusal> {
        let Ok(Ok(turn)) = timeout(PASSWORD_WAIT, self.turns.clone().acquire_owned()).await else {
            return Err(Refusal::PasswordsBusy);
        };
        // Keyboards differ in how they spell an accented letter.
        let password: String = password.nfkc().collect();
        let buffers = self.idle_buffers.clone();
        // The thread holds the turn, as it works on even if the client hangs up.
        let work = move || {
            let _turn = turn;
            let idle = || buffers.lock().unwrap_or_else(PoisonError::into_inner);
            let mut buffer = idle().pop().unwrap_or_default();
            let output = compute(&password, &settings, &mut buffer);
            // What is left in it would make the password cheap to guess.
            buffer.fill(Block::default());
            idle().push(buffer);
            output
        };
        spawn_blocking(work).await?.map_err(Refusal::internal)
    }
}

/// Hashes into `buffer`, as the library's own hasher and verifier allocate afresh each time.
fn compute(
    password: &str,
    settings: &PasswordHash,
    buffer: &mut Vec<Block>,
) -> password_hash::Result<Output> {
    let (params, salt) = (Params::try_from(settings)?, settings.salt.as_ref().ok_or(Error::SaltInvalid)?);
    buffer.resize(params.block_count(), Block::default());
    let mut output = [0; Params::DEFAULT_OUTPUT_LEN];
    let argon2 = Argon2::new(ALGORITHM, VERSION, params);
    argon2.hash_password_into_with_memory(password.as_bytes(), salt, &mut output, buffer)?;
    Ok(Output::new(&output)?)
}
