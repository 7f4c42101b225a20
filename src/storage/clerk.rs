//! Does the shelf's work in order and in the background, so that a slow disk never stalls a frame.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use bevy::{prelude::*, tasks::IoTaskPool};

use super::shelf::Shelf;
use crate::{learning::Progress, online::Account, scores::GameResult};

type Job = Box<dyn FnOnce(&mut Shelf) + Send>;

struct Desk {
    jobs: Mutex<VecDeque<Job>>,
    shelf: Mutex<Shelf>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Desk {
    fn clear(&self) {
        let mut shelf = lock(&self.shelf);
        let next_job = || lock(&self.jobs).pop_front();
        while let Some(job) = next_job() {
            job(&mut shelf);
        }
    }
}

#[derive(Resource)]
pub(crate) struct Clerk(Arc<Desk>);

impl Clerk {
    pub(super) fn new(shelf: Shelf) -> Self {
        Self(Arc::new(Desk { jobs: default(), shelf: Mutex::new(shelf) }))
    }

    pub(crate) fn save_result(&self, result: GameResult) {
        self.ask(move |shelf| shelf.save_result(&result));
    }

    pub(crate) fn save_progress(&self, progress: Progress) {
        self.ask(move |shelf| shelf.save_progress(progress));
    }

    pub(crate) fn save_account(&self, account: Account) {
        self.ask(move |shelf| shelf.save_account(account));
    }

    pub(crate) fn remove_account(&self, account: Account) {
        self.ask(move |shelf| shelf.remove_account(&account));
    }

    pub(super) fn ask(&self, job: impl FnOnce(&mut Shelf) + Send + 'static) {
        lock(&self.0.jobs).push_back(Box::new(job));
        let desk = self.0.clone();
        IoTaskPool::get().spawn(async move { desk.clear() }).detach();
    }

    /// What has gone wrong since the last call, or none while there is work in hand.
    pub(super) fn trouble_if_idle(&self) -> Option<Vec<String>> {
        let mut shelf = self.0.shelf.try_lock().ok()?;
        lock(&self.0.jobs).is_empty().then(|| shelf.take_trouble())
    }
}

impl Drop for Clerk {
    fn drop(&mut self) {
        self.0.clear();
    }
}
