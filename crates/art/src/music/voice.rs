//! The instruments, and the sound of one note.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Vec2, Vec4, vec4};

use crate::shading::ramp;

/// The number of frames in a second of music. Its tones are soft, and need half as many as the other sounds.
pub const MUSIC_SAMPLE_RATE: u32 = 22_050;
pub(super) const RATE: f32 = MUSIC_SAMPLE_RATE as f32;

/// Four partials, and how a note of theirs starts and ends. Times are in seconds.
pub(super) struct Timbre {
    ratios: Vec4,
    levels: Vec4,
    /// How long each partial of middle C takes to fade to about a third.
    rings: Vec4,
    attack: f32,
    release: f32,
}

/// A piano with felt over its strings. It starts softly, so that the knock of a piece stands out.
pub(super) const FELT: Timbre = Timbre {
    ratios: vec4(1.0, 2.001, 3.004, 4.01),
    levels: vec4(1.0, 0.45, 0.18, 0.07),
    rings: vec4(1.5, 1.0, 0.6, 0.35),
    attack: 0.014,
    release: 0.5,
};

/// Metal bars. The twin of the first partial makes them shimmer.
pub(super) const VIBRAPHONE: Timbre = Timbre {
    ratios: vec4(1.0, 1.005, 2.0, 4.0),
    levels: vec4(0.85, 0.15, 0.06, 0.1),
    rings: vec4(1.9, 2.4, 0.9, 0.3),
    attack: 0.008,
    release: 0.7,
};

pub(super) const HARP: Timbre = Timbre {
    ratios: vec4(1.0, 2.0, 3.0, 5.0),
    levels: vec4(1.0, 0.3, 0.16, 0.04),
    rings: vec4(1.4, 0.7, 0.35, 0.14),
    attack: 0.006,
    release: 0.8,
};

/// The rim of a glass under a wet finger, which swells and does not fade.
pub(super) const GLASS: Timbre = Timbre {
    ratios: vec4(0.999, 1.002, 2.001, 2.998),
    levels: vec4(0.7, 0.3, 0.2, 0.06),
    rings: Vec4::splat(20.0),
    attack: 1.4,
    release: 1.2,
};

/// A note of the score. Times are in seconds from the start of its passage.
#[derive(Clone, Copy)]
pub(super) struct Note {
    pub(super) start: f32,
    /// When it is let go.
    pub(super) end: f32,
    pub(super) pitch: u8,
    pub(super) loudness: f32,
    pub(super) timbre: &'static Timbre,
}

impl Note {
    pub(super) fn silent_from(&self) -> f32 {
        self.end + self.timbre.release
    }
}

/// A note as it sounds. Each partial is a point that spirals inwards, as in the other sounds.
pub(super) struct Voice {
    note: Note,
    points: (Vec4, Vec4),
    turns: (Vec4, Vec4),
    /// Its loudness on the left and on the right.
    sides: Vec2,
}

impl Voice {
    pub(super) fn new(note: Note) -> Self {
        let octaves = (f32::from(note.pitch) - 60.0) / 12.0;
        let angles = note.timbre.ratios * (TAU * 261.63 * octaves.exp2() / RATE);
        // High notes fade sooner, and lie further to the right, as on a piano.
        let fades = (-(0.4 * octaves).exp2() / RATE / note.timbre.rings).exp();
        Self {
            note,
            points: (note.timbre.levels, Vec4::ZERO),
            turns: (angles.map(f32::cos) * fades, angles.map(f32::sin) * fades),
            sides: Vec2::from_angle(FRAC_PI_2 * (0.5 + 0.08 * octaves)) * note.loudness,
        }
    }

    /// Adds its share to the next frames of the passage, of which the first has the number `first`.
    pub(super) fn add_to(&mut self, frames: &mut [Vec2], first: usize) {
        let Note { start, end, timbre, .. } = self.note;
        let index = |seconds: f32| ((seconds * RATE) as usize).saturating_sub(first).min(frames.len());
        let ((mut x, mut y), (cos, sin)) = (self.points, self.turns);
        let (from, to) = (index(start), index(self.note.silent_from()));
        for (frame, number) in frames[from..to].iter_mut().zip(first + from..) {
            let now = number as f32 / RATE;
            let swell = ramp(0.0, timbre.attack, now - start) * ramp(timbre.release, 0.0, now - end);
            *frame += self.sides * (swell * y.element_sum());
            (x, y) = (x * cos - y * sin, x * sin + y * cos);
        }
        // Processors are very slow with the tiniest numbers.
        let is_heard = (x * x + y * y).cmpgt(Vec4::splat(1e-12));
        self.points = (Vec4::select(is_heard, x, Vec4::ZERO), Vec4::select(is_heard, y, Vec4::ZERO));
    }
}
