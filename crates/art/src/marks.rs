//! Small marks that are the same anywhere on the board, each on the square from -1 to 1.

use glam::{Vec2, Vec3, Vec4, vec2};

use crate::shading::{cover, over, ramp, rgb, segment};

/// A lemon yellow, well away from Amber's orange.
const YELLOW: Vec3 = rgb(255, 232, 20);
const KEYLINE: Vec3 = rgb(30, 17, 4);
/// The share of a destination's picture that is yellow. The rest is its keyline and glow.
pub(crate) const DESTINATION_CORE: f32 = 0.55;

/// A lamp let into the board. Its dark keyline keeps it clear on a pale one, and apart from any piece.
pub(crate) fn destination(p: Vec2, pixel: f32) -> Vec4 {
    let r = p.length();
    let glow = YELLOW.extend(0.62 * ramp(1.0, 0.5, r));
    let lamp = YELLOW.lerp(rgb(255, 253, 170), ramp(0.42, 0.0, r));
    let lamp = lamp.lerp(rgb(214, 168, 0), ramp(0.36, 0.68, p.distance(vec2(0.03, 0.08))));
    let disc = lamp.extend(cover(r - DESTINATION_CORE, pixel));
    let keyline = 0.085_f32.max(1.2 * pixel).min(0.16);
    over(disc, over(KEYLINE.extend(0.92 * cover(r - DESTINATION_CORE - keyline, pixel)), glow))
}

/// A shape in white inside a dark keyline, so that a tint colours only the inside.
pub(crate) fn keylined(distance: f32, keyline: f32, pixel: f32) -> Vec4 {
    over(Vec3::ONE.extend(cover(distance, pixel)), KEYLINE.extend(0.8 * cover(distance - keyline, pixel)))
}

pub(crate) fn dot(p: Vec2, pixel: f32) -> Vec4 {
    keylined(p.length() - 0.66, 0.18, pixel)
}

pub(crate) fn ring(p: Vec2, pixel: f32) -> Vec4 {
    keylined((p.length() - 0.85).abs() - 0.06, 0.04, pixel)
}

/// Four corners: the keyboard's cursor, which must not look like any ring.
pub(crate) fn brackets(p: Vec2, pixel: f32) -> Vec4 {
    let (q, corner) = (p.abs(), Vec2::splat(0.8));
    let arms = segment(q, corner, vec2(0.36, 0.8)).min(segment(q, corner, vec2(0.8, 0.36)));
    keylined(arms - 0.08, 0.07, pixel)
}

/// A glint with four rays.
pub(crate) fn spark(p: Vec2, pixel: f32) -> Vec4 {
    let rays = (p.x.abs().sqrt() + p.y.abs().sqrt() - 0.97) * 0.5;
    Vec3::ONE.extend(cover(rays, pixel).max(0.6 * ramp(0.6, 0.0, p.length())))
}

/// A ring of light, to lie around a piece's base.
pub(crate) fn glow(p: Vec2, pixel: f32) -> Vec4 {
    let off_ring = (p.length() - 0.68).abs();
    Vec3::ONE.extend(cover(off_ring - 0.04, pixel).max(0.42 * ramp(0.26, -0.05, off_ring).powi(2)))
}
