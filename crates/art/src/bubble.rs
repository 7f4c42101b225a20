//! The paper behind words that are said on the board.

use glam::{Vec2, Vec3, vec2};

use crate::{
    frame::Frame,
    painting::Layer,
    shading::{blend, cover, over, ramp, rgb, triangle},
};

/// A rounded slip of paper with a shadow. Its unit is a point of the screen, and its middle is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bubble {
    pub size: [u16; 2],
    /// Where the tip of its tail is, if it points at something.
    pub tip: Option<[i16; 2]>,
}

impl Bubble {
    /// How far a tail may reach beyond the paper.
    pub const TAIL: f32 = 11.0;
    pub const CORNER: f32 = 14.0;

    pub(crate) fn frame(self) -> Frame {
        Frame { centre: Vec2::ZERO, size: Vec2::from(self.size.map(f32::from)) }.grown(2.0 * Self::TAIL)
    }

    pub(crate) fn layer(self) -> Layer {
        let half = Vec2::from(self.size.map(f32::from)) / 2.0;
        let shape = move |p: Vec2| {
            let q = p.abs() - half + Self::CORNER;
            let slip = q.max(Vec2::ZERO).length() + q.max_element().min(0.0) - Self::CORNER;
            self.tip.map(|tip| Vec2::from(tip.map(f32::from))).map_or(slip, |tip| {
                let root = |aside: f32| vec2(tip.x + aside, (half.y - 3.0).copysign(tip.y));
                blend(slip, triangle(p, [root(-Self::TAIL), tip, root(Self::TAIL)]), 2.0)
            })
        };
        Layer::within(self.frame(), move |p, pixel| {
            let shadow = Vec3::ZERO.extend(0.55 * ramp(13.0, -8.0, shape(p - 4.0 * Vec2::Y)));
            over(rgb(246, 238, 220).extend(cover(shape(p), pixel)), shadow)
        })
    }
}
