//! An open sound device, which `bevy_kira_audio` plays on.
//!
//! That plugin opens the device while it is being added, and keeps it for as long as its `App` lives. So it runs in a
//! small `App` of its own, which can be built away from the frames, and dropped to close the device.

use std::{sync::Arc, time::Duration};

use bevy::{ecs::schedule::SingleThreadedExecutor, prelude::*};
use bevy_kira_audio::prelude::{
    Audio, AudioControl, AudioInstance, AudioPlugin, AudioSource, AudioTween, Frame, StaticSoundData,
};

/// A change of volume takes this long, or it would click.
const GLIDE: AudioTween = AudioTween::linear(Duration::from_millis(250));

/// A sound, and how to play it.
pub(super) struct Sound {
    pub(super) frames: Arc<[Frame]>,
    pub(super) sample_rate: u32,
    pub(super) speed: f64,
    pub(super) decibels: f32,
}

/// Plays sounds on the device, until it is dropped. Tests have one that needs no device.
pub(super) trait Mixer {
    /// A sound that has been given to the mixer.
    type Playing: Clone;

    fn open() -> Self;
    /// Gives `None` if there is no device, or it has no room for another sound.
    fn play(&mut self, sound: Sound) -> Option<Self::Playing>;
    fn has_begun(&self, sound: &Self::Playing) -> bool;
    fn set_volume(&mut self, sound: &Self::Playing, decibels: f32);
    fn fade_out(&mut self, sound: &Self::Playing);
}

pub(super) struct KiraMixer(App);

impl KiraMixer {
    fn instance(&self, sound: &Handle<AudioInstance>) -> Option<&AudioInstance> {
        self.0.world().resource::<Assets<AudioInstance>>().get(sound)
    }

    fn change(&mut self, sound: &Handle<AudioInstance>, change: impl FnOnce(&mut AudioInstance)) {
        if let Some(mut sound) = self.0.world_mut().resource_mut::<Assets<AudioInstance>>().get_mut(sound) {
            change(&mut sound);
        }
    }
}

impl Mixer for KiraMixer {
    type Playing = Handle<AudioInstance>;

    fn open() -> Self {
        let mut app = App::new();
        app.add_plugins((AssetPlugin::default(), AudioPlugin));
        // A sound must not wait for the threads that the game works on.
        for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
        Self(app)
    }

    fn play(&mut self, Sound { frames, sample_rate, speed, decibels }: Sound) -> Option<Self::Playing> {
        let world = self.0.world_mut();
        let sound = StaticSoundData { sample_rate, frames, settings: default(), slice: None };
        let source = world.resource_mut::<Assets<AudioSource>>().add(AudioSource { sound });
        let playing =
            world.resource::<Audio>().play(source).with_volume(decibels).with_playback_rate(speed).handle();
        self.0.update();
        self.instance(&playing).is_some().then_some(playing)
    }

    fn has_begun(&self, sound: &Self::Playing) -> bool {
        // A sound that has ended has no position.
        self.instance(sound).and_then(|sound| sound.state().position()).is_none_or(|seconds| seconds > 0.0)
    }

    fn set_volume(&mut self, sound: &Self::Playing, decibels: f32) {
        self.change(sound, |sound| sound.set_decibels(decibels, GLIDE));
    }

    fn fade_out(&mut self, sound: &Self::Playing) {
        self.change(sound, |sound| sound.stop(GLIDE));
    }
}

#[cfg(test)]
mod tests {
    use std::{thread, time::Instant};

    use super::*;

    #[test]
    fn a_sound_begins_if_there_is_a_device_and_again_after_reopening() {
        for _ in 0..2 {
            let (mut mixer, start) = (KiraMixer::open(), Instant::now());
            let silence =
                Sound { frames: [Frame::ZERO; 4800].into(), sample_rate: 48_000, speed: 1.0, decibels: 0.0 };
            let Some(playing) = mixer.play(silence) else { continue };
            while !mixer.has_begun(&playing) {
                assert!(start.elapsed() < Duration::from_secs(30), "the sound never began");
                thread::sleep(Duration::from_millis(10));
            }
        }
    }
}
