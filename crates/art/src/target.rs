//! The dashed ring around a seat's target.

use std::f32::consts::TAU;

use glam::{Vec2, Vec4};
use halma_rules::{Cell, Lattice, Seat};

use crate::{
    frame::Frame,
    layout::{Cut, Layout, Outline},
    painting::Layer,
    perspective::Perspective,
    shading::{SIN_60, segment},
    shapes::edged,
    shapes::hairline,
};

/// The ring around a seat's target. It leaves out each dash that would touch a piece.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Target {
    perspective: Perspective,
    pub seat: Seat,
    /// The pieces in and beside the target. No other's move changes the picture.
    pieces: Vec<Cell>,
}

impl Target {
    pub fn new(perspective: Perspective, seat: Seat, pieces: impl Iterator<Item = Cell>) -> Self {
        let board = perspective.layout.board();
        let is_near = |&piece: &Cell| board.target(seat).iter().any(|&cell| board.distance(cell, piece) <= 1);
        Self { perspective, seat, pieces: pieces.filter(is_near).collect() }
    }

    pub(crate) fn frame(&self) -> Frame {
        let layout = self.perspective.layout;
        let margin = if layout.lattice() == Lattice::Hex { 1.2 } else { 0.75 };
        self.perspective
            .around(layout.board().target(self.seat).iter().map(|&cell| layout.centre(cell)), margin)
    }

    pub(crate) fn layer(&self) -> Layer {
        let (perspective, layout) = (self.perspective, self.perspective.layout);
        let (half, width) = (0.065, 0.03 * layout.mark_scale());
        let mut dashes = match layout.lattice() {
            Lattice::Hex => around_point(layout, self.seat),
            Lattice::Square => around_squares(layout, self.seat),
        };
        dashes.retain(|&(at, along)| {
            let corners = [-1.0, 0.0, 1.0].into_iter().flat_map(|end| [(end, -1.0), (end, 1.0)]);
            let mut outline =
                corners.map(|(end, side)| at + along * end * (half + width) + along.perp() * side * width);
            !outline.any(|point| {
                let point = perspective.place(point, 0.0).at;
                self.pieces.iter().any(|&cell| perspective.piece_covers(cell, 0.0, point))
            })
        });
        perspective.flat(self.frame(), move |p, pixel| {
            let near = dashes.iter().filter(|(at, _)| at.distance_squared(p) < 0.1);
            let gap =
                near.map(|&(at, along)| segment(p, at - along * half, at + along * half)).reduce(f32::min);
            gap.map_or(Vec4::ZERO, |gap| {
                edged(gap - width.max(0.9 * pixel).min(0.06), hairline(pixel), pixel)
            })
        })
    }
}

/// The middle and the direction of each dash along the edge of a square board's target.
fn around_squares(layout: Layout, seat: Seat) -> Vec<(Vec2, Vec2)> {
    let squares: Vec<Vec2> = layout.board().target(seat).iter().map(|&cell| layout.centre(cell)).collect();
    let sides =
        squares.iter().flat_map(|&at| [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|way| (at, way)));
    // A man's head reaches only the middle one of the three.
    let dashes = |(at, way): (Vec2, Vec2)| {
        [-0.33, 0.0, 0.33].map(|aside| (at + way / 2.0 + way.perp() * aside, way.perp()))
    };
    sides.filter(|&(at, way)| !squares.contains(&(at + way))).flat_map(dashes).collect()
}

/// The middle and the direction of each dash around a point of the star. Two sides run outside the inlay,
/// where no marble reaches, and the third between two rows.
fn around_point(layout: Layout, seat: Seat) -> Vec<(Vec2, Vec2)> {
    const INNER_GAP: f32 = 0.47;
    const CORNER: f32 = 0.22;
    let gap = if layout.outline == Outline::Snug { 0.7 } else { 0.78 };
    let outwards = layout.target_middle(seat).normalize();
    let reaches = layout.board().target(seat).iter().map(|&cell| layout.centre(cell).dot(outwards));
    let (base, tip) = reaches.fold((f32::MAX, 0.0_f32), |(least, most), at| (least.min(at), most.max(at)));
    // One half, from the tip: each stretch has a length and a curvature.
    let arc = |radius: f32, share_of_turn: f32| (radius * TAU / share_of_turn, 1.0 / radius);
    let stretches = if layout.cut == Cut::Hexagon && layout.camp_rows() > layout.point_rows() {
        // The last row runs on into the next point, so the ring turns in between two of its holes.
        let across = (layout.camp_rows() - 1.0) / 2.0;
        let side = 2.0 * (across + INNER_GAP - gap * SIN_60 - CORNER * (1.0 - SIN_60));
        let down = tip - base + (gap - CORNER) / 2.0 - side * SIN_60;
        vec![arc(gap, 6.0), (side, 0.0), arc(CORNER, 12.0), (down, 0.0), arc(INNER_GAP, 4.0), (across, 0.0)]
    } else {
        let side = (tip - base + INNER_GAP - CORNER + (gap - CORNER) / 2.0) / SIN_60;
        vec![arc(gap, 6.0), (side, 0.0), arc(CORNER, 3.0), (side / 2.0 + (gap - CORNER) * SIN_60, 0.0)]
    };
    let length: f32 = stretches.iter().map(|(length, _)| length).sum();
    let count = (length / 0.37).round();
    let dash = |index: u8| {
        let (mut at, mut heading) = (Vec2::X * (tip + gap), Vec2::Y);
        let mut left = (f32::from(index) + 0.5) / count * length;
        for &(stretch, curvature) in &stretches {
            let walked = left.min(stretch);
            let turned = Vec2::from_angle(walked * curvature).rotate(heading);
            at += if curvature == 0.0 { heading * walked } else { (heading - turned).perp() / curvature };
            (heading, left) = (turned, left - walked);
        }
        [1.0, -1.0]
            .map(|half| Vec2::new(1.0, half))
            .map(|flip| (outwards.rotate(at * flip), outwards.rotate(heading * flip)))
    };
    (0..count as u8).flat_map(dash).collect()
}
