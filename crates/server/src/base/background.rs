//! A thread for long computing, which gives way to the threads that answer people.

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc;
use std::thread;

use tokio::sync::oneshot;

/// A thread of low priority. It does one piece of work at a time, and ends when this is dropped.
pub struct BackgroundThread(mpsc::Sender<Box<dyn FnOnce() + Send>>);

impl BackgroundThread {
    pub fn start(name: &str) -> io::Result<BackgroundThread> {
        let (sender, jobs) = mpsc::channel::<Box<dyn FnOnce() + Send>>();
        thread::Builder::new().name(name.to_owned()).spawn(move || {
            give_way();
            jobs.into_iter().for_each(|job| drop(catch_unwind(AssertUnwindSafe(job))));
        })?;
        Ok(BackgroundThread(sender))
    }

    /// Runs `work` on the thread. Returns `None` if the work panicked.
    pub async fn run<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Option<T> {
        let (sender, result) = oneshot::channel();
        self.0.send(Box::new(|| drop(sender.send(work())))).ok()?;
        result.await.ok()
    }
}

/// Lowers this thread's priority to a tenth of a contested core, so that it still gets on.
#[cfg(target_os = "linux")]
fn give_way() {
    if let Err(cause) = rustix::process::nice(10) {
        tracing::warn!(%cause, "cannot lower a thread's priority");
    }
}

/// Does nothing, as outside Linux `nice` would slow the whole process.
#[cfg(not(target_os = "linux"))]
fn give_way() {}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn it_outlives_a_panic() {
        let thread = BackgroundThread::start("test").unwrap();
        assert_eq!(thread.run(|| -> u8 { panic!("on purpose") }).await, None);
        assert_eq!(thread.run(|| 7).await, Some(7));
    }

    #[tokio::test]
    #[cfg(target_os = "linux")]
    async fn it_alone_has_a_low_priority() {
        let niceness = || rustix::process::getpriority_process(None).unwrap();
        let (before, thread) = (niceness(), BackgroundThread::start("test").unwrap());
        assert_eq!(thread.run(niceness).await, Some((before + 10).min(19)));
        assert_eq!(niceness(), before);
    }
}
