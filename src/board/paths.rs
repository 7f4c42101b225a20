//! The way that a piece takes for each occasion.

use bevy::prelude::*;
use halma_art::{Figure, Layout, Perspective};
use halma_rules::Cell;

use super::{
    flight::{Flight, Leg, Moment},
    pose::{Hold, Piece, Pose},
};

/// This many hops are worth a cheer.
const LONG_CHAIN: usize = 4;
/// How long a piece takes to rise before its move.
pub(super) const RISE_SECONDS: f32 = 0.18;

/// How long each hop of a chain takes. A long one is brisker, so that a round of five computers does not drag.
pub(super) fn hop_seconds(hops: usize) -> f32 {
    (0.56 / hops as f32).clamp(0.14, 0.3)
}

/// Where a piece is poured on to the board, and how it rolls from there to its cell.
pub(super) fn roll_in(layout: Layout, cell: Cell) -> (Pose, Flight) {
    let rest = Pose::resting(layout.centre(cell));
    let poured = Pose { opacity: 0.0, ..Pose::above(Vec2::from_angle(-0.5).rotate(rest.at) * 0.3, 0.5) };
    // The outermost go first, and so cross no others.
    let delay = 0.5 * (1.0 - 2.0 * rest.at.length() / layout.size().y).clamp(0.0, 0.4);
    let roll = Leg::to(rest, 0.46).eased(EaseFunction::QuadraticOut);
    (poured, Flight::new([Leg::wait(0.03 + delay), roll, Leg::settle(rest)]))
}

/// Where a piece is held before it is put on its cell, and how it comes down.
pub(super) fn set_down(layout: Layout, cell: Cell) -> (Pose, Flight) {
    let rest = Pose::resting(layout.centre(cell));
    let legs = [Leg::to(rest, 0.1).ending_in([Moment::Step]), Leg::settle(rest)];
    (Pose { opacity: 0.0, ..Pose::above(rest.at, 0.5) }, Flight::new(legs))
}

fn along(layout: Layout, piece: &Piece, route: &[Cell], hold: Hold) -> Vec<Leg> {
    let stops: Vec<Vec2> = route.iter().map(|&cell| layout.centre(cell)).collect();
    let (hops, rest) = (stops.len() - 1, Pose::resting(stops[stops.len() - 1]));
    let mut legs = Vec::new();
    if hold == Hold::None {
        // Rising first draws the eye to the piece that is about to move.
        legs.push(Leg::to(Pose::above(stops[0], 0.45), RISE_SECONDS).eased(EaseFunction::CubicOut));
    }
    if hold == Hold::Carried {
        legs.push(Leg::to(rest, 0.09).ending_in([Moment::Step]));
    } else if hops == 1 && stops[0].distance(stops[1]) < 1.5 {
        legs.push(Leg::to(rest, 0.26).arcing(0.3).eased(EaseFunction::SineInOut).ending_in([Moment::Step]));
    } else {
        let seconds = hop_seconds(hops);
        let height = Figure::of(layout.variant).hop();
        let hop = |(before, &stop)| {
            Leg::to(Pose::resting(stop), seconds).arcing(height).ending_in([Moment::Hop(before)])
        };
        legs.extend(stops[1..].iter().enumerate().map(hop));
    }
    let target = layout.board().target(piece.seat);
    let moments = [
        (hold != Hold::None).then_some(Moment::Placed),
        (hops >= LONG_CHAIN).then_some(Moment::LongChain),
        (!target.contains(&route[0]) && target.contains(&route[hops])).then_some(Moment::Home),
    ];
    let landing = legs.pop().map(|leg| leg.ending_in(moments.into_iter().flatten()));
    legs.extend(landing.into_iter().chain([Leg::settle(rest)]));
    legs
}

pub(super) fn travel(layout: Layout, piece: &Piece, route: &[Cell], hold: Hold) -> Flight {
    Flight::of_move(along(layout, piece, route, hold))
}

/// The flight of a piece that fades out where it stands, and makes its move again.
pub(super) fn replay(layout: Layout, piece: &Piece, route: &[Cell]) -> Flight {
    let [start, end] = [route[0], piece.cell].map(|cell| Pose::resting(layout.centre(cell)));
    let unseen = |pose| Pose { opacity: 0.0, ..pose };
    let back = [Leg::to(unseen(end), 0.12), Leg::to(unseen(start), 0.0), Leg::to(start, 0.24)];
    Flight::of_move(back.into_iter().chain(along(layout, piece, route, Hold::None)))
}

/// A flight straight to a cell, as when a move is taken back.
pub(super) fn glide(layout: Layout, cell: Cell) -> Flight {
    let rest = Pose::resting(layout.centre(cell));
    Flight::new([Leg::to(rest, 0.3).arcing(0.6).eased(EaseFunction::SineInOut), Leg::settle(rest)])
}

/// A piece's part in two waves, which run from the far corner of the target outwards.
fn cheer(layout: Layout, piece: &Piece) -> [Leg; 3] {
    let target = layout.board().target(piece.seat).iter().map(|&cell| layout.centre(cell));
    let corner = target.max_by(|a, b| a.length().total_cmp(&b.length())).unwrap_or_default();
    let rest = Pose::resting(layout.centre(piece.cell));
    let leap = |height| Leg::to(rest, 0.4).arcing(height);
    let wait = Leg::to(rest, 0.02 + 0.08 * rest.at.distance(corner).min(5.0));
    [wait.ending_in([Moment::Cheer]), leap(1.3), leap(0.6)]
}

pub(super) fn ripple(layout: Layout, piece: &Piece) -> Flight {
    Flight::new(
        cheer(layout, piece).into_iter().chain([Leg::settle(Pose::resting(layout.centre(piece.cell)))]),
    )
}

pub(super) fn leave(layout: Layout, piece: &Piece) -> Flight {
    let away = Pose { opacity: 0.0, ..Pose::above(layout.centre(piece.cell), 5.0) };
    Flight::new(cheer(layout, piece).into_iter().chain([Leg::to(away, 0.6).eased(EaseFunction::QuadraticIn)]))
}

pub(super) fn shake(layout: Layout, cell: Cell, hold: Hold) -> Flight {
    let height = if hold == Hold::None { 0.0 } else { Perspective::LIFT };
    let sway = |aside| Leg::to(Pose::above(layout.centre(cell) + Vec2::X * aside, height), 0.06);
    Flight::new([-0.09, 0.08, -0.05, 0.0].map(sway))
}
