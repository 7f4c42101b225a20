//! The sound device of a desktop or a phone. An open one keeps a computer from sleeping, so it is closed in silence.

use std::time::{Duration, Instant};

use super::{
    band::{Band, Recording},
    mixer::{Mixer, Sound},
};

/// The device is closed this long after the start of the last sound, which is far longer than any sound lasts.
const CLOSED_AFTER: Duration = Duration::from_secs(15);
/// A sound that has not begun by then shows that the device has stalled. Wireless headphones start sooner.
const STALLED_AFTER: Duration = Duration::from_secs(1);

pub(super) struct Speaker<M: Mixer> {
    output: Output<M>,
    /// It is there while the music is on.
    band: Option<Band>,
}

enum Output<M: Mixer> {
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
    /// The latest passage of the music, and the one before, which may still ring.
    passages: [Option<M::Playing>; 2],
}

impl<M: Mixer> Device<M> {
    /// iOS stops the stream for a call or an alarm, even in front, and need not start it again.
    fn has_stalled(&mut self, now: Instant) -> bool {
        self.awaited.take_if(|(sound, _)| self.mixer.has_begun(sound));
        self.awaited.as_ref().is_some_and(|(_, since)| now - *since > STALLED_AFTER)
    }
}

impl<M: Mixer> Output<M> {
    /// The clock is read again after opening, so that a slow start is not taken for a stall.
    fn play(&mut self, sound: Sound, now: impl Fn() -> Instant) -> Option<M::Playing> {
        if let Self::Open(device) = self
            && device.has_stalled(now())
        {
            *self = Self::Closed;
        }
        match self {
            Self::Closed => {
                let mut mixer = M::open();
                let playing = mixer.play(sound);
                *self = match playing.clone() {
                    Some(sound) => Self::Open(Box::new(Device {
                        mixer,
                        last_used: now(),
                        awaited: Some((sound, now())),
                        passages: [None, None],
                    })),
                    None => Self::Missing(now()),
                };
                playing
            }
            Self::Missing(_) => None,
            Self::Open(device) => {
                let sound = device.mixer.play(sound)?;
                device.last_used = now();
                device.awaited.get_or_insert((sound.clone(), now()));
                Some(sound)
            }
        }
    }
}

impl<M: Mixer> Speaker<M> {
    pub(super) fn new() -> Self {
        Self { output: Output::Closed, band: None }
    }

    /// When the next passage starts, or else when the device closes or may be looked for again.
    fn next_duty(&self) -> Option<Instant> {
        self.band.as_ref().and_then(|band| band.due).or(match &self.output {
            Output::Closed => None,
            Output::Missing(since) => Some(*since + CLOSED_AFTER),
            Output::Open(device) => Some(device.last_used + CLOSED_AFTER),
        })
    }

    /// How long it is until [`Self::keep_time`] has something to do.
    pub(super) fn rests_for(&self, now: Instant) -> Duration {
        self.next_duty().map_or(Duration::MAX, |duty| duty.saturating_duration_since(now))
    }

    pub(super) fn keep_time(&mut self, now: impl Fn() -> Instant) {
        if let Some(band) = &mut self.band
            && let Some((passage, length)) = band.take_due(now())
        {
            let playing = self.output.play(passage, &now);
            if let Output::Open(device) = &mut self.output {
                device.passages = [playing, device.passages[0].take()];
                band.due = Some(now() + length);
            }
        } else if self.rests_for(now()).is_zero() {
            self.output = Output::Closed;
        }
    }

    pub(super) fn play(&mut self, sound: Sound, now: impl Fn() -> Instant) {
        // Music that had no device goes on once a sound has found one.
        if self.output.play(sound, &now).is_some()
            && let Some(band) = &mut self.band
        {
            band.due.get_or_insert(now());
        }
    }

