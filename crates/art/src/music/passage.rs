//! Turns a few bars of notes into sound, a little at a time.

use glam::Vec2;

use super::{
    room::{ECHO, Room},
    voice::{Note, RATE, Voice},
};
use crate::shading::ramp;

/// The frames that are made at a time.
const SLICE: usize = 4096;

/// A phrase of music. It starts from silence and rings out over the start of the next, so no join can click.
pub struct Passage {
    seconds: f32,
    length: usize,
    voices: Vec<Voice>,
    room: Room,
    channels: [Vec<f32>; 2],
}

impl Passage {
    pub(super) fn new(notes: &[Note], seconds: f32) -> Self {
        let length = ((notes.iter().map(Note::silent_from).fold(0.0, f32::max) + ECHO) * RATE) as usize;
        let voices = notes.iter().copied().map(Voice::new).collect();
        let channels = [(); 2].map(|()| Vec::with_capacity(length));
        Self { seconds, length, voices, room: Room::new(), channels }
    }

    /// How long after its start the next passage starts.
    pub fn seconds(&self) -> f32 {
        self.seconds
    }

    /// Makes a little more of the sound, and says whether any is still to make.
    pub fn advance(&mut self) -> bool {
        let [left, right] = &mut self.channels;
        let mut frames = vec![Vec2::ZERO; SLICE.min(self.length - left.len())];
        self.voices.iter_mut().for_each(|voice| voice.add_to(&mut frames, left.len()));
        for dry in frames {
            let frame = self.room.hear(dry) * ramp(0.0, RATE, (self.length - 1 - left.len()) as f32);
            left.push(frame.x);
            right.push(frame.y);
        }
        left.len() < self.length
    }

    /// The whole sound, as the left and the right channel at [`MUSIC_SAMPLE_RATE`](crate::MUSIC_SAMPLE_RATE).
    pub fn finish(mut self) -> [Vec<f32>; 2] {
        while self.advance() {}
        self.channels
    }
}
