//! Marks that span cells, and so are painted for their own place in the picture. All are white, to be tinted.

use glam::{Vec2, Vec3, Vec4, vec2};
use halma_rules::{Cell, Lattice, Seat};

use crate::{
    frame::Frame,
    layout::Layout,
    marks::keylined,
    painting::Layer,
    perspective::Perspective,
    shading::{cover, ramp, rounded_square, segment, triangle},
};

/// How far the light on a point of the star reaches beyond it.
const SPILL: f32 = 0.55;

/// A mark at its place on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Guide {
    /// The first leg of a route through the air. It begins clear of the piece.
    TakeOff(Cell, Cell),
    /// A leg of a route other than the first.
    Arc(Cell, Cell),
    /// The last leg of a move that was made. It ends at the piece, in an arrowhead.
    Landing(Cell, Cell),
    /// The dashed ring around a seat's target.
    Target(Seat),
    /// Light on a seat's target.
    Goal(Seat),
    /// One of [`Guide::ARROWS`] arrowheads on the way to a seat's target.
    Arrow(Seat, u8),
}

impl Guide {
    /// The number of arrowheads on the way to a target.
    pub const ARROWS: u8 = 3;

    /// The legs of a route through the air.
    pub fn arcs(route: &[Cell]) -> impl Iterator<Item = Self> {
        let legs = route.windows(2).enumerate();
        legs.map(
            |(index, leg)| if index == 0 { Self::TakeOff(leg[0], leg[1]) } else { Self::Arc(leg[0], leg[1]) },
        )
    }

    pub(crate) fn frame(self, perspective: Perspective) -> Frame {
        let layout = perspective.layout;
        let on_board = |points: Vec<Vec2>, margin: f32| {
            let corners = [Vec2::ONE, Vec2::NEG_ONE, vec2(1.0, -1.0), vec2(-1.0, 1.0)];
            let around = points.into_iter().flat_map(|point| corners.map(|corner| point + corner * margin));
            Frame::around(around.map(|point| perspective.place(point, 0.0).at))
        };
        match self {
            Self::TakeOff(from, to) | Self::Arc(from, to) | Self::Landing(from, to) => {
                Frame::around(arc(perspective, from, to)).grown(0.36)
            }
            Self::Goal(seat) if layout.lattice() == Lattice::Hex => {
                on_board(target(layout, seat), 0.5 + SPILL)
            }
            Self::Target(seat) | Self::Goal(seat) => on_board(target(layout, seat), 0.62),
            Self::Arrow(seat, index) => on_board(arrow(layout, seat, index).to_vec(), 0.15),
        }
    }

    pub(crate) fn layer(self, perspective: Perspective) -> Layer {
        let (layout, frame) = (perspective.layout, self.frame(perspective));
        let scale = layout.mark_scale();
        let flat: Box<dyn Fn(Vec2, f32) -> Vec4 + Send> = match self {
            Self::TakeOff(from, to) | Self::Arc(from, to) => {
                let (points, clearance) = (arc(perspective, from, to), clearance(perspective, from));
                let takes_off = matches!(self, Self::TakeOff(..));
                return Layer::within(frame, move |p, pixel| {
                    let line = stroke(distance_to(&points, p), 0.042 * scale, pixel);
                    line.with_w(line.w * if takes_off { ramp(0.28, 0.5, clearance(p)) } else { 1.0 })
                });
            }
            Self::Landing(from, to) => return landing(perspective, from, to, frame),
            Self::Target(seat) => {
                let dashes = layout.target_dashes(seat);
                let half = 0.085 * scale;
                Box::new(move |p, pixel| {
                    let near = dashes.iter().filter(|(at, _)| at.distance_squared(p) < 0.1);
                    let gaps = near.map(|&(at, along)| segment(p, at - along * half, at + along * half));
                    stroke(gaps.fold(1.0, f32::min), 0.042 * scale, pixel)
                })
            }
            // Marbles can fill a point to its edge, so its light lies around it.
            Self::Goal(seat) if layout.lattice() == Lattice::Hex => {
                let corners = layout.corners(layout.board().target(seat));
                Box::new(move |p, _| {
                    let edge = triangle(p, corners) - 0.47;
                    let spill = ramp(0.0, 0.14, edge) * ramp(SPILL, -0.1, edge).powi(2);
                    Vec3::ONE.extend(0.85 * spill + 0.06 * ramp(0.1, 0.0, edge))
                })
            }
            Self::Goal(seat) => {
                let edge = camp_edge(layout, seat);
                Box::new(move |p, pixel| {
                    let edge = edge(p);
                    Vec3::ONE.extend(cover(edge, pixel) * (0.03 + 0.9 * ramp(-0.4, 0.06, edge).powi(2)))
                })
            }
            Self::Arrow(seat, index) => {
                let points = arrow(layout, seat, index);
                Box::new(move |p, pixel| keylined(dart(p, points) - 0.015, 0.024 * scale, pixel))
            }
        };
        Layer::within(frame, move |p, pixel| flat(perspective.on_board(p), pixel * 1.15))
    }
}

