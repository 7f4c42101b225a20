//! The room's light. It adds up in linear space, for which the square of sRGB is near enough.
//! x runs to the right, y towards the player, and z up from the board's top.

use glam::{Vec3, vec3};

use crate::shading::rgb;

/// The direction of the lamp. It stands behind the board, so that each marble's spot of light falls where it
/// is seen.
pub(crate) const LAMP: Vec3 = vec3(-0.5, -0.3, 0.812);
pub(crate) const LAMPLIGHT: Vec3 = vec3(1.0, 0.95, 0.87);
const DAYLIGHT: Vec3 = vec3(0.27, 0.29, 0.33);

pub(crate) const fn linear(red: u8, green: u8, blue: u8) -> Vec3 {
    let Vec3 { x, y, z } = rgb(red, green, blue);
    vec3(x * x, y * y, z * z)
}

/// What falls on a surface, of which `unshaded` is the share that the lamp reaches.
pub(crate) fn falling_on(normal: Vec3, unshaded: f32) -> Vec3 {
    LAMPLIGHT * (0.92 * unshaded * normal.dot(LAMP).max(0.0)) + DAYLIGHT * (0.7 + 0.3 * normal.z)
}

/// The highlight of a light that lies `towards`. The greater `polish`, the smaller it is.
pub(crate) fn glint(normal: Vec3, ray: Vec3, towards: Vec3, polish: f32) -> f32 {
    let off = 1.0 - normal.dot((towards - ray).normalize());
    (1.0 - off * polish / 8.0).max(0.0).powi(8)
}

/// Converts light to sRGB. Highlights roll off, and do not clip.
pub(crate) fn shown(light: Vec3) -> Vec3 {
    light.max(Vec3::ZERO).map(|c| (c / (1.0 + 0.7 * c.powi(4)).sqrt().sqrt()).min(1.0).sqrt())
}
