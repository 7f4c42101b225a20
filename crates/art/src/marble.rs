//! Glass marbles and their shadows, each on the square from -1 to 1.

use std::f32::consts::FRAC_PI_4;

use glam::{Vec2, Vec3, Vec4, vec2};
use halma_rules::Colour;

use crate::shading::{SHADOW, cover, over, ramp, rgb, rounded_square, segment, triangle};

/// How many different swirls there are inside the marbles of one colour.
pub const SWIRLS: u8 = 4;

/// The sRGB colour of a seat's glass.
pub const fn tint(colour: Colour) -> [u8; 3] {
    match colour {
        Colour::Pink => [250, 84, 160],
        Colour::Jade => [26, 196, 142],
        Colour::Orange => [252, 116, 30],
        Colour::Blue => [52, 134, 252],
        Colour::Pearl => [230, 234, 242],
        Colour::Violet => [152, 98, 246],
        Colour::Amber => [255, 164, 14],
    }
}

pub(crate) fn glass(colour: Colour) -> Vec3 {
    let [red, green, blue] = tint(colour);
    rgb(red, green, blue)
}

pub(crate) fn marble(colour: Colour, swirl: u8) -> impl Fn(Vec2, f32) -> Vec4 + Send {
    // Light adds up in linear space, for which a square is near enough.
    let dye = glass(colour) * glass(colour);
    let pale = dye.lerp(Vec3::ONE, 0.4);
    let milk = if colour == Colour::Pearl { 0.13 } else { 0.0 };
    let turn = Vec2::from_angle(0.5 + f32::from(swirl) * 0.83);
    move |p, pixel| {
        let p = p * (1.0 + pixel);
        let r = p.length();
        let z = (1.0 - r * r).max(0.0).sqrt();
        let blob = |centre: Vec2, size: Vec2| (-((p - centre) / size).length_squared()).exp();

        // The lamp is focused on the side away from it, which is what makes glass look like glass.
        let caustic = blob(vec2(0.27, 0.5), vec2(0.5, 0.36)) * ramp(1.0, 0.82, r);
        let inside = turn.rotate(p) / (0.62 + 0.5 * z);
        let wave = inside.y - 0.27 * (inside.x * 3.3).sin();
        let taper = (1.0 - inside.x * inside.x * 0.95).max(0.0);
        let ribbon = ramp(0.17 * taper + pixel, 0.03 * taper, wave.abs()) * taper;
        let thread = ramp(0.035 + pixel, 0.0, (wave - 0.27 * taper).abs()) * taper;
        let body = dye * (0.11 + milk + 0.56 * z * z + 0.95 * caustic + 0.3 * ribbon)
            + pale * (0.3 * caustic * caustic + 0.15 * ribbon + 0.09 * thread);

        let lamp = Vec2::from_angle(0.66).rotate(p - vec2(-0.36, -0.5));
        let bent = vec2(lamp.x / 0.26, (lamp.y - 0.7 * lamp.x * lamp.x) / 0.125);
        let window =
            ramp(1.0 + 5.0 * pixel, 0.62, bent.length()) + 0.13 * blob(vec2(-0.34, -0.48), Vec2::splat(0.36));
        let sky = 0.055 * ramp(0.05, -0.8, p.y) * ramp(0.93, 0.85, r);
        let bounce = 0.2 * ramp(0.8, 0.95, r) * ramp(1.0, 0.94, r) * ramp(0.2, 1.0, p.dot(vec2(0.62, 0.78)));
        let light = (body + window + sky + pale * bounce).min(Vec3::ONE);
        light.map(f32::sqrt).extend(cover(r - 1.0, pixel))
    }
}

/// A marble with a shape of its own, so that seats can be told apart without colour.
pub(crate) fn badge(colour: Colour) -> impl Fn(Vec2, f32) -> Vec4 + Send {
    let glass = marble(colour, 0);
    let (ink, keyline) = if colour == Colour::Pearl { (SHADOW, Vec3::ONE) } else { (Vec3::ONE, SHADOW) };
    move |p, pixel| {
        let bar = |reach: Vec2| segment(p, -reach, reach) - 0.13;
        let edge = match colour {
            Colour::Pink => (p.length() - 0.39).abs() - 0.12,
            Colour::Jade => triangle(p, [vec2(0.0, -0.52), vec2(0.47, 0.3), vec2(-0.47, 0.3)]) - 0.04,
            Colour::Orange | Colour::Amber => rounded_square(p, 0.38, 0.05),
            Colour::Blue => bar(Vec2::X * 0.42).min(bar(Vec2::Y * 0.42)),
            Colour::Pearl => rounded_square(Vec2::from_angle(FRAC_PI_4).rotate(p), 0.38, 0.04),
            Colour::Violet => bar(Vec2::X * 0.4) - 0.03,
        };
        let outlined = over(keyline.extend(0.9 * cover(edge - 0.08, pixel)), glass(p, pixel));
        over(ink.extend(cover(edge, pixel)), outlined)
    }
}

/// A soft shadow, with the spot of coloured light that the glass throws into it.
pub(crate) fn shadow(colour: Colour) -> impl Fn(Vec2, f32) -> Vec4 + Send {
    let spot = glass(colour).lerp(Vec3::ONE, 0.15);
    move |p, _| {
        let focus = 0.5 * ramp(0.3, 0.02, p.distance(vec2(0.26, 0.38)));
        over(spot.extend(focus), SHADOW.extend(0.8 * ramp(0.98, 0.42, p.length())))
    }
}
