//! The empty board on its cloth, and sprites laid over any part of it. They blend in linear light, as in the game.

use std::collections::HashMap;

use glam::{UVec2, Vec2, Vec3, Vec4, uvec2};
use halma_art::{Artwork, Perspective, Style};

use super::{
    progress::{PictureError, Progress},
    scene::Sprite,
};

/// The cloth on each side of the board's own picture, as a share of the longer side. A hop in the far row needs it.
const MARGIN: f32 = 0.02;
/// A sprite is painted this much finer than it is shown, so that it stays sharp between two pixels.
const FINENESS: f32 = 2.0;
/// A long game has thousands of different footprints.
const MOST_TEXTURES: usize = 128;

pub(super) type Rgb = [u8; 3];

/// A rectangle of pixels. It ends before `max`.
#[derive(Clone, Copy)]
pub(super) struct Area {
    pub(super) min: UVec2,
    pub(super) max: UVec2,
}

impl Area {
    pub(super) fn width(self) -> u32 {
        self.max.x.saturating_sub(self.min.x)
    }

    pub(super) fn height(self) -> u32 {
        self.max.y.saturating_sub(self.min.y)
    }

    pub(super) fn pixel_count(self) -> usize {
        (self.width() * self.height()) as usize
    }

    /// Each pixel, row by row.
    pub(super) fn pixels(self) -> impl Iterator<Item = UVec2> {
        (self.min.y..self.max.y).flat_map(move |y| (self.min.x..self.max.x).map(move |x| uvec2(x, y)))
    }

    /// The place of a pixel among [`Self::pixels`].
    pub(super) fn index(self, pixel: UVec2) -> usize {
        ((pixel.y - self.min.y) * self.width() + pixel.x - self.min.x) as usize
    }

    fn within(self, other: Self) -> Self {
        Self { min: self.min.max(other.min), max: self.max.min(other.max) }
    }
}

/// A painted artwork, in linear light that is multiplied by its opacity.
struct Texture {
    size: UVec2,
    texels: Vec<Vec4>,
}

impl Texture {
    fn new(artwork: &Artwork, style: Style, size: UVec2) -> Self {
        let rgba = artwork.painting(style, size.x, size.y).finish();
        Self { size, texels: rgba.as_chunks().0.iter().map(|&texel| premultiplied(texel)).collect() }
    }

    /// The colour at a point of the square from 0 to 1. Beyond that it is clear.
    fn at(&self, point: Vec2) -> Vec4 {
        let point = point * self.size.as_vec2() - 0.5;
        let (corner, share) = (point.floor().as_ivec2(), point - point.floor());
        let texel = |x: i32, y: i32| match (u32::try_from(corner.x + x), u32::try_from(corner.y + y)) {
            (Ok(x), Ok(y)) if x < self.size.x && y < self.size.y => {
                self.texels[(y * self.size.x + x) as usize]
            }
            _ => Vec4::ZERO,
        };
        texel(0, 0).lerp(texel(1, 0), share.x).lerp(texel(0, 1).lerp(texel(1, 1), share.x), share.y)
    }
}

fn linear(colour: Rgb) -> Vec3 {
    let colour = Vec3::from_array(colour.map(f32::from)) / 255.0;
    colour * colour
}

fn premultiplied([red, green, blue, alpha]: [u8; 4]) -> Vec4 {
    linear([red, green, blue]).extend(1.0) * (f32::from(alpha) / 255.0)
}

fn over(top: Vec4, under: Vec3) -> Vec3 {
    top.truncate() + under * (1.0 - top.w)
}

fn shown(light: Vec3) -> Rgb {
    light.to_array().map(|channel| (channel.sqrt() * 255.0 + 0.5) as u8)
}

pub(super) struct Canvas {
    style: Style,
    whole: Area,
    /// The pixel of the board's centre.
    origin: Vec2,
    /// The pixels to a cell.
    pitch: Vec2,
    background: Vec<Rgb>,
    textures: HashMap<(Artwork, UVec2), Texture>,
}

impl Canvas {
    /// Paints the board, in a picture whose longer side has this many pixels.
    pub(super) fn new(
        perspective: Perspective,
        style: Style,
        side: f32,
        progress: &mut Progress,
    ) -> Result<Self, PictureError> {
        let (board, margin) = (Artwork::Board(perspective), (side * MARGIN).round());
        let frame = board.frame();
        let size = (frame.size / frame.size.max_element() * (side - 2.0 * margin)).round();
        let wood = Area { min: UVec2::splat(margin as u32), max: (size + margin).as_uvec2() };
        let whole = Area { min: UVec2::ZERO, max: wood.max + wood.min };

        let mut painting = board.painting(style, wood.width(), wood.height());
        for row in 0..wood.height() {
            progress.reach(row as f32 / size.y)?;
            painting.paint_row();
        }
        let cloth = Artwork::Cloth.painting(style, whole.width(), whole.height()).finish();
        let mut background: Vec<Rgb> = cloth.as_chunks().0.iter().map(|&[r, g, b, _]| [r, g, b]).collect();
        for (pixel, &top) in wood.pixels().zip(painting.finish().as_chunks().0) {
            let under = &mut background[whole.index(pixel)];
            *under = shown(over(premultiplied(top), linear(*under)));
        }
        let pitch = size / frame.size;
        let origin = margin + size / 2.0 - frame.centre * pitch;
        Ok(Self { style, whole, origin, pitch, background, textures: HashMap::new() })
    }

    pub(super) fn whole(&self) -> Area {
        self.whole
    }

    pub(super) fn background(&self) -> &[Rgb] {
        &self.background
    }

    /// The number of pixels in a square whose side is one cell.
    pub(super) fn pixels_a_cell(&self) -> f32 {
        self.pitch.element_product()
    }

    /// A sprite's top left corner and its size, in pixels.
    fn place(&self, sprite: &Sprite) -> (Vec2, Vec2) {
        let size = sprite.size * sprite.scale * self.pitch;
        (self.origin + sprite.centre * self.pitch - size / 2.0, size)
    }

    /// The pixels that a sprite can change.
    pub(super) fn area_of(&self, sprite: &Sprite) -> Area {
        let (corner, size) = self.place(sprite);
        Area { min: corner.as_uvec2(), max: (corner + size).ceil().as_uvec2() }.within(self.whole)
    }

    /// The colour of each pixel of the area, with these sprites on the board.
    pub(super) fn paint(&mut self, sprites: &[Sprite], area: Area) -> Vec<Rgb> {
        if self.textures.len() > MOST_TEXTURES {
            self.textures.retain(|(artwork, _), _| !matches!(artwork, Artwork::Sign(_)));
        }
        let mut light: Vec<Vec3> =
            area.pixels().map(|pixel| linear(self.background[self.whole.index(pixel)])).collect();
        for sprite in sprites {
            let covered = self.area_of(sprite).within(area);
            if covered.pixel_count() == 0 {
                continue;
            }
            let (corner, size) = self.place(sprite);
            let texels = (sprite.size * self.pitch * FINENESS).ceil().as_uvec2().max(UVec2::ONE);
            let texture = (self.textures.entry((sprite.artwork.clone(), texels)))
                .or_insert_with(|| Texture::new(&sprite.artwork, self.style, texels));
            let tint = (sprite.tint * sprite.tint).with_w(1.0) * sprite.tint.w;
            for pixel in covered.pixels() {
                let under = &mut light[area.index(pixel)];
                *under = over(texture.at((pixel.as_vec2() + 0.5 - corner) / size) * tint, *under);
            }
        }
        light.into_iter().map(shown).collect()
    }
}