/// A line with a keyline, no thinner than can be seen on a phone.
fn stroke(distance: f32, half_width: f32, pixel: f32) -> Vec4 {
    keylined(distance - half_width.max(0.8 * pixel).min(0.09), (half_width * 0.55).min(0.028), pixel)
}

/// The signed distance to an arrowhead with a notch between its barbs.
fn dart(p: Vec2, [left, tip, right]: [Vec2; 3]) -> f32 {
    let notch = left.midpoint(right).lerp(tip, 0.27);
    // The halves overlap, or a line would show between them.
    triangle(p, [left, tip, notch.lerp(right, 0.02)]).min(triangle(p, [right, tip, notch.lerp(left, 0.02)]))
}

/// How far a point of the picture is from the middle of the piece on `cell`, in cells.
fn clearance(perspective: Perspective, cell: Cell) -> impl Fn(Vec2) -> f32 + use<> {
    let spot = perspective.cell(cell);
    let middle = spot.at + perspective.figure().frame().centre * spot.scale;
    move |p| p.distance(middle) / spot.scale
}

fn landing(perspective: Perspective, from: Cell, to: Cell, frame: Frame) -> Layer {
    let (mut points, clearance) = (arc(perspective, from, to), clearance(perspective, to));
    let (scale, [start, end]) =
        (perspective.layout.mark_scale(), [from, to].map(|cell| perspective.cell(cell).at));
    if perspective.layout.board().distance(from, to) == 1 {
        // A step is too short to bend.
        points = (-5..24_i8).map(|i| start.lerp(end, f32::from(i) / 24.0)).collect();
    }
    let clear = points.iter().take_while(|&&point| clearance(point) > 0.24).count().max(2);
    let (tip, length) = (points[clear - 1], 0.46 * scale);
    points.truncate(clear);
    points.truncate(points.iter().take_while(|point| point.distance(tip) > 0.6 * length).count().max(1));
    let back = (points[points.len() - 1] - tip).normalize_or_zero() * length;
    let head = [tip + back + back.perp() * 0.48, tip, tip + back - back.perp() * 0.48];
    Layer::within(frame, move |p, pixel| {
        stroke(distance_to(&points, p).min(dart(p, head) + 0.03), 0.052 * scale, pixel)
    })
}

fn distance_to(points: &[Vec2], p: Vec2) -> f32 {
    points.windows(2).map(|ends| segment(p, ends[0], ends[1])).fold(f32::MAX, f32::min)
}

fn arc(perspective: Perspective, from: Cell, to: Cell) -> Vec<Vec2> {
    const PIECES: u8 = 24;
    let (from, to) = (perspective.layout.centre(from), perspective.layout.centre(to));
    let peak = if from.distance(to) > 1.5 { perspective.figure().hop() * 1.15 } else { 0.4 };
    // An arc that runs straight away from the eye would look like a line, so it leans aside.
    let lean = ramp(0.9, 1.0, (to - from).normalize_or_zero().y.abs()) * 0.36;
    let point = |t: f32| {
        let height = 4.0 * peak * t * (1.0 - t);
        perspective.place(from.lerp(to, t) + Vec2::X * lean * height, height).at
    };
    (0..=PIECES).map(|i| point(f32::from(i) / f32::from(PIECES))).collect()
}

fn target(layout: Layout, seat: Seat) -> Vec<Vec2> {
    layout.board().target(seat).iter().map(|&cell| layout.centre(cell)).collect()
}

/// The signed distance to the edge of a seat's target on a square board.
fn camp_edge(layout: Layout, seat: Seat) -> impl Fn(Vec2) -> f32 + use<> {
    let inside = target(layout, seat);
    let steps = (-1..=1).flat_map(|x| (-1..=1).map(move |y| vec2(x as f32, y as f32)));
    let mut outside: Vec<Vec2> = Vec::new();
    for square in steps.flat_map(|step| inside.iter().map(move |&square| square + step)) {
        if !inside.contains(&square) && !outside.contains(&square) {
            outside.push(square);
        }
    }
    move |p| {
        let nearest = |squares: &[Vec2]| {
            let near = squares.iter().filter(|&&square| (p - square).abs().max_element() < 1.0);
            near.map(|&square| rounded_square(p - square, 0.5, 0.0)).fold(0.5, f32::min)
        };
        let from_inside = nearest(&inside);
        if from_inside > 0.0 { from_inside } else { -nearest(&outside) }
    }
}

/// An arrowhead's two barbs, with its tip between them. On the star it runs between the holes.
fn arrow(layout: Layout, seat: Seat, index: u8) -> [Vec2; 3] {
    let ahead = target(layout, seat).into_iter().sum::<Vec2>().normalize();
    let along = f32::from(index) - 1.0;
    let (tip, barb) = match layout.lattice() {
        Lattice::Hex => (along * 1.732 + 1.08, vec2(-0.58, 0.3)),
        Lattice::Square => {
            let size = (layout.squares() / 8.0).floor();
            (along * size * 1.414 + 0.707 + 0.24 * size, vec2(-0.44, 0.22) * size)
        }
    };
    [vec2(tip + barb.x, barb.y), vec2(tip, 0.0), vec2(tip + barb.x, -barb.y)].map(|point| ahead.rotate(point))
}
