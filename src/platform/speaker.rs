//! The sound device of a desktop or a phone. An open one keeps a computer from sleeping, so it is closed in silence.
//!
//! Opening it can take longer than a frame, and so it has a thread of its own.

use std::{
    sync::{
        LazyLock,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread,
    time::{Duration, Instant},
};

use bevy_kira_audio::prelude::Frame;

use super::mixer::{KiraMixer, Mixer, Sound};

/// The device is closed this long after the start of the last sound, which is far longer than any sound lasts.
const CLOSED_AFTER: Duration = Duration::from_secs(15);
/// A sound that has not begun by then shows that the device has stalled. Wireless headphones start sooner.
const STALLED_AFTER: Duration = Duration::from_secs(1);

enum Order {
    Play(Sound),
    Stop,
}

/// The way to the sound's thread. Without that thread the game is silent, which is no reason to stop it.
static ORDERS: LazyLock<Sender<Order>> = LazyLock::new(|| {
    let (sender, orders) = mpsc::channel();
    _ = thread::Builder::new().name("sound".into()).spawn(move || obey(&orders));
    sender
});

/// Plays a sound without waiting for the device. A `speed` of 2 is an octave higher.
pub(crate) fn play_sound(samples: &[f32], sample_rate: u32, speed: f64, decibels: f32) {
    let frames = samples.iter().copied().map(Frame::from_mono).collect();
    _ = ORDERS.send(Order::Play(Sound { frames, sample_rate, speed, decibels }));
}

pub(crate) fn stop_sounds() {
    _ = ORDERS.send(Order::Stop);
}

fn obey(orders: &Receiver<Order>) {
    let mut speaker = Speaker::<KiraMixer>::Closed;
    loop {
        match orders.recv_timeout(speaker.closes_in(Instant::now())) {
            Ok(Order::Play(sound)) => speaker.play(sound, Instant::now),
            Ok(Order::Stop) | Err(RecvTimeoutError::Timeout) => speaker = Speaker::Closed,
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

enum Speaker<M: Mixer> {
    Closed,
    /// The device could not be opened then. Trying for each sound would fill the terminal with the driver's complaints.
    Missing(Instant),
    Open(Box<Device<M>>),
}

struct Device<M: Mixer> {
    mixer: M,
    last_used: Instant,
    /// The oldest sound that is not known to have begun, and when it was asked for.
    awaited: Option<(M::Playing, Instant)>,
}

impl<M: Mixer> Device<M> {
    /// iOS stops the stream for a call or an alarm, even in front, and need not start it again.
    fn has_stalled(&mut self, now: Instant) -> bool {
        self.awaited.take_if(|(sound, _)| self.mixer.has_begun(sound));
        self.awaited.as_ref().is_some_and(|(_, since)| now - *since > STALLED_AFTER)
    }
}

impl<M: Mixer> Speaker<M> {
    fn closes_in(&self, now: Instant) -> Duration {
        match self {
            Self::Closed => Duration::MAX,
            Self::Missing(since) => (*since + CLOSED_AFTER).saturating_duration_since(now),
            Self::Open(device) => (device.last_used + CLOSED_AFTER).saturating_duration_since(now),
        }
    }

    /// The clock is read again after opening, so that a slow start is not taken for a stall.
    fn play(&mut self, sound: Sound, now: impl Fn() -> Instant) {
        if let Self::Open(device) = self
            && device.has_stalled(now())
        {
            *self = Self::Closed;
        }
        match self {
            Self::Closed => {
                let mut mixer = M::open();
                *self = match mixer.play(sound) {
                    Some(sound) => Self::Open(Box::new(Device {
                        mixer,
                        last_used: now(),
                        awaited: Some((sound, now())),
                    })),
                    None => Self::Missing(now()),
                };
            }
            Self::Missing(_) => {}
            Self::Open(device) => {
                let Some(sound) = device.mixer.play(sound) else { return };
                device.last_used = now();
                device.awaited.get_or_insert((sound, now()));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Default)]
    struct MockMixer<const HAS_DEVICE: bool = true> {
        sounds: usize,
        is_running: bool,
    }

    impl<const HAS_DEVICE: bool> Mixer for MockMixer<HAS_DEVICE> {
        type Playing = ();

        fn open() -> Self {
            Self::default()
        }

        fn play(&mut self, _: Sound) -> Option<()> {
            HAS_DEVICE.then(|| self.sounds += 1)
        }

        fn has_begun(&self, (): &()) -> bool {
            self.is_running
        }
    }

    fn play(speaker: &mut Speaker<impl Mixer>, now: Instant) {
        speaker.play(Sound { frames: [].into(), sample_rate: 1, speed: 1.0, decibels: 0.0 }, || now);
    }

    fn mixer(speaker: &mut Speaker<MockMixer>) -> &mut MockMixer {
        let Speaker::Open(device) = speaker else { panic!("the device is not open") };
        &mut device.mixer
    }

    fn playing_since(start: Instant) -> Speaker<MockMixer> {
        let mut speaker = Speaker::Closed;
        play(&mut speaker, start);
        speaker
    }

    #[test]
    fn a_sound_opens_the_device_and_each_puts_off_its_closing() {
        let start = Instant::now();
        let mut speaker = playing_since(start);
        assert_eq!(mixer(&mut speaker).sounds, 1);
        assert_eq!(speaker.closes_in(start + CLOSED_AFTER), Duration::ZERO);
        play(&mut speaker, start + STALLED_AFTER);
        assert_eq!(speaker.closes_in(start + CLOSED_AFTER), STALLED_AFTER);
    }

    #[test]
    fn a_missing_device_is_looked_for_again_only_after_a_while() {
        let (mut speaker, start) = (Speaker::<MockMixer<false>>::Closed, Instant::now());
        play(&mut speaker, start);
        play(&mut speaker, start + STALLED_AFTER);
        assert_eq!(speaker.closes_in(start), CLOSED_AFTER);
    }

    #[test]
    fn a_device_that_has_stalled_is_replaced() {
        let start = Instant::now();
        let mut speaker = playing_since(start);
        play(&mut speaker, start + STALLED_AFTER);
        assert_eq!(mixer(&mut speaker).sounds, 2);
        play(&mut speaker, start + 2 * STALLED_AFTER);
        assert_eq!(mixer(&mut speaker).sounds, 1);
    }

    #[test]
    fn a_device_that_plays_is_kept() {
        let start = Instant::now();
        let mut speaker = playing_since(start);
        mixer(&mut speaker).is_running = true;
        play(&mut speaker, start + 2 * STALLED_AFTER);
        assert_eq!(mixer(&mut speaker).sounds, 2);
    }
}
