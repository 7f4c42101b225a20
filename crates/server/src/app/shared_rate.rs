//! A rate limit that is counted in the database, and so holds across servers and restarts.

use std::collections::HashMap;
use std::fmt::Display;
use std::marker::PhantomData;
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::time::Duration;

use tokio::sync::OwnedMutexGuard;

use crate::base::refusal::Refusal;
use crate::base::secret::{self, Digest};
use crate::store::{Store, attempts};

/// A rate limit that all servers on a database count together.
pub struct SharedRate<Key> {
    name: &'static str,
    allowed: u32,
    period: Duration,
    /// The keys that have an attempt under way on this server.
    queues: Mutex<HashMap<Digest, Weak<Queue>>>,
    key: PhantomData<Key>,
}

type Queue = tokio::sync::Mutex<()>;

/// An attempt that has been counted. The next one with its key waits until this is refunded or dropped.
pub struct Attempt {
    hash: Digest,
    _turn: OwnedMutexGuard<()>,
}

impl Attempt {
    /// Uncounts the attempt.
    pub async fn refund(self, store: &Store) -> Result<(), Refusal> {
        let mut db = store.write().await?;
        attempts::refund(&mut db, self.hash).await?;
        Ok(db.commit().await?)
    }
}

impl<Key: Display> SharedRate<Key> {
    /// Makes a limit. `name` keeps its counts apart from those of other limits.
    pub fn new(name: &'static str, allowed: u32, period: Duration) -> Self {
        SharedRate { name, allowed, period, queues: Mutex::default(), key: PhantomData }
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

    /// Counts an attempt that is refunded if it goes well. Counting only failures, afterwards, would let a burst
    /// through. Attempts with one key take turns, or good ones that are still under way would use up the limit.
    pub async fn attempt<Error: From<Refusal>>(
        &self,
        store: &Store,
        key: Key,
        refuse: impl FnOnce(Duration) -> Error,
    ) -> Result<Attempt, Error> {
        let hash = self.hash(key);
        let turn = self.queue_for(hash).lock_owned().await;
        self.count(store, hash).await?.map_or(Ok(Attempt { hash, _turn: turn }), |wait| Err(refuse(wait)))
    }

    fn queue_for(&self, hash: Digest) -> Arc<Queue> {
        let mut queues = self.queues.lock().unwrap_or_else(PoisonError::into_inner);
        queues.retain(|_, queue| queue.strong_count() > 0);
        let queue = queues.get(&hash).and_then(Weak::upgrade).unwrap_or_default();
        queues.insert(hash, Arc::downgrade(&queue));
        queue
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
