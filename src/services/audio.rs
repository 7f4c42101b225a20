//! Plays the sounds that the rest of the game asks for.

use bevy::{platform::collections::HashMap, prelude::*};
use bevy_kira_audio::prelude::{
    Audio, AudioControl, AudioInstance, AudioSource, Frame, PlaybackState, StaticSoundData,
};
use halma_art::{Effect, SAMPLE_RATE};

use super::{frames::Step, preferences::Preferences};
use crate::platform;

/// A pentatonic scale, in semitones, for the hops of a chain.
const SCALE: [f64; 8] = [0.0, 2.0, 4.0, 7.0, 9.0, 12.0, 14.0, 16.0];

pub(super) fn plugin(app: &mut App) {
    app.add_message::<PlaySound>();
    app.add_systems(Update, play_sounds.in_set(Step::Show).run_if(resource_exists::<Audio>));
}

#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct PlaySound {
    pub(crate) effect: Effect,
    /// How far up the scale.
    pub(crate) degree: usize,
}

impl From<Effect> for PlaySound {
    fn from(effect: Effect) -> Self {
        Self { effect, degree: 0 }
    }
}

pub(crate) fn decibels(volume: u8) -> f32 {
    40.0 * (f32::from(volume) / 100.0).log10()
}

fn synthesise(effect: Effect) -> AudioSource {
    let frames = effect.samples().into_iter().map(Frame::from_mono).collect();
    AudioSource {
        sound: StaticSoundData { sample_rate: SAMPLE_RATE, frames, settings: default(), slice: None },
    }
}

fn play_sounds(
    mut requests: MessageReader<PlaySound>,
    audio: Res<Audio>,
    preferences: Res<Preferences>,
    mut sources: ResMut<Assets<AudioSource>>,
    mut made: Local<HashMap<Effect, Handle<AudioSource>>>,
    mut latest: Local<Option<Handle<AudioInstance>>>,
) {
    // With no sound device the queue is never drained, so nothing more is put on it.
    let stuck = latest.as_ref().is_some_and(|sound| audio.state(sound) == PlaybackState::Queued);
    for play in requests.read().filter(|_| preferences.volume > 0 && !stuck && platform::may_play_sound()) {
        let decibels = decibels(preferences.volume);
        let rate = (SCALE[play.degree.min(SCALE.len() - 1)] / 12.0).exp2();
        let source = made.entry(play.effect).or_insert_with(|| sources.add(synthesise(play.effect)));
        *latest = Some(audio.play(source.clone()).with_volume(decibels).with_playback_rate(rate).handle());
    }
}
