//! The direction from which a piece is seen.

use glam::{Vec2, Vec3};

/// The direction from which a piece is seen. A sprite is seen along parallel rays.
#[derive(Clone, Copy)]
pub(super) struct Sight {
    pub(super) ray: Vec3,
    /// The direction that is down in the picture.
    pub(super) down: Vec3,
}

impl Sight {
    pub(super) fn through(self, p: Vec2) -> Vec3 {
        Vec3::X * p.x + self.down * p.y
    }
}
