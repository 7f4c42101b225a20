//! Makes the music whenever `web/src/music.ts` wants more. It shares the page's only thread, and wakes no frame.

use std::sync::Once;

use halma_art::{MUSIC_SAMPLE_RATE, Music};
use wasm_bindgen_futures::spawn_local;

use super::page;

/// Starts the music, or changes its volume.
pub(crate) fn play_music(decibels: f32) {
    static STARTED: Once = Once::new();
    STARTED.call_once(|| spawn_local(supply(Music::new(rand::random()))));
    page::set_music_volume(Some(decibels));
}

pub(crate) fn stop_music() {
    page::set_music_volume(None);
}

async fn supply(mut music: Music) {
    loop {
        page::want_of_music().await;
        let mut passage = music.passage();
        while passage.advance() {
            page::next_turn().await;
        }
        let seconds = passage.seconds();
        let [left, right] = passage.finish();
        page::play_passage(&left, &right, MUSIC_SAMPLE_RATE, seconds);
    }
}
