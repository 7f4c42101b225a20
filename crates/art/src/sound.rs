//! Sounds made by striking imaginary wood: a few decaying partials and a breath of noise.

use std::f32::consts::TAU;

use crate::shading::noise;

pub const SAMPLE_RATE: u32 = 44_100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sound {
    Lift,
    Step,
    Hop,
    Refusal,
    Win,
    Loss,
}

/// Each partial's frequency ratio, loudness and how much faster than the first it fades.
type Partials = [(f32, f32, f32); 3];
const BLOCK: Partials = [(1.0, 1.0, 1.0), (2.32, 0.5, 1.7), (4.25, 0.2, 2.8)];
const MARIMBA: Partials = [(1.0, 1.0, 1.0), (3.99, 0.2, 3.5), (9.9, 0.04, 8.0)];

struct Strike {
    delay: f32,
    hertz: f32,
    /// Seconds to fade to about a third.
    ring: f32,
    loudness: f32,
    partials: Partials,
}

impl Strike {
    fn at(&self, seconds: f32) -> f32 {
        let t = seconds - self.delay;
        if t <= 0.0 || t > self.ring * 8.0 {
            return 0.0;
        }
        let partial = |&(ratio, level, fade): &(f32, f32, f32)| {
            level * (TAU * self.hertz * ratio * t).sin() * (-t * fade / self.ring).exp()
        };
        let mallet = 0.3 * noise(t * 6000.0, self.hertz) * (-t / 0.003).exp();
        self.loudness * (t / 0.0008).min(1.0) * (self.partials.iter().map(partial).sum::<f32>() + mallet)
    }
}

impl Sound {
    pub const ALL: [Self; 6] = [Self::Lift, Self::Step, Self::Hop, Self::Refusal, Self::Win, Self::Loss];

    /// Mono samples at [`SAMPLE_RATE`].
    pub fn samples(self) -> Vec<f32> {
        let strikes = self.strikes();
        let seconds = strikes.iter().map(|strike| strike.delay + strike.ring * 8.0).fold(0.0, f32::max);
        let sample = |i| strikes.iter().map(|strike| strike.at(i as f32 / SAMPLE_RATE as f32)).sum();
        (0..(seconds * SAMPLE_RATE as f32) as u32).map(sample).collect()
    }

    fn strikes(self) -> Vec<Strike> {
        let knock = |delay, hertz, ring, loudness| Strike { delay, hertz, ring, loudness, partials: BLOCK };
        let tune = |notes: &[f32], gap: f32| {
            let note = |(i, &hertz)| Strike {
                delay: i as f32 * gap,
                hertz,
                ring: 0.2,
                loudness: 0.22,
                partials: MARIMBA,
            };
            notes.iter().enumerate().map(note).collect()
        };
        match self {
            Self::Lift => vec![knock(0.0, 980.0, 0.009, 0.16)],
            Self::Step => vec![knock(0.0, 390.0, 0.02, 0.4), knock(0.055, 430.0, 0.01, 0.08)],
            Self::Hop => vec![knock(0.0, 523.0, 0.024, 0.4)],
            Self::Refusal => vec![knock(0.0, 210.0, 0.026, 0.36), knock(0.11, 175.0, 0.032, 0.32)],
            Self::Win => tune(&[392.0, 523.3, 659.3, 784.0, 1046.5], 0.11),
            Self::Loss => tune(&[392.0, 329.6, 261.6], 0.2),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sound_is_audible_unclipped_and_fades_out() {
        for sound in Sound::ALL {
            let samples = sound.samples();
            let peak = samples.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
            assert!((0.1..0.8).contains(&peak), "{sound:?} peaks at {peak}");
            assert!(samples[0] == 0.0 && samples[samples.len() - 1].abs() < 0.001, "{sound:?} clicks");
        }
    }
}
