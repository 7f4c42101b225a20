//! What is drawn over the board to explain a move, each on the square from -1 to 1.

use glam::{Vec2, Vec3, Vec4, vec2};

use crate::shading::{cover, over, ramp, rgb, segment};

const YELLOW: Vec3 = rgb(255, 220, 56);
const KEYLINE: Vec3 = rgb(36, 20, 4);

/// A yellow disc. Its dark keyline keeps it clear on pale wood.
pub(crate) fn destination(p: Vec2, pixel: f32) -> Vec4 {
    let r = p.length();
    let glow = YELLOW.extend(0.5 * ramp(1.0, 0.45, r));
    let disc = YELLOW.lerp(rgb(255, 244, 168), ramp(0.3, -0.5, p.y)).extend(cover(r - 0.45, pixel));
    over(disc, over(KEYLINE.extend(0.92 * cover(r - 0.55, pixel)), glow))
}

/// White inside a dark keyline, so that a tint colours only the inside.
fn keylined(distance: f32, keyline: f32, pixel: f32) -> Vec4 {
    over(Vec3::ONE.extend(cover(distance, pixel)), KEYLINE.extend(0.85 * cover(distance - keyline, pixel)))
}

pub(crate) fn dot(p: Vec2, pixel: f32) -> Vec4 {
    keylined(p.length() - 0.62, 0.24, pixel)
}

pub(crate) fn ring(p: Vec2, pixel: f32) -> Vec4 {
    keylined((p.length() - 0.87).abs() - 0.052, 0.035, pixel)
}

pub(crate) fn dash(p: Vec2, pixel: f32) -> Vec4 {
    keylined(segment(p, vec2(-0.52, 0.0), vec2(0.52, 0.0)) - 0.23, 0.11, pixel)
}

/// Dots along a route through `stops`. A hop bows upwards, as the marble will.
pub fn route_dots(stops: &[Vec2]) -> Vec<Vec2> {
    let mut dots = Vec::new();
    for leg in stops.windows(2) {
        let length = leg[0].distance(leg[1]);
        let across = (leg[1] - leg[0]).perp() / length;
        let upwards = if across.y + 0.01 * across.x > 0.0 { -across } else { across };
        let bow = if length > 1.5 { upwards * 1.5 } else { Vec2::ZERO };
        let gaps = (length / 0.22).round();
        let along = (1..gaps as u32).map(|i| i as f32 / gaps).filter(|t| t.min(1.0 - t) * length > 0.3);
        dots.extend(along.map(|t| leg[0].lerp(leg[1], t) + bow * t * (1.0 - t)));
    }
    dots
}

/// Four corners: the keyboard's cursor, which must not look like any ring.
pub(crate) fn brackets(p: Vec2, pixel: f32) -> Vec4 {
    let (q, corner) = (p.abs(), Vec2::splat(0.8));
    let arms = segment(q, corner, vec2(0.36, 0.8)).min(segment(q, corner, vec2(0.8, 0.36)));
    keylined(arms - 0.08, 0.07, pixel)
}
