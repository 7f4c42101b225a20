//! Says when each passage of the music is due, and has it ready by then.

use std::{
    sync::mpsc,
    thread,
    time::{Duration, Instant},
};

use bevy_kira_audio::prelude::Frame;
use halma_art::{MUSIC_SAMPLE_RATE, Music};

use super::mixer::Sound;

/// The frames of a passage, and how long after its start the next one starts.
pub(super) type Recording = (Vec<Frame>, Duration);

pub(super) struct Band {
    passages: Box<dyn Iterator<Item = Recording>>,
    pub(super) decibels: f32,
    /// When the next passage starts. It is `None` while there is no device to play on.
    pub(super) due: Option<Instant>,
}

impl Band {
    pub(super) fn new(
        passages: impl Iterator<Item = Recording> + 'static,
        decibels: f32,
        now: Instant,
    ) -> Self {
        Self { passages: Box::new(passages), decibels, due: Some(now) }
    }

    /// The passage that is to start now, if there is one, and the time that it takes.
    pub(super) fn take_due(&mut self, now: Instant) -> Option<(Sound, Duration)> {
        self.due.take_if(|due| *due <= now)?;
        let (frames, length) = self.passages.next()?;
        let decibels = self.decibels;
        Some((Sound { frames: frames.into(), sample_rate: MUSIC_SAMPLE_RATE, speed: 1.0, decibels }, length))
    }
}

/// Stays one passage ahead on a thread of its own, so that no sound waits for it. The thread ends with the iterator.
pub(super) fn record(mut music: Music) -> impl Iterator<Item = Recording> {
    let mut next = move || {
        let passage = music.passage();
        let length = Duration::from_secs_f32(passage.seconds());
        let [left, right] = passage.finish();
        (left.into_iter().zip(right).map(|(left, right)| Frame::new(left, right)).collect(), length)
    };
    let (sender, recordings) = mpsc::sync_channel(0);
    _ = thread::Builder::new().name("music".into()).spawn(move || while sender.send(next()).is_ok() {});
    recordings.into_iter()
}
