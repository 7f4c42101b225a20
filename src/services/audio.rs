//! Plays the sounds that the rest of the game asks for, and the music.

use bevy::{platform::collections::HashMap, prelude::*, window::AppLifecycle};
use halma_art::{Effect, SAMPLE_RATE};

use super::{frames::Step, preferences::Preferences};
use crate::platform;

/// A pentatonic scale, in semitones, for the hops of a chain.
const SCALE: [f64; 8] = [0.0, 2.0, 4.0, 7.0, 9.0, 12.0, 14.0, 16.0];

pub(super) fn plugin(app: &mut App) {
    app.add_message::<PlaySound>();
}

/// Sends the sounds to the platform's speaker. Without this plugin the game is silent.
pub(crate) fn output(app: &mut App) {
    app.add_systems(Update, play_in_front.in_set(Step::Show));
}

/// A request to play a sound.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct PlaySound {
    pub(crate) effect: Effect,
    /// How many steps up the scale the sound is played.
    pub(crate) degree: usize,
}

impl PlaySound {
    fn speed(&self) -> f64 {
        (SCALE[self.degree.min(SCALE.len() - 1)] / 12.0).exp2()
    }
}

impl From<Effect> for PlaySound {
    fn from(effect: Effect) -> Self {
        Self { effect, degree: 0 }
    }
}

fn decibels(volume: u8) -> f32 {
    40.0 * (f32::from(volume) / 100.0).log10()
}

/// Plays a sound without waiting for a frame. It is for a hidden page, which draws no frames.
pub(crate) fn play_at_once(effect: Effect, volume: u8) {
    platform::play_sound(&effect.samples(), SAMPLE_RATE, 1.0, decibels(volume));
}

/// Tells the platform only of a change. It then plays on by itself, with no frames.
fn set_music(playing: &mut u8, volume: u8) {
    match volume {
        _ if volume == *playing => {}
        0 => platform::stop_music(),
        _ => platform::play_music(decibels(volume)),
    }
    *playing = volume;
}

fn play_in_front(
    (mut lifecycle, mut requests): (MessageReader<AppLifecycle>, MessageReader<PlaySound>),
    preferences: Res<Preferences>,
    mut is_suspended: Local<bool>,
    mut music_playing: Local<u8>,
    mut made: Local<HashMap<Effect, Vec<f32>>>,
) {
    for stage in lifecycle.read() {
        *is_suspended = *stage == AppLifecycle::Suspended;
        if *is_suspended {
            set_music(&mut music_playing, 0);
            platform::stop_sounds();
        }
    }
    if !*is_suspended {
        set_music(&mut music_playing, preferences.music_volume);
    }
    for play in requests.read().filter(|_| preferences.volume > 0 && !*is_suspended) {
        let samples = made.entry(play.effect).or_insert_with(|| play.effect.samples());
        platform::play_sound(samples, SAMPLE_RATE, play.speed(), decibels(preferences.volume));
    }
}
