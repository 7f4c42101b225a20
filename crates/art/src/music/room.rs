//! The echo of a warm room: eight delays that feed each other.

use glam::{Vec2, vec2};

use super::voice::RATE;

/// The seconds in which an echo fades to a thousandth.
pub(super) const ECHO: f32 = 2.4;
/// In frames. They are primes, so that their echoes do not fall together.
const DELAYS: [usize; 8] = [557, 709, 887, 1063, 1297, 1523, 1777, 2053];
const WETNESS: f32 = 0.14;

struct Delay {
    samples: Vec<f32>,
    place: usize,
    fade: f32,
    /// What comes out of it, without the highest tones.
    output: f32,
}

pub(super) struct Room([Delay; 8]);

impl Room {
    pub(super) fn new() -> Self {
        Self(DELAYS.map(|length| Delay {
            samples: vec![0.0; length],
            place: 0,
            fade: 0.001_f32.powf(length as f32 / RATE / ECHO),
            output: 0.0,
        }))
    }

    /// Takes the next frame of the instruments, and gives it with the room's echo.
    pub(super) fn hear(&mut self, dry: Vec2) -> Vec2 {
        let outputs = self.0.each_mut().map(|delay| {
            delay.output += 0.7 * (delay.samples[delay.place] * delay.fade - delay.output);
            delay.output
        });
        // A Householder reflection spreads each output over all the delays, and adds no energy.
        let shared = dry.element_sum() / 2.0 - outputs.iter().sum::<f32>() / 4.0;
        for delay in &mut self.0 {
            delay.samples[delay.place] = delay.output + shared;
            delay.place = if delay.place + 1 == delay.samples.len() { 0 } else { delay.place + 1 };
        }
        let [a, b, c, d, e, f, g, h] = outputs;
        dry + WETNESS * vec2(a - c + e - g + d - f, b - d + f - h + c - e)
    }
}
