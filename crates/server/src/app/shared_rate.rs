//! A rate limit that is counted in the database, and so holds across servers and restarts.

use std::fmt::Display;
use std::marker::PhantomData;
use std::time::Duration;

use crate::base::refusal::Refusal;
use crate::base::secret::{self, Digest};
use crate::store::{Store, attempts};

/// A rate limit that all servers on a database count together.
pub struct SharedRate<Key> {
    name: &'static str,
    allowed: u32,
    period: Duration,
    key: PhantomData<Key>,
}

impl<Key: Display> SharedRate<Key> {
    /// Makes a limit. `name` keeps its counts apart from those of other limits.
    pub fn new(name: &'static str, allowed: u32, period: Duration) -> Self {
        SharedRate { name, allowed, period, key: PhantomData }
    }

    /// Counts an attempt, or has `refuse` word the time to wait. It writes, so the caller must not be writing.
    pub async fn spend<Error: From<Refusal>>(
        &self,
        store: &Store,
        key: Key,
        refuse: impl FnOnce(Duration) -> Error,
    ) -> Result<(), Error> {
        self.count(store, self.hash(key)).await?.map_or(Ok(()), |wait| Err(refuse(wait)))
    }

    /// Uncounts an attempt that went well. Counting only failures, afterwards, would let a burst through.
    pub async fn refund(&self, store: &Store, key: Key) -> Result<(), Refusal> {
        let mut db = store.write().await?;
        attempts::refund(&mut db, self.hash(key)).await?;
        Ok(db.commit().await?)
    }

    async fn count(&self, store: &Store, hash: Digest) -> Result<Option<Duration>, Refusal> {
        let mut db = store.write().await?;
        let wait = attempts::spend(&mut db, hash, self.allowed, self.period).await?;
        if wait.is_none() {
            db.commit().await?;
        }
        Ok(wait)
    }

    fn hash(&self, key: Key) -> Digest {
        secret::digest(&format!("{} {key}", self.name))
    }
}

/// Clears away the windows that have ended, for as long as the server runs.
pub async fn sweep(store: &Store) {
    let once = async || -> Result<(), Refusal> {
        let mut db = store.write().await?;
        attempts::forget_ended(&mut db).await?;
        Ok(db.commit().await?)
    };
    loop {
        // An error is logged already, and the next round makes up for it.
        once().await.ok();
        tokio::time::sleep(Duration::from_mins(1)).await;
    }
}
