//! Decides what is marked: the target, the trails, the destinations, routes and the cursor.

use bevy::prelude::*;
use halma_art::{Layout, Picture, route_dots};
use halma_rules::{Move, Seat};

use super::{
    cursor::Cursor,
    decals::{Decal, Decals},
    diagram::seat_colour,
    model::{BoardModel, Route},
    root::{Depth, wood_is_painted},
    selection::Selection,
    view::BoardView,
};
use crate::services::{frames::Step, preferences::Preferences};

const CHALK: Color = Color::srgb_u8(255, 250, 226);
/// A colour that no seat has.
const SUGGESTION: Color = Color::srgb_u8(120, 250, 255);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, mark_board.in_set(Step::Show).run_if(wood_is_painted));
}

fn decal(picture: Picture, at: Vec2, radius: f32, tint: Color, depth: Depth) -> Decal {
    Decal { picture, at, radius, heading: Vec2::X, tint, depth }
}

fn mark_board(
    (model, selection, cursor): (Res<BoardModel>, Res<Selection>, Res<Cursor>),
    view: Res<BoardView>,
    preferences: Res<Preferences>,
    mut decals: Decals,
) {
    if !(model.is_changed() || selection.is_changed() || cursor.is_changed() || view.is_added()) {
        return;
    }
    let layout = view.layout;
    let stops = |route: &Route| -> Vec<Vec2> { route.iter().map(|&cell| layout.centre(cell)).collect() };
    let mut wanted = model.target.map(|seat| target_ring(layout, seat)).unwrap_or_default();
    let pieces: Vec<Vec2> = model.pieces.iter().map(|&(cell, _)| layout.centre(cell)).collect();
    wanted.extend(model.trails.iter().flat_map(|(seat, route)| trail(layout, &pieces, *seat, &stops(route))));
    if let Some(route) = model.suggestion.as_ref().map(stops) {
        wanted.extend(route_ahead(layout, &route, SUGGESTION, 1.3));
        wanted.push((decal(Picture::Ring, route[0], 0.56, SUGGESTION, Depth::Route), 0.0));
    }
    if let Some(from) = selection.piece {
        wanted.extend(model.destinations(from).map(|to| {
            let at = layout.centre(to);
            let delay = 0.025 * at.distance(layout.centre(from));
            (decal(Picture::Destination, at, 0.44, Color::WHITE, Depth::Destination), delay)
        }));
        let aimed = selection.aim.and_then(|to| model.route(Move { from, to }));
        let aimed = aimed.filter(|&route| Some(route) != model.suggestion.as_ref());
        wanted.extend(aimed.into_iter().flat_map(|route| route_ahead(layout, &stops(route), CHALK, 1.0)));
    }
    wanted.extend(
        cursor.at.map(|cell| {
            (decal(Picture::Brackets, layout.centre(cell), 0.62, Color::WHITE, Depth::Route), 0.0)
        }),
    );
    wanted.iter_mut().for_each(|(_, delay)| *delay *= preferences.speed.stretch());
    decals.show_only(wanted);
}

fn target_ring(layout: Layout, seat: Seat) -> Vec<(Decal, f32)> {
    let (tint, size) =
        (seat_colour(layout.variant.colour(seat)).mix(&Color::WHITE, 0.3), 0.15 * layout.mark_scale());
    let dash = |(at, heading)| (Decal { heading, ..decal(Picture::Dash, at, size, tint, Depth::Trail) }, 0.0);
    layout.target_dashes(seat).into_iter().map(dash).collect()
}

/// Dots on the wood from where a piece left, and a ring around where it ends.
fn trail(layout: Layout, pieces: &[Vec2], seat: Seat, stops: &[Vec2]) -> Vec<(Decal, f32)> {
    let tint = seat_colour(layout.variant.colour(seat)).mix(&Color::WHITE, 0.25);
    let is_clear = |at: &Vec2| pieces.iter().all(|piece| piece.distance(*at) > layout.marble_radius() + 0.06);
    // The trail is laid behind the piece as it goes.
    let arrival = |leg: usize| 0.15 + 0.17 * leg as f32;
    let mut marks = vec![(decal(Picture::Dot, stops[0], 0.17, tint, Depth::Trail), arrival(0))];
    for (index, leg) in stops.windows(2).enumerate() {
        let gaps = (leg[0].distance(leg[1]) * 4.0 / layout.mark_scale()).round();
        let dots = (1..=gaps as u32).map(|dot| leg[0].lerp(leg[1], dot as f32 / gaps)).filter(is_clear);
        marks.extend(dots.map(|at| {
            (decal(Picture::Dot, at, 0.07 * layout.mark_scale(), tint, Depth::Trail), arrival(index + 1))
        }));
    }
    let ring =
        decal(Picture::Ring, stops[stops.len() - 1], layout.marble_radius() * 1.3, tint, Depth::Destination);
    marks.push((ring, arrival(stops.len() - 1)));
    marks
}

fn route_ahead(layout: Layout, stops: &[Vec2], tint: Color, boldness: f32) -> Vec<(Decal, f32)> {
    let size = 0.085 * boldness * layout.mark_scale();
    let dots = route_dots(stops).into_iter().map(|at| decal(Picture::Dot, at, size, tint, Depth::Route));
    let landings = stops[1..].iter().map(|&at| decal(Picture::Dot, at, 1.9 * size, tint, Depth::Shadow));
    let ring = stops.last().map(|&at| decal(Picture::Ring, at, 0.47, tint, Depth::Route));
    let dots = dots.enumerate().map(|(index, dot)| (dot, 0.004 * index as f32));
    dots.chain(landings.chain(ring).map(|mark| (mark, 0.0))).collect()
}
