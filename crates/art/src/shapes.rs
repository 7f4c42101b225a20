//! Small marks that are the same anywhere on the board, each on the square from -1 to 1.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, Vec4, vec2};

use crate::shading::{cover, hash, over, ramp, rgb, segment, triangle};

/// A lemon yellow, well away from Amber's orange.
const YELLOW: Vec3 = rgb(255, 230, 24);
const UMBER: Vec3 = rgb(52, 26, 4);
/// The share of a destination's picture that is its lamp. The rest is the light that it spills.
pub(crate) const DESTINATION_CORE: f32 = 0.46;

/// A lamp at the bottom of a bowl. The bowl's shaded wall keeps it clear on a pale board.
pub(crate) fn destination(p: Vec2, pixel: f32) -> Vec4 {
    let (q, pixel) = (p / DESTINATION_CORE, pixel / DESTINATION_CORE);
    let (r, from_flame) = (q.length(), q.distance(vec2(0.0, 0.16)));
    let lamp = rgb(255, 255, 236).lerp(YELLOW, ramp(0.02, 0.6, from_flame));
    let lamp = lamp.lerp(rgb(240, 160, 0), ramp(0.66, 1.2, from_flame));
    let lip = 1.16 - 0.1_f32.max(1.2 * pixel).min(0.2);
    let bowl = lamp.lerp(rgb(84, 40, 0), ramp(lip - 0.12, lip + 0.02, r));
    let spill = rgb(255, 224, 56).extend(0.9 * ramp(1.0 / DESTINATION_CORE, 0.6, r).powf(1.2));
    over(bowl.extend(cover(r - 1.16, pixel)), spill)
}

/// A white shape with a dark edge that fades like a shadow, so that it shows on any board. A tint colours
/// only the inside.
pub(crate) fn edged(distance: f32, edge: f32, pixel: f32) -> Vec4 {
    let shade = (0.9 * cover(distance - edge, pixel)).max(0.34 * ramp(4.0 * edge, 0.0, distance));
    over(Vec3::ONE.extend(cover(distance, pixel)), UMBER.extend(shade))
}

/// The width of a mark's dark edge, which is never too fine for a phone.
pub(crate) fn hairline(pixel: f32) -> f32 {
    (0.8 * pixel).clamp(0.024, 0.035)
}

/// A plate of any size with round ends.
pub(crate) fn pill(p: Vec2, size: Vec2, pixel: f32) -> Vec4 {
    let end = Vec2::X * (size.x - size.y).max(0.1) / 2.0;
    edged(segment(p, -end, end) - size.y / 2.0, 1.0, pixel)
}

pub(crate) fn dot(p: Vec2, pixel: f32) -> Vec4 {
    Vec3::ONE.extend(cover(p.length() - 0.84, pixel))
}

pub(crate) fn ring(p: Vec2, pixel: f32) -> Vec4 {
    edged((p.length() - 0.76).abs() - 0.05, 0.045, pixel)
}

/// Four corners: the keyboard's cursor, which must not look like any ring.
pub(crate) fn brackets(p: Vec2, pixel: f32) -> Vec4 {
    let (q, corner) = (p.abs(), Vec2::splat(0.74));
    let arms = segment(q, corner, vec2(0.36, 0.74)).min(segment(q, corner, vec2(0.74, 0.36)));
    edged(arms - 0.065, 0.05, pixel)
}

/// A small triangle that points down.
pub(crate) fn pointer(p: Vec2, pixel: f32) -> Vec4 {
    edged(triangle(p, [vec2(-0.4, -0.36), vec2(0.4, -0.36), vec2(0.0, 0.3)]) - 0.1, 0.09, pixel)
}

/// A star with five points, one of them up.
pub(crate) fn star(p: Vec2, pixel: f32) -> Vec4 {
    let fifth = TAU / 5.0;
    let angle = ((p.x.atan2(-p.y) + fifth / 2.0).rem_euclid(fifth) - fifth / 2.0).abs();
    let q = Vec2::from_angle(angle) * p.length();
    let (tip, notch) = (vec2(0.68, 0.0), Vec2::from_angle(fifth / 2.0) * 0.3);
    let side = if (notch - tip).perp_dot(q - tip) > 0.0 { -1.0 } else { 1.0 };
    edged(side * segment(q, tip, notch) - 0.05, 0.065, pixel)
}

/// A glint with four rays.
pub(crate) fn spark(p: Vec2, pixel: f32) -> Vec4 {
    let rays = (p.x.abs().sqrt() + p.y.abs().sqrt() - 0.97) * 0.5;
    Vec3::ONE.extend(cover(rays, pixel).max(0.6 * ramp(0.6, 0.0, p.length())))
}

/// A pool of light.
pub(crate) fn glow(p: Vec2, _: f32) -> Vec4 {
    Vec3::ONE.extend(ramp(1.0, 0.25, p.length()).powi(2))
}

/// A wave of light that spreads, and so is brightest at its front.
pub(crate) fn ripple(p: Vec2, _: f32) -> Vec4 {
    Vec3::ONE.extend(ramp(0.5, 0.94, p.length()).powi(3) * ramp(1.0, 0.88, p.length()))
}

/// A firework: three shells of sparks with tails. One picture costs a frame far less than a sprite for each.
pub(crate) fn burst(p: Vec2, pixel: f32) -> Vec4 {
    let (r, turn) = (p.length(), p.to_angle() / TAU + 0.5);
    let shell = |(count, reach): (i32, f32)| {
        let (index, within) = ((turn * count as f32) as i32, (turn * count as f32).fract() - 0.5);
        let aside = (within + 0.2 * hash(count, index)) * TAU / count as f32 * r;
        let ahead = r - reach * (0.88 + 0.1 * hash(index, count));
        let tail = ramp(-0.36 * reach, 0.0, ahead);
        let gap = vec2(aside, ahead.max(0.0)).length();
        tail * cover(gap - 0.013 * tail, pixel).max(0.4 * ramp(0.05, 0.0, vec2(aside, ahead).length()))
    };
    let sparks = [(23, 0.96), (17, 0.68), (11, 0.4)].map(shell).into_iter().fold(0.0, f32::max);
    Vec3::ONE.extend(sparks.max(0.16 * ramp(0.8, 0.0, r).powi(2)))
}
