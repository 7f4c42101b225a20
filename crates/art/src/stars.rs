//! The stars that a puzzle earns.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, Vec4, vec2};

use crate::{
    painting::Layer,
    shading::{cover, ramp, rgb, segment},
};

const FIFTH: f32 = TAU / 5.0;

pub(crate) fn layers(won: u8) -> Vec<Layer> {
    let star = |place: u8| {
        let shade: fn(Vec2, f32) -> Vec4 = if place < won { gold } else { hollow };
        Layer::stamp(vec2(2.0 * f32::from(place) - 2.0, 0.0), 1.0, shade)
    };
    (0..3).map(star).collect()
}

/// The distance from a plump star's edge, the angle of the nearest point from upright, and the angle from that point.
fn outline(p: Vec2) -> (f32, f32, f32) {
    let p = p - vec2(0.0, 0.08);
    let angle = p.x.atan2(-p.y);
    let aside = (angle + FIFTH / 2.0).rem_euclid(FIFTH) - FIFTH / 2.0;
    let q = Vec2::from_angle(aside.abs()) * p.length();
    let (tip, notch) = (vec2(0.88, 0.0), Vec2::from_angle(FIFTH / 2.0) * 0.42);
    let side = if (notch - tip).perp_dot(q - tip) > 0.0 { -1.0 } else { 1.0 };
    (side * segment(q, tip, notch) - 0.09, angle - aside, aside)
}

/// Each point has a ridge between two facets, which the light meets from the upper left.
fn gold(p: Vec2, pixel: f32) -> Vec4 {
    let (distance, point, aside) = outline(p);
    let light = 0.55 + 0.3 * (point + aside.signum() * 1.1 + 0.6).cos() - 0.15 * p.y;
    let face = rgb(226, 148, 28).lerp(rgb(255, 232, 140), light);
    face.lerp(rgb(255, 214, 110), ramp(-0.1, -0.04, distance)).extend(cover(distance, pixel))
}

fn hollow(p: Vec2, pixel: f32) -> Vec4 {
    let (distance, ..) = outline(p);
    let rim = 1.0 - cover(distance + 0.07_f32.max(pixel), pixel);
    Vec3::splat(0.75).extend((0.04 + 0.3 * rim) * cover(distance, pixel))
}
