//! A glass marble with a twisted vane in it, and the light that it throws.

use std::f32::consts::PI;

use glam::{Quat, Vec2, Vec3, Vec4, vec2, vec3};
use halma_rules::Colour;

use super::sight::Sight;
use crate::{
    light::{LAMP, LAMPLIGHT, shown},
    shading::{SHADOW, cover, over, ramp},
    style::{Set, Style, dye, paint},
};

/// How many ways the vane can lie. One after another, they make the marble roll.
pub const SWIRLS: u8 = 4;
/// The height of a marble's centre. It sits a little way down in its hole.
pub(super) const CENTRE_HEIGHT: f32 = 0.27;
const REFRACTION: f32 = 1.5;

pub(super) struct Marble {
    dye: Vec3,
    /// How cloudy the glass is. Pearl is clouded, as clear glass would vanish on a pale board.
    milk: f32,
    vane: Option<Quat>,
    set: Set,
    sight: Sight,
}

impl Marble {
    pub(super) fn new(colour: Colour, swirl: u8, style: Style, sight: Sight) -> Self {
        let roll = Quat::from_rotation_z(f32::from(swirl) / f32::from(SWIRLS) * PI + 0.4);
        let axis = Quat::from_rotation_y(1.25) * Quat::from_rotation_z(0.3 + 0.75 * f32::from(swirl));
        Self {
            dye: dye(colour),
            milk: if colour == Colour::Pearl { 0.3 } else { 0.0 },
            vane: (!style.symbols).then_some(roll * axis),
            set: style.set,
            sight,
        }
    }

    /// The marble's colour at a point of the square from -1 to 1.
    pub(super) fn at(&self, p: Vec2, pixel: f32) -> Vec4 {
        let coverage = cover(p.length() - 1.0, pixel);
        if coverage == 0.0 {
            return shown(self.dye * 0.1).extend(0.0);
        }
        let p = p.clamp_length_max(0.999);
        let (ray, facing) = (self.sight.ray, (1.0 - p.length_squared()).sqrt());
        let normal = self.sight.through(p) - ray * facing;
        if self.set == Set::Plain {
            let body = self.dye * (0.8 + 0.45 * normal.dot(LAMP));
            return shown(body.lerp(Vec3::splat(1.3), cover(0.91 - p.length(), pixel))).extend(coverage);
        }
        let mirror = 0.045 + 0.6 * (1.0 - facing).powi(5);
        let light = self.glass(normal, facing).lerp(room(ray.reflect(normal), pixel), mirror);
        shown(light).extend(coverage)
    }

    fn glass(&self, normal: Vec3, facing: f32) -> Vec3 {
        let inside = self.sight.ray.refract(normal, 1.0 / REFRACTION);
        let chord = -2.0 * inside.dot(normal);
        let exit = normal + inside * chord;
        let seen = board_below(exit, inside.refract(-exit, REFRACTION));
        let deep = self.dye.map(|c| c.max(0.004).powf(0.72 + chord * 0.4));
        // The lamp is focused on the side away from it, which is what makes glass look like glass.
        let away = (Vec3::X * 0.55 + self.sight.down * 0.83 + self.sight.ray * 0.25).normalize();
        let focus = ramp(-0.25, 0.72, normal.dot(away)) * ramp(0.08, 0.5, facing);
        let wall = 0.25 + 0.75 * ramp(0.1, 0.62, facing);
        let clear = deep * (0.07 + 0.66 * seen + 2.1 * focus * focus) * wall
            + self.dye.lerp(Vec3::ONE, 0.4) * (0.26 * focus.powi(4));
        let wall = if self.milk > 0.0 && self.set == Set::Porcelain { wall * wall * 1.2 } else { wall };
        let body = clear.lerp(self.dye * (0.55 + 0.75 * normal.dot(LAMP).max(0.0)) * wall, 1.6 * self.milk);
        self.vane.map_or(body, |turn| self.with_vane(body, turn * exit, turn * normal))
    }

