//! Sounds and music on a desktop or a phone. Opening the device can take longer than a frame, so they have a thread.

use std::{
    sync::{
        LazyLock,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread,
    time::Instant,
};

use bevy_kira_audio::prelude::Frame;
use halma_art::Music;

use super::{
    band,
    mixer::{KiraMixer, Sound},
    speaker::Speaker,
};

enum Order {
    Play(Sound),
    Stop,
    PlayMusic { decibels: f32 },
    StopMusic,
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

/// Starts the music, or changes its volume.
pub(crate) fn play_music(decibels: f32) {
    _ = ORDERS.send(Order::PlayMusic { decibels });
}

pub(crate) fn stop_music() {
    _ = ORDERS.send(Order::StopMusic);
}

fn obey(orders: &Receiver<Order>) {
    let mut speaker = Speaker::<KiraMixer>::new();
    loop {
        match orders.recv_timeout(speaker.rests_for(Instant::now())) {
            Ok(Order::Play(sound)) => speaker.play(sound, Instant::now),
            Ok(Order::Stop) => speaker = Speaker::new(),
            Ok(Order::PlayMusic { decibels }) => {
                speaker.play_music(|| band::record(Music::new(rand::random())), decibels, Instant::now());
            }
            Ok(Order::StopMusic) => speaker.stop_music(Instant::now()),
            Err(RecvTimeoutError::Timeout) => speaker.keep_time(Instant::now),
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}
