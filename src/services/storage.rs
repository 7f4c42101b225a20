//! Does the features' work on the files, in order and in the background, so that a slow disk stalls no frame.

use std::{
    collections::VecDeque,
    path::PathBuf,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use bevy::{prelude::*, tasks::IoTaskPool, window::WindowEvent};

use super::{
    files::{ChangedElsewhere, Files},
    frames::{Step, Wake},
    jobs::Jobs,
    speech::Notices,
};
use crate::platform;

/// So many are read before other work has a turn, and so many changes reach the features in a frame.
const FILES_AT_A_TIME: usize = 20;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ChangedElsewhere>();
    app.add_systems(Update, (look_again_on_focus.in_set(Step::Input), report.in_set(Step::Show)));
}

type Work = Box<dyn FnOnce(&mut Files) + Send>;

struct Queue {
    waiting: Mutex<VecDeque<Work>>,
    files: Mutex<Files>,
    changes: Mutex<VecDeque<ChangedElsewhere>>,
    /// A frame has found the files in use, and is to be woken with this when they are free.
    waker: Mutex<Option<Jobs>>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Queue {
    /// Does all the work that is queued, and then `last`.
    fn work_off<T>(&self, last: impl FnOnce(&mut Files) -> T) -> T {
        let mut files = lock(&self.files);
        let next = || lock(&self.waiting).pop_front();
        while let Some(work) = next() {
            work(&mut files);
        }
        files.save_unsaved();
        let answer = last(&mut files);
        drop(files);
        lock(&self.waker).take().inspect(Jobs::wake);
        answer
    }
}

/// The queue of work on the stored files.
#[derive(Resource)]
pub(crate) struct Storage(Arc<Queue>);

/// Access to the files for a background job, which must wait for its work on the files.
pub(crate) struct FilesHandle(Arc<Queue>);

impl FilesHandle {
    /// Does `work` after all that was queued before.
    pub(crate) fn with<T>(&self, work: impl FnOnce(&mut Files) -> T) -> T {
        self.0.work_off(work)
    }

    /// Does `work` on a few files at a time, so that neither a frame nor a save waits for all.
    pub(super) async fn for_each<T>(&self, names: &[String], work: impl Fn(&mut Files, &str) -> T) -> Vec<T> {
        let mut answers = Vec::with_capacity(names.len());
        for some in names.chunks(FILES_AT_A_TIME) {
            self.with(|files| answers.extend(some.iter().map(|name| work(files, name))));
            platform::yield_to_others().await;
        }
        answers
    }
}

impl Storage {
    pub(crate) fn new(data_dir: Option<PathBuf>) -> Self {
        let files = Mutex::new(Files::new(platform::store(data_dir)));
        Self(Arc::new(Queue { waiting: default(), files, changes: default(), waker: default() }))
    }

    /// Runs `load` at once. That waits for the disk, so it is only for building the app.
    pub(crate) fn at_start<T>(app: &App, load: impl FnOnce(&mut Files) -> T) -> T {
        load(&mut lock(&app.world().resource::<Self>().0.files))
    }

    pub(crate) fn handle(&self) -> FilesHandle {
        FilesHandle(self.0.clone())
    }

    pub(crate) fn queue(&self, work: impl FnOnce(&mut Files) + Send + 'static) {
        lock(&self.0.waiting).push_back(Box::new(work));
        let queue = self.0.clone();
        IoTaskPool::get().spawn(async move { queue.work_off(|_| ()) }).detach();
    }

    /// Sends a [`ChangedElsewhere`] for each file that another window has changed.
    pub(crate) fn look_again(&self) {
        let queue = self.0.clone();
        self.queue(move |files| {
            let changes = files.changes();
            lock(&queue.changes).extend(changes);
        });
    }
}

impl Drop for Storage {
    fn drop(&mut self) {
        self.0.work_off(|_| ());
    }
}

fn look_again_on_focus(mut events: MessageReader<WindowEvent>, storage: Res<Storage>) {
    if events.read().any(|event| matches!(event, WindowEvent::WindowFocused(focus) if focus.focused)) {
        storage.look_again();
    }
}

fn report(
    (storage, jobs): (Res<Storage>, Res<Jobs>),
    mut notices: ResMut<Notices>,
    mut changes: MessageWriter<ChangedElsewhere>,
    mut wake: ResMut<Wake>,
) {
    let queue = &storage.0;
    // First, or the work could end between the look and the request to be woken.
    *lock(&queue.waker) = Some(jobs.clone());
    let Some(mut files) = queue.files.try_lock().ok().filter(|_| lock(&queue.waiting).is_empty()) else {
        return wake.wait();
    };
    *lock(&queue.waker) = None;
    for (subject, words) in files.notices.drain(..) {
        match words {
            Some(words) => notices.post(subject, words),
            None => notices.withdraw(subject),
        }
        wake.keep();
    }
    let next = std::iter::from_fn(|| lock(&queue.changes).pop_front());
    if changes.write_batch(next.take(FILES_AT_A_TIME)).count() > 0 {
        wake.keep();
    }
}