    /// Gathers the vane along a ray, from its far end to its near one.
    fn with_vane(&self, mut light: Vec3, far: Vec3, near: Vec3) -> Vec3 {
        const STEPS: u8 = 26;
        const TWIST: f32 = 2.3;
        let step = (near - far) / f32::from(STEPS);
        let (mut twist, more) = (Vec2::from_angle(far.z * TWIST), Vec2::from_angle(step.z * TWIST));
        let pale = if self.milk > 0.0 { vec3(0.3, 0.4, 0.56) } else { self.dye.lerp(Vec3::ONE, 0.3) * 1.5 };
        for i in 0..STEPS {
            let point = far + step * f32::from(i);
            let across = twist.rotate(point.truncate());
            twist = more.rotate(twist);
            if across.x.abs() < 0.08 {
                let width = 0.42 * (1.0 - 1.25 * point.z * point.z);
                let density = ramp(0.08, 0.01, across.x.abs()) * ramp(0.02, -0.04, across.y.abs() - width);
                let stripe = (self.dye * 1.1).lerp(pale, ramp(-0.12, 0.2, across.y));
                light = light.lerp(stripe, 0.3 * density);
            }
        }
        light
    }
}

/// How bright the board is where a ray from the marble meets it. Its colour would only muddy the glass.
fn board_below(from: Vec3, ray: Vec3) -> f32 {
    let floor = from + ray * (from.z + 0.9) / (-ray.z).max(0.05);
    let hole = ramp(0.5, 0.85, floor.truncate().length());
    (0.3 + 0.6 * hole) * ramp(0.0, -0.45, ray.z)
}

/// What glass mirrors: a window of four panes, a small lamp, the ceiling, and the board.
fn room(ray: Vec3, pixel: f32) -> Vec3 {
    let pane = (ray.truncate() / ray.z.max(0.01) + vec2(0.8, 0.22)) * vec2(1.0, 1.25);
    let blur = 0.05 + 2.5 * pixel;
    let window = ramp(0.46 + blur, 0.46 - blur, (pane * pane).length().sqrt());
    let bars = 1.0 - ramp(0.02 + blur, 0.0, pane.abs().min_element()) * (0.05 / blur).min(1.0);
    let lamp = ramp(0.95, 0.99, ray.dot(vec3(0.8, 0.42, 0.43)));
    let around = vec3(0.5, 0.4, 0.26).lerp(vec3(0.5, 0.58, 0.7) * (0.5 + ray.z), ramp(-0.2, 0.1, ray.z));
    around + LAMPLIGHT * (30.0 * window * bars + 2.0 * ramp(1.3, 0.3, pane.length()) + 2.5 * lamp)
}

/// A soft shadow, with the spot of coloured light that the glass throws into it.
pub(super) fn shadow(p: Vec2, colour: Colour, set: Set) -> Vec4 {
    let cast = ramp(0.53, 0.27, ((p - vec2(0.2, 0.12)) * vec2(0.96, 1.0)).length());
    let contact = ramp(0.41, 0.26, p.length());
    let shade = SHADOW.lerp(paint(colour), 0.14).extend(1.0 - (1.0 - 0.58 * cast) * (1.0 - 0.6 * contact));
    if set == Set::Plain {
        return shade.with_x(0.0).with_y(0.0).with_z(0.0);
    }
    // It lies along the marble's edge, as a round spot would look like a tail.
    let along = Vec2::from_angle(-0.58).rotate(p - vec2(0.31, 0.2));
    let from_focus = vec2(along.x + 0.6 * along.y * along.y, 0.72 * along.y).length();
    let spot = paint(colour).lerp(LAMPLIGHT, 0.2 * ramp(0.12, 0.0, from_focus));
    // Clouded glass scatters most of it.
    let level = if colour == Colour::Pearl { 0.12 } else { 0.74 };
    over(spot.extend(level * ramp(0.29, -0.02, from_focus).powi(2)), shade)
}