    /// Sets the music's volume. If it was off, it starts with what `passages` gives.
    pub(super) fn play_music<P: Iterator<Item = Recording> + 'static>(
        &mut self,
        passages: impl FnOnce() -> P,
        decibels: f32,
        now: Instant,
    ) {
        self.band.get_or_insert_with(|| Band::new(passages(), decibels, now)).decibels = decibels;
        if let Output::Open(device) = &mut self.output {
            device.passages.iter().flatten().for_each(|passage| device.mixer.set_volume(passage, decibels));
        }
    }

    pub(super) fn stop_music(&mut self, now: Instant) {
        if self.band.take().is_some()
            && let Output::Open(device) = &mut self.output
        {
            std::mem::take(&mut device.passages)
                .iter()
                .flatten()
                .for_each(|sound| device.mixer.fade_out(sound));
            device.last_used = now;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Default)]
    struct MockMixer<const HAS_DEVICE: bool = true> {
        /// The volume of each sound that has been played.
        sounds: Vec<f32>,
        is_running: bool,
    }

    impl<const HAS_DEVICE: bool> Mixer for MockMixer<HAS_DEVICE> {
        type Playing = usize;

        fn open() -> Self {
            Self::default()
        }

        fn play(&mut self, sound: Sound) -> Option<usize> {
            self.sounds.push(sound.decibels);
            HAS_DEVICE.then_some(self.sounds.len() - 1)
        }

        fn has_begun(&self, _: &usize) -> bool {
            self.is_running
        }

        fn set_volume(&mut self, &sound: &usize, decibels: f32) {
            self.sounds[sound] = decibels;
        }

        fn fade_out(&mut self, sound: &usize) {
            self.set_volume(sound, f32::MIN);
        }
    }

    fn play(speaker: &mut Speaker<impl Mixer>, now: Instant) {
        speaker.play(Sound { frames: [].into(), sample_rate: 1, speed: 1.0, decibels: 0.0 }, || now);
    }

    fn mixer(speaker: &mut Speaker<MockMixer>) -> &mut MockMixer {
        let Output::Open(device) = &mut speaker.output else { panic!("the device is not open") };
        &mut device.mixer
    }

    fn playing_since(start: Instant) -> Speaker<MockMixer> {
        let mut speaker = Speaker::new();
        play(&mut speaker, start);
        speaker
    }

    #[test]
    fn a_sound_opens_the_device_and_each_puts_off_its_closing() {
        let start = Instant::now();
        let mut speaker = playing_since(start);
        assert_eq!(mixer(&mut speaker).sounds.len(), 1);
        assert_eq!(speaker.rests_for(start + CLOSED_AFTER), Duration::ZERO);
        play(&mut speaker, start + STALLED_AFTER);
        assert_eq!(speaker.rests_for(start + CLOSED_AFTER), STALLED_AFTER);
    }

    #[test]
    fn a_missing_device_is_looked_for_again_only_after_a_while() {
        let (mut speaker, start) = (Speaker::<MockMixer<false>>::new(), Instant::now());
        play(&mut speaker, start);
        play(&mut speaker, start + STALLED_AFTER);
        assert_eq!(speaker.rests_for(start), CLOSED_AFTER);
    }

    #[test]
    fn a_device_that_has_stalled_is_replaced() {
        let start = Instant::now();
        let mut speaker = playing_since(start);
        play(&mut speaker, start + STALLED_AFTER);
        assert_eq!(mixer(&mut speaker).sounds.len(), 2);
        play(&mut speaker, start + 2 * STALLED_AFTER);
        assert_eq!(mixer(&mut speaker).sounds.len(), 1);
    }

    #[test]
    fn a_device_that_plays_is_kept() {
        let start = Instant::now();
        let mut speaker = playing_since(start);
        mixer(&mut speaker).is_running = true;
        play(&mut speaker, start + 2 * STALLED_AFTER);
        assert_eq!(mixer(&mut speaker).sounds.len(), 2);
    }

    /// Longer than the device stays open after a sound.
    const PASSAGE: Duration = Duration::from_secs(20);

    fn play_music(speaker: &mut Speaker<impl Mixer>, decibels: f32, now: Instant) {
        speaker.play_music(|| std::iter::repeat((Vec::new(), PASSAGE)), decibels, now);
        speaker.keep_time(|| now);
    }

    fn in_second_passage(start: Instant) -> Speaker<MockMixer> {
        let mut speaker = Speaker::new();
        play_music(&mut speaker, -6.0, start);
        mixer(&mut speaker).is_running = true;
        assert_eq!(speaker.rests_for(start), PASSAGE);
        speaker.keep_time(|| start + PASSAGE);
        speaker
    }

    #[test]
    fn music_keeps_the_device_open_and_its_volume_changes_what_already_plays() {
        let start = Instant::now();
        let mut speaker = in_second_passage(start);
        play(&mut speaker, start + PASSAGE);
        play_music(&mut speaker, -12.0, start + PASSAGE);
        assert_eq!(mixer(&mut speaker).sounds, [-12.0, -12.0, 0.0]);
        speaker.keep_time(|| start + 2 * PASSAGE);
        assert_eq!(mixer(&mut speaker).sounds[3..], [-12.0]);
    }

    #[test]
    fn music_that_is_turned_off_fades_and_then_the_device_closes() {
        let start = Instant::now();
        let (mut speaker, off) = (in_second_passage(start), start + PASSAGE + CLOSED_AFTER);
        speaker.stop_music(off);
        assert_eq!(mixer(&mut speaker).sounds, [f32::MIN; 2]);
        assert_eq!(speaker.rests_for(off), CLOSED_AFTER);
        speaker.keep_time(|| off + CLOSED_AFTER);
        assert!(matches!(speaker.output, Output::Closed));
        assert_eq!(speaker.rests_for(off), Duration::MAX);
    }

    #[test]
    fn music_without_a_device_waits_until_a_sound_finds_one() {
        let (mut speaker, start) = (Speaker::<MockMixer>::new(), Instant::now());
        speaker.output = Output::Missing(start);
        play_music(&mut speaker, -6.0, start);
        speaker.keep_time(|| start + CLOSED_AFTER);
        assert_eq!(speaker.rests_for(start), Duration::MAX);
        play(&mut speaker, start + PASSAGE);
        speaker.keep_time(|| start + PASSAGE);
        assert_eq!(mixer(&mut speaker).sounds, [0.0, -6.0]);
    }
}
