//! Telling every server that something has changed. A notice is a hint to read the database, and is not kept.

use tokio::sync::broadcast::error::RecvError;
use tokio::sync::broadcast::{Receiver, Sender};

/// How far a listener may fall behind before it misses some.
const BACKLOG: usize = 8192;

/// What a listener receives.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Heard {
    Notice(String),
    /// Anything may have changed unannounced.
    Missed,
}

/// Hands notices to this server's listeners. Each is its topic, a space and its text.
#[derive(Clone)]
pub struct Notices(Sender<Heard>);

/// Receives the notices of one topic.
pub struct Listener {
    topic: &'static str,
    heard: Receiver<Heard>,
}

impl Default for Notices {
    fn default() -> Notices {
        Notices(Sender::new(BACKLOG))
    }
}

impl Notices {
    pub fn listen(&self, topic: &'static str) -> Listener {
        Listener { topic, heard: self.0.subscribe() }
    }

    pub(super) fn pass_on(&self, heard: Heard) {
        // It fails only if nobody listens.
        self.0.send(heard).ok();
    }
}

impl Listener {
    /// Waits for the next notice. It loses nothing if it is cancelled.
    pub async fn next(&mut self) -> Heard {
        loop {
            match self.heard.recv().await {
                Ok(Heard::Notice(notice)) => match notice.split_once(' ') {
                    Some((topic, text)) if topic == self.topic => return Heard::Notice(text.to_owned()),
                    _ => {}
                },
                Ok(Heard::Missed) | Err(RecvError::Lagged(_)) => return Heard::Missed,
                Err(RecvError::Closed) => std::future::pending().await,
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_listener_hears_its_own_topic_and_learns_that_it_fell_behind() {
        let notices = Notices::default();
        let mut listener = notices.listen("wins");
        let say = |notice: &str| notices.pass_on(Heard::Notice(notice.to_owned()));
        say("tables 1");
        say("wins 2 3");
        assert_eq!(listener.next().await, Heard::Notice("2 3".to_owned()));
        (0..=BACKLOG).for_each(|_| say("wins 4"));
        assert_eq!(listener.next().await, Heard::Missed);
    }
}
