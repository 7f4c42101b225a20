//! A shape for each colour, so that seats can be told apart without colour.

use std::f32::consts::FRAC_PI_4;

use glam::{Vec2, Vec3, Vec4, vec2};
use halma_rules::Colour;

use crate::shading::{SHADOW, cover, over, rounded_square, segment, triangle};

/// A colour's symbol, at a point of the square from -1 to 1.
pub(super) fn at(colour: Colour, p: Vec2, pixel: f32) -> Vec4 {
    let (ink, keyline) = if colour == Colour::Pearl { (SHADOW, Vec3::ONE) } else { (Vec3::ONE, SHADOW) };
    let bar = |reach: Vec2| segment(p, -reach, reach) - 0.13;
    let edge = match colour {
        Colour::Pink => (p.length() - 0.39).abs() - 0.12,
        Colour::Jade => triangle(p, [vec2(0.0, -0.52), vec2(0.47, 0.3), vec2(-0.47, 0.3)]) - 0.04,
        Colour::Orange | Colour::Amber => rounded_square(p, 0.38, 0.05),
        Colour::Blue => bar(Vec2::X * 0.42).min(bar(Vec2::Y * 0.42)),
        Colour::Pearl => rounded_square(Vec2::from_angle(FRAC_PI_4).rotate(p), 0.38, 0.04),
        Colour::Violet => bar(vec2(0.33, -0.33)) - 0.03,
    };
    over(ink.extend(cover(edge, pixel)), keyline.extend(0.9 * cover(edge - 0.1, pixel)))
}
