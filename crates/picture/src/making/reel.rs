//! Writes a GIF's frames, each with only what has changed, and keeps the file under its limit.

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use glam::UVec2;

use super::{
    canvas::{Area, Canvas},
    colours::{CLEAR, Colours},
    progress::PictureError,
    scene::Sprite,
};

/// Every GIF has fewer bytes than this.
pub const GIF_LIMIT: usize = 5_000_000;

pub(super) struct Reel {
    canvas: Canvas,
    colours: Colours,
    encoder: Encoder<Vec<u8>>,
    /// What the frames so far have left on the screen: the sprites, and the colour of each pixel.
    sprites: Vec<Sprite>,
    screen: Vec<u8>,
}

/// The most that a frame of so many pixels can take: a code of 12 bits for each, in blocks, and its headers.
fn most_bytes(pixels: usize) -> usize {
    pixels * 31 / 20 + 64
}

impl Reel {
    /// Begins with a whole frame of these sprites. Each delay is in hundredths of a second.
    pub(super) fn new(
        canvas: Canvas,
        colours: Colours,
        sprites: Vec<Sprite>,
        delay: u16,
    ) -> Result<Self, PictureError> {
        let whole = canvas.whole();
        let mut encoder =
            Encoder::new(Vec::new(), whole.width() as u16, whole.height() as u16, &colours.table())?;
        encoder.set_repeat(Repeat::Infinite)?;
        let mut reel =
            Self { canvas, colours, encoder, sprites: Vec::new(), screen: vec![CLEAR; whole.pixel_count()] };
        let changes = reel.changes_in(&sprites, &[whole]);
        reel.write(sprites, &changes, delay)?;
        Ok(reel)
    }

    /// The bytes that are left, apart from those that the last frame may need.
    pub(super) fn room(&self) -> usize {
        GIF_LIMIT.saturating_sub(self.encoder.get_ref().len() + most_bytes(self.screen.len()))
    }

    /// Adds a frame if it is sure to fit, and returns the bytes that it took.
    pub(super) fn add(&mut self, sprites: Vec<Sprite>, delay: u16) -> Result<Option<usize>, PictureError> {
        let (changes, room) = (self.changes(&sprites), self.room());
        if most_bytes(around(&changes).pixel_count()) > room {
            return Ok(None);
        }
        self.write(sprites, &changes, delay)?;
        Ok(Some(room - self.room()))
    }

    /// Adds the last frame, and returns the file.
    pub(super) fn finish(mut self, sprites: Vec<Sprite>, delay: u16) -> Result<Vec<u8>, PictureError> {
        let changes = self.changes(&sprites);
        self.write(sprites, &changes, delay)?;
        Ok(self.encoder.into_inner()?)
    }

    /// The pixels that these sprites would change, with their new colours.
    fn changes(&mut self, sprites: &[Sprite]) -> Vec<(UVec2, u8)> {
        let come = sprites.iter().filter(|sprite| !self.sprites.contains(sprite));
        let gone = self.sprites.iter().filter(|sprite| !sprites.contains(sprite));
        let areas: Vec<Area> = come.chain(gone).map(|sprite| self.canvas.area_of(sprite)).collect();
        self.changes_in(sprites, &areas)
    }

    fn changes_in(&mut self, sprites: &[Sprite], areas: &[Area]) -> Vec<(UVec2, u8)> {
        let (whole, mut changes) = (self.canvas.whole(), Vec::new());
        for &area in areas {
            let painted = area.pixels().zip(self.canvas.paint(sprites, area));
            let indexed = painted.map(|(pixel, colour)| (pixel, self.colours.index(colour, pixel)));
            changes.extend(indexed.filter(|&(pixel, index)| self.screen[whole.index(pixel)] != index));
        }
        changes
    }

    fn write(
        &mut self,
        sprites: Vec<Sprite>,
        changes: &[(UVec2, u8)],
        delay: u16,
    ) -> Result<(), PictureError> {
        let (area, whole) = (around(changes), self.canvas.whole());
        let mut patch = vec![CLEAR; area.pixel_count()];
        for &(pixel, index) in changes {
            patch[area.index(pixel)] = index;
            self.screen[whole.index(pixel)] = index;
        }
        self.sprites = sprites;
        Ok(self.encoder.write_frame(&Frame {
            delay,
            dispose: DisposalMethod::Keep,
            transparent: Some(CLEAR),
            left: area.min.x as u16,
            top: area.min.y as u16,
            width: area.width() as u16,
            height: area.height() as u16,
            buffer: patch.into(),
            ..Frame::default()
        })?)
    }
}

/// The rectangle around the changes. A frame without any still needs one pixel.
fn around(changes: &[(UVec2, u8)]) -> Area {
    let pixels = || changes.iter().map(|&(pixel, _)| pixel);
    let corner = |pick: fn(UVec2, UVec2) -> UVec2| pixels().reduce(pick).unwrap_or_default();
    Area { min: corner(UVec2::min), max: corner(UVec2::max) + 1 }
}
