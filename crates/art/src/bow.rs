//! The curve that a leg of a route follows, and the lines that are drawn along it.

use std::f32::consts::PI;

use glam::{Vec2, Vec4, vec2};
use halma_rules::Cell;

use crate::{
    frame::Frame,
    perspective::Perspective,
    shading::triangle,
    shapes::{edged, hairline},
};

/// A leg of an arrow that is one of several.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RankedLeg {
    pub(crate) from: Cell,
    pub(crate) to: Cell,
    /// The number of better arrows. The best is the widest.
    pub(crate) rank: u8,
    /// The number of those that have this leg too. Each bends another way.
    pub(crate) lane: u8,
    pub(crate) is_first: bool,
    pub(crate) is_last: bool,
}

/// The part of a circle that a leg of a route follows in the picture.
#[derive(Clone, Copy)]
pub(crate) struct Bow {
    centre: Vec2,
    radius: f32,
    /// The direction from the centre to the bow's middle.
    crest: Vec2,
    /// The signed angle from its start to its end.
    sweep: f32,
    pub(crate) length: f32,
}

impl Bow {
    /// Lane 1 bends the other way than lane 0, and lane 2 bends further.
    pub(crate) fn new(perspective: Perspective, from: Cell, to: Cell, lane: u8) -> Self {
        let [start, end] = [from, to].map(|cell| perspective.cell(cell).at);
        let (half, along) = (start.distance(end).max(0.1) / 2.0, (end - start).normalize_or(Vec2::X));
        // It bends up the picture, or to the right where it runs straight away from the eye.
        let crest = along.perp() * along.perp().dot(vec2(0.3, -1.0)).signum();
        let crest = if lane == 1 { -crest } else { crest };
        let rise = if perspective.layout.board().distance(from, to) > 1 { 0.5 } else { 0.13 };
        let rise = if lane == 2 { rise + 0.32 } else { rise };
        let radius = (half * half + rise * rise) / (2.0 * rise);
        let sweep = 2.0 * half.atan2(radius - rise) * crest.perp_dot(along).signum();
        let centre = start.midpoint(end) + crest * (rise - radius);
        Self { centre, radius, crest, sweep, length: radius * sweep.abs() }
    }

    pub(crate) fn frame(self) -> Frame {
        Frame::around((0..=6_u8).map(|i| self.point(f32::from(i) / 6.0)))
    }

    pub(crate) fn point(self, share: f32) -> Vec2 {
        self.centre + Vec2::from_angle((share - 0.5) * self.sweep).rotate(self.crest) * self.radius
    }

    /// How far along the bow a point lies, from 0 to 1, and how far off its circle.
    fn locate(self, p: Vec2) -> Option<(f32, f32)> {
        let off = (p.distance(self.centre) - self.radius).abs();
        (off < 0.25).then(|| (self.crest.angle_to(p - self.centre) / self.sweep + 0.5, off))
    }

    /// A row of dots, with a larger one where the piece lands.
    pub(crate) fn dots(self, p: Vec2, scale: f32, pixel: f32) -> Vec4 {
        let Some((share, _)) = self.locate(p) else { return Vec4::ZERO };
        let count = (self.length / (0.27 * scale)).round().max(2.0);
        let nearest = (share * count).round().clamp(1.0, count);
        let radius = (0.052 * scale).max(1.2 * pixel).min(0.08) * if nearest == count { 2.0 } else { 1.0 };
        edged(p.distance(self.point(nearest / count)) - radius, hairline(pixel), pixel)
    }

    /// A stroke as of a brush. It is widest towards its end, which shows the way that it goes.
    pub(crate) fn stroke(self, p: Vec2, start: f32, scale: f32, pixel: f32) -> Vec4 {
        let Some((share, off)) = self.locate(p) else { return Vec4::ZERO };
        let beyond = (share - share.clamp(start, 0.97)) * self.length;
        let along = ((share - start) / (0.97 - start)).clamp(0.0, 1.0);
        let swell = (PI * along.powf(1.6)).sin().max(0.0).powf(0.8);
        let width = (0.072 * scale).max(1.9 * pixel).min(0.11) * (0.08 + 0.92 * swell);
        edged(vec2(beyond, off).length() - width, hairline(pixel), pixel)
    }

    /// A shaft that swells from its start, and on the last leg ends in a head.
    pub(crate) fn arrow(self, p: Vec2, leg: RankedLeg, pixel: f32) -> Vec4 {
        let (width, head) = if leg.rank == 0 { (0.095, 0.42) } else { (0.05, 0.3) };
        // In a step, the head must leave room for some shaft.
        let head = f32::min(head, 0.42 * self.length);
        let start = if leg.is_first { 0.3_f32.min(0.25 * self.length) } else { 0.04 } / self.length;
        let end = 1.0 - if leg.is_last { head } else { 0.04 } / self.length;
        let share = (self.crest.angle_to(p - self.centre) / self.sweep + 0.5).clamp(start, end);
        let swell = 0.4 + 0.6 * ((share - start) / (end - start)).sqrt();
        let mut shape = p.distance(self.point(share)) - f32::max(width * swell, 0.8 * pixel);
        if leg.is_last {
            let (base, tip) = (self.point(end), self.point(1.0));
            let barb = 0.56 * (tip - base).perp();
            shape = shape.min(triangle(p, [base + barb, tip, base - barb]) - 0.02);
        }
        edged(shape, hairline(pixel), pixel)
    }
}
