//! Turns a picture into pixels, a row at a time, so that the caller can pause between rows.

use glam::{Vec2, Vec4, vec2};

use crate::{
    frame::Frame,
    shading::{for_gpu, over},
};

/// A rectangle and its colour at each point, given the point and the size of a pixel.
pub(crate) struct Layer {
    centre: Vec2,
    half: Vec2,
    shade: Box<dyn Fn(Vec2, f32) -> Vec4 + Send>,
}

impl Layer {
    /// A layer whose `shade` takes points relative to `centre`.
    fn new(centre: Vec2, half: Vec2, shade: impl Fn(Vec2, f32) -> Vec4 + Send + 'static) -> Self {
        Self { centre, half, shade: Box::new(shade) }
    }

    /// A layer whose `shade` takes points of the picture, wherever the frame lies.
    pub(crate) fn within(frame: Frame, shade: impl Fn(Vec2, f32) -> Vec4 + Send + 'static) -> Self {
        Self::new(frame.centre, frame.size / 2.0, move |p, pixel| shade(p + frame.centre, pixel))
    }

    /// The colour at a point of the picture.
    pub(crate) fn at(&self, p: Vec2, pixel: f32) -> Vec4 {
        (self.shade)(p - self.centre, pixel)
    }

    /// Scales the layer about the origin, and then moves it.
    pub(crate) fn placed(self, at: Vec2, scale: Vec2) -> Self {
        let Self { centre, half, shade } = self;
        Self::new(at + centre * scale, half * scale, move |p, pixel| shade(p / scale, pixel / scale.x))
    }

    pub(crate) fn tinted(self, tint: Vec4) -> Self {
        let Self { centre, half, shade } = self;
        Self::new(centre, half, move |p, pixel| shade(p, pixel) * tint)
    }

    pub(crate) fn for_gpu(self) -> Self {
        let Self { centre, half, shade } = self;
        Self::new(centre, half, move |p, pixel| for_gpu(shade(p, pixel)))
    }

    /// Places a shape that is drawn on the square from -1 to 1.
    pub(crate) fn stamp(
        centre: Vec2,
        radius: f32,
        shade: impl Fn(Vec2, f32) -> Vec4 + Send + 'static,
    ) -> Self {
        Self::new(centre, Vec2::splat(radius), move |p, pixel| shade(p / radius, pixel / radius))
    }
}

/// A picture on its way to sRGB pixels with straight alpha.
pub struct Painting {
    layers: Vec<Layer>,
    origin: Vec2,
    step: Vec2,
    row: Vec<Vec4>,
    height: usize,
    rgba: Vec<u8>,
}

impl Painting {
    pub(crate) fn new(layers: Vec<Layer>, Frame { centre, size }: Frame, width: u32, height: u32) -> Self {
        let (width, height) = (width.max(1) as usize, height.max(1) as usize);
        let step = size / vec2(width as f32, height as f32);
        Self {
            layers,
            origin: centre - (size - step) / 2.0,
            step,
            row: vec![Vec4::ZERO; width],
            height,
            rgba: Vec::with_capacity(width * height * 4),
        }
    }

    /// Paints the next row. Returns false once there is none left.
    pub fn paint_row(&mut self) -> bool {
        let width = self.row.len();
        let done = self.rgba.len() / (width * 4);
        if done == self.height {
            return false;
        }
        let y = self.origin.y + done as f32 * self.step.y;
        let column = |x: f32| (((x - self.origin.x) / self.step.x).ceil().max(0.0) as usize).min(width);
        self.row.fill(Vec4::ZERO);
        for layer in self.layers.iter().filter(|layer| (y - layer.centre.y).abs() <= layer.half.y) {
            for x in column(layer.centre.x - layer.half.x)..column(layer.centre.x + layer.half.x) {
                let p = vec2(self.origin.x + x as f32 * self.step.x, y) - layer.centre;
                self.row[x] = over((layer.shade)(p, self.step.max_element()), self.row[x]);
            }
        }
        self.rgba.extend(self.row.iter().flat_map(|pixel| pixel.to_array().map(|v| (v * 255.0 + 0.5) as u8)));
        true
    }

    /// Paints whatever is left, and returns four bytes a pixel, from the top left.
    pub fn finish(mut self) -> Vec<u8> {
        while self.paint_row() {}
        self.rgba
    }
}
