//! A rectangle of a picture.

use glam::Vec2;

/// A rectangle, measured in cells, with y pointing down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    pub centre: Vec2,
    pub size: Vec2,
}

impl Frame {
    pub(crate) const fn square(centre: Vec2, half: f32) -> Self {
        Self { centre, size: Vec2::splat(2.0 * half) }
    }

    pub(crate) fn around(points: impl IntoIterator<Item = Vec2>) -> Self {
        let widen = |(min, max): (Vec2, Vec2), point| (min.min(point), max.max(point));
        let (min, max) = points.into_iter().fold((Vec2::MAX, Vec2::MIN), widen);
        Self { centre: min.midpoint(max), size: max - min }
    }

    pub(crate) fn grown(self, margin: f32) -> Self {
        Self { size: self.size + 2.0 * margin, ..self }
    }
}
