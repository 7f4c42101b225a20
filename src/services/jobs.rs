//! Work that takes a while in the background, and wakes the game when it is done.

use std::sync::{
    Arc, Mutex, Weak,
    atomic::{AtomicBool, Ordering},
};

use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, ConditionalSendFuture, Task},
    winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent},
};

use super::frames::Wake;

pub(super) fn plugin(app: &mut App) {
    let event_loop = app.world().get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone());
    app.insert_resource(Jobs { event_loop, any_done: default(), computing: default() });
    app.add_systems(First, |jobs: Res<Jobs>, mut wake: ResMut<Wake>| {
        if jobs.any_done.swap(false, Ordering::Relaxed) {
            wake.keep();
        }
    });
}

/// Starts work in the background.
#[derive(Resource, Clone)]
pub(crate) struct Jobs {
    event_loop: Option<EventLoopProxy<WinitUserEvent>>,
    any_done: Arc<AtomicBool>,
    /// Each job that watches a flag has a weak hold on this until it has answered.
    computing: Arc<()>,
}

/// Work that is running in the background. Dropping it cancels the work.
pub(crate) struct Job<T> {
    answer: Arc<Mutex<Option<T>>>,
    stop: Arc<AtomicBool>,
    _task: Task<()>,
}

impl Jobs {
    pub(crate) fn run<T: Send + 'static>(
        &self,
        work: impl ConditionalSendFuture<Output = T> + 'static,
    ) -> Job<T> {
        self.spawn(|_| work, Weak::new())
    }

    /// Runs work that never awaits, and so must watch a flag.
    pub(crate) fn run_with_stop<T: Send + 'static, F: ConditionalSendFuture<Output = T> + 'static>(
        &self,
        work: impl FnOnce(Arc<AtomicBool>) -> F,
    ) -> Job<T> {
        self.spawn(work, Arc::downgrade(&self.computing))
    }

    /// Whether any work from [`run_with_stop`](Self::run_with_stop) is still running.
    pub(crate) fn are_computing(&self) -> bool {
        Arc::weak_count(&self.computing) > 0
    }

    fn spawn<T: Send + 'static, F: ConditionalSendFuture<Output = T> + 'static>(
        &self,
        work: impl FnOnce(Arc<AtomicBool>) -> F,
        hold: Weak<()>,
    ) -> Job<T> {
        let (answer, stop) = (Arc::new(Mutex::new(None)), Arc::new(AtomicBool::new(false)));
        let (jobs, slot, work) = (self.clone(), answer.clone(), work(stop.clone()));
        let task = AsyncComputeTaskPool::get().spawn(async move {
            let answer = work.await;
            if let Ok(mut slot) = slot.lock() {
                *slot = Some(answer);
            }
            jobs.wake();
            drop(hold);
        });
        Job { answer, stop, _task: task }
    }

    /// Runs work that must go on whatever the player does next, and reports in its own way.
    #[cfg(target_arch = "wasm32")]
    pub(crate) fn detach(&self, work: impl ConditionalSendFuture<Output = ()> + 'static) {
        AsyncComputeTaskPool::get().spawn(work).detach();
    }

    pub(crate) fn wake(&self) {
        self.any_done.store(true, Ordering::Relaxed);
        // Sending fails only once the game has ended.
        _ = self.event_loop.as_ref().map(|event_loop| event_loop.send_event(WinitUserEvent::WakeUp));
    }
}

impl<T> Job<T> {
    pub(crate) fn answer(&self) -> Option<T> {
        self.answer.lock().ok()?.take()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

/// Takes the answer if there is one, and then clears the job away.
pub(crate) fn finished<T>(job: &mut Option<Job<T>>) -> Option<T> {
    job.as_ref()?.answer().inspect(|_| *job = None)
}
