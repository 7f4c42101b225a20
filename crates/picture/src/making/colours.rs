//! The 255 colours of a GIF, and which of them each pixel gets.

use color_quant::NeuQuant;
use glam::UVec2;

use super::canvas::Rgb;

/// The index that is no colour, and leaves a pixel as it was.
pub(super) const CLEAR: u8 = 255;
/// How many pixels of each group the colours are learnt from.
const SAMPLES: usize = 30_000;
/// Bayer's pattern. Unlike a diffused error it depends only on the place, so a change never spreads.
const DITHER: [[i8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];

pub(super) struct Colours {
    quantiser: NeuQuant,
    /// The index for each colour of 7 bits a channel, or `CLEAR` until that has been looked up.
    nearest: Vec<u8>,
}

impl Colours {
    /// Learns the colours from groups of pixels. Each has the same say, so a few marbles count as much as the wood.
    pub(super) fn learn(groups: &[&[Rgb]]) -> Self {
        let samples = groups.iter().filter(|group| !group.is_empty()).flat_map(|group| {
            (0..SAMPLES as u64).map(|index| group[(index * group.len() as u64 / SAMPLES as u64) as usize])
        });
        let rgba: Vec<u8> = samples.flat_map(|[red, green, blue]| [red, green, blue, 255]).collect();
        Self { quantiser: NeuQuant::new(1, CLEAR.into(), &rgba), nearest: vec![CLEAR; 1 << 21] }
    }

    /// Three bytes for each colour.
    pub(super) fn table(&self) -> Vec<u8> {
        self.quantiser.color_map_rgb()
    }

    pub(super) fn index(&mut self, colour: Rgb, pixel: UVec2) -> u8 {
        let shift = (DITHER[pixel.y as usize % 4][pixel.x as usize % 4] - 8) / 2;
        let [red, green, blue] = colour.map(|channel| channel.saturating_add_signed(shift) | 1);
        let key = [red, green, blue].into_iter().fold(0, |key, channel| key << 7 | usize::from(channel >> 1));
        if self.nearest[key] == CLEAR {
            self.nearest[key] = self.quantiser.index_of(&[red, green, blue, 255]) as u8;
        }
        self.nearest[key]
    }
}
