//! Marks that span cells or point somewhere, and so are painted for their own place in the picture. All are
//! white, to be tinted.

use glam::{Vec2, Vec3, Vec4, vec2};
use halma_rules::{Cell, Lattice, Seat};

use crate::{
    bow::{Bow, RankedLeg},
    frame::Frame,
    layout::Layout,
    painting::Layer,
    perspective::Perspective,
    shading::{blend, over, ramp, segment},
    shapes::{edged, hairline},
};

/// A mark at its place on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Guide {
    /// The stroke for the first leg of a route. It begins clear of the piece.
    TakeOff(Cell, Cell),
    /// The stroke for a later leg.
    Arc(Cell, Cell),
    /// A leg of one of the best moves.
    Ranked(RankedLeg),
    /// A dotted line, for a leg of a later turn.
    Trace(Cell, Cell),
    /// The print where a move began, which points to where the piece went next.
    Origin(Cell, Cell),
    /// The smaller print where it touched the board on its way.
    Footprint(Cell, Cell),
    /// One of [`Guide::ARROWS`] arrowheads on the way to a seat's target.
    Arrow(Seat, u8),
}

impl Guide {
    /// The number of arrowheads on the way to a target.
    pub const ARROWS: u8 = 3;

    pub(crate) fn frame(self, perspective: Perspective) -> Frame {
        let layout = perspective.layout;
        match self {
            Self::TakeOff(from, to) | Self::Arc(from, to) | Self::Trace(from, to) => {
                Bow::new(perspective, from, to, 0).frame().grown(0.2)
            }
            Self::Ranked(leg) => Bow::new(perspective, leg.from, leg.to, leg.lane).frame().grown(0.45),
            Self::Origin(cell, _) | Self::Footprint(cell, _) => {
                perspective.around([layout.centre(cell)], 0.58)
            }
            Self::Arrow(seat, index) => perspective.around(arrow(layout, seat, index), 0.2),
        }
    }

    pub(crate) fn layer(self, perspective: Perspective) -> Layer {
        let (layout, frame) = (perspective.layout, self.frame(perspective));
        let scale = layout.mark_scale();
        match self {
            Self::Trace(from, to) => {
                let bow = Bow::new(perspective, from, to, 0);
                Layer::within(frame, move |p, pixel| bow.dots(p, scale, pixel))
            }
            Self::TakeOff(from, to) | Self::Arc(from, to) => {
                let bow = Bow::new(perspective, from, to, 0);
                let start = if matches!(self, Self::TakeOff(..)) { 0.36 / bow.length } else { 0.03 };
                Layer::within(frame, move |p, pixel| bow.stroke(p, start, scale, pixel))
            }
            Self::Ranked(leg) => {
                let bow = Bow::new(perspective, leg.from, leg.to, leg.lane);
                Layer::within(frame, move |p, pixel| bow.arrow(p, leg, pixel))
            }
            Self::Origin(from, to) | Self::Footprint(from, to) => {
                let (at, is_origin) = (layout.centre(from), matches!(self, Self::Origin(..)));
                let way = (layout.centre(to) - at).normalize_or(Vec2::X);
                let size = if is_origin { 1.08 } else { 0.72 };
                perspective.flat(frame, move |p, pixel| {
                    footprint(vec2(way.dot(p - at), way.perp_dot(p - at)) / size, is_origin, pixel / size)
                })
            }
            Self::Arrow(seat, index) => {
                let [left, tip, right] = arrow(layout, seat, index);
                perspective.flat(frame, move |p, pixel| {
                    let width = (0.085 - 0.05 * p.distance(tip) / left.distance(tip)) * scale;
                    edged(segment(p, left, tip).min(segment(p, right, tip)) - width, hairline(pixel), pixel)
                })
            }
        }
    }
}

/// A drop that points along x. An origin's is hollow, like the place that the piece has left.
fn footprint(p: Vec2, is_origin: bool, pixel: f32) -> Vec4 {
    const RADIUS: f32 = 0.215;
    let nose = (p.x - 0.42) * 0.55 + p.y.abs() * 0.835;
    let drop = blend(p.length() - RADIUS, nose.max(0.12 - p.x), 0.02);
    let shape =
        if is_origin { drop.max(RADIUS - 0.085_f32.max(2.0 * pixel).min(0.12) - p.length()) } else { drop };
    over(edged(shape, hairline(pixel), pixel), Vec3::ONE.extend(0.4 * ramp(0.5, 0.1, p.length())))
}

/// An arrowhead's two barbs, with its tip between them. On the star it runs between the holes.
fn arrow(layout: Layout, seat: Seat, index: u8) -> [Vec2; 3] {
    let (target, along) = (layout.target_middle(seat), f32::from(index) - 1.0);
    let (ahead, tip, barb) = match layout.lattice() {
        Lattice::Hex => (target.normalize(), along * 1.732 + 1.33, vec2(-0.24, 0.32)),
        Lattice::Square => {
            let size = (layout.squares() / 8.0).floor();
            // It keeps to the diagonal, which the middle of an oblong target is not on.
            (target.signum().normalize(), along * size * 1.414 + 0.1 * size, vec2(-0.22, 0.26) * size)
        }
    };
    [vec2(tip + barb.x, barb.y), vec2(tip, 0.0), vec2(tip + barb.x, -barb.y)].map(|point| ahead.rotate(point))
}
