//! The baize that the board lies on.

use glam::{Vec2, Vec4, vec2};

use crate::shading::{hash, noise, ramp, rgb};

/// The colour of the baize under a lamp, on the square from -1 to 1.
pub(crate) fn cloth(p: Vec2, pixel: f32) -> Vec4 {
    let glow = ramp(1.55, 0.0, ((p - vec2(0.0, -0.1)) * vec2(1.4, 0.8)).length());
    // The nap also hides the bands of so shallow a gradient.
    let nap = 0.035 * hash((p.x / pixel + 9999.0) as i32, (p.y / pixel + 9999.0) as i32);
    let wear = 0.022 * noise(p.x * 98.0, p.y * 48.0);
    (rgb(7, 21, 24).lerp(rgb(25, 62, 60), glow) * (1.0 + nap + wear)).extend(1.0)
}
