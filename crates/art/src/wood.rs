//! Wood grain, and the table that the wood lies on.

use glam::{Vec2, Vec3, Vec4, vec2};

use crate::shading::{hash, noise, ramp, rgb};

#[derive(Clone, Copy)]
pub(crate) struct Timber {
    dark: Vec3,
    pale: Vec3,
}

pub(crate) const CHERRY: Timber = Timber { dark: rgb(122, 70, 36), pale: rgb(206, 148, 90) };
pub(crate) const WALNUT: Timber = Timber { dark: rgb(52, 29, 18), pale: rgb(128, 80, 47) };
pub(crate) const MAPLE: Timber = Timber { dark: rgb(184, 138, 90), pale: rgb(230, 194, 144) };
pub(crate) const OAK: Timber = Timber { dark: rgb(146, 98, 56), pale: rgb(198, 150, 98) };

impl Timber {
    /// The same grain, dyed. Kept deep, so that a marble of the same colour stands out on it.
    pub(crate) fn stained(dye: Vec3, depth: f32) -> Self {
        // Darkened evenly, a yellow dye would turn olive.
        let dye = dye.with_y(dye.y * (1.0 - 0.2 * (dye.x - dye.z).max(0.0)));
        Self { dark: dye * depth * 0.62 + 0.03, pale: dye * depth + 0.09 }
    }

    /// The grain runs along x, and a plank is about 16 units wide.
    pub(crate) fn at(self, p: Vec2, pixel: f32) -> Vec3 {
        let drift = 3.1 * noise(p.x * 0.075 + 3.3, p.y * 0.21) + 0.32 * noise(p.x * 0.33, p.y * 1.1 + 9.0);
        let years = p.y * 1.9 + drift * 1.5 + 200.0;
        let season = years - (years as i32) as f32;
        // A growth ring darkens slowly and ends at once; some years are fainter than others.
        let ring = ramp(0.25, 0.86, season) * ramp(1.0, 0.86, season) * (0.7 + 0.3 * hash(years as i32, 1));
        let detail = |lines_a_unit: f32| ramp(1.3, 0.45, lines_a_unit * pixel);
        let fibres = noise(p.x * 0.5, years * 7.0) * detail(14.0);
        let pores = ramp(0.3, 0.9, noise(p.x * 3.4, years * 21.0)) * detail(40.0);
        let tone =
            0.66 + 0.17 * noise(p.x * 0.09, p.y * 0.42 + 5.0) - 0.21 * ring + 0.085 * fibres - 0.17 * pores;
        self.dark.lerp(self.pale, tone)
    }
}

/// A dark cloth under a lamp, on the square from -1 to 1.
pub(crate) fn table(p: Vec2, _pixel: f32) -> Vec4 {
    let glow = ramp(1.75, 0.0, ((p - vec2(-0.1, -0.15)) * vec2(1.0, 0.9)).length());
    // The weave also hides the bands of so shallow a gradient.
    let weave = hash((p.x * 9973.0) as i32, (p.y * 9973.0) as i32) * 0.006;
    (rgb(10, 17, 22).lerp(rgb(27, 48, 55), glow) + weave).extend(1.0)
}
