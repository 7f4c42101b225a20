//! Does the shelf's work in order and in the background, so that a slow disk never stalls a frame.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use bevy::{prelude::*, tasks::IoTaskPool};

use super::{Settings, shelf::Shelf};
use crate::game::Session;

pub(super) enum Job {
    SaveGame(Box<Session>),
    RemoveGame(String),
    /// As they were, and as they are now.
    SaveSettings(Box<[Settings; 2]>),
}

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
            match job {
                Job::SaveGame(session) => shelf.save_game(&session),
                Job::RemoveGame(name) => shelf.remove_game(&name),
                Job::SaveSettings(settings) => shelf.save_settings(&settings[0], &settings[1]),
            }
        }
    }
}

#[derive(Resource)]
pub(super) struct Clerk(Arc<Desk>);

impl Clerk {
    pub(super) fn new(shelf: Shelf) -> Self {
        Self(Arc::new(Desk { jobs: default(), shelf: Mutex::new(shelf) }))
    }

    pub(super) fn ask(&self, job: Job) {
        lock(&self.0.jobs).push_back(job);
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
