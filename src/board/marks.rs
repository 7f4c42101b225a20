//! Decides what is marked: the target, each seat's last move, the destinations and the route.

use bevy::prelude::*;
use halma_art::{Layout, Picture, route_dots};
use halma_rules::{Cell, Move, Seat};

use super::{
    BoardView, Depth,
    decals::{Decal, Decals},
    wood_is_painted,
};
use crate::{
    Screen, Step,
    game::{Revision, Session, Stage},
    input::Selection,
    storage::Settings,
    ui::seat_colour,
};

const CHALK: Color = Color::srgb_u8(255, 250, 226);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        mark_board.in_set(Step::React).run_if(in_state(Screen::Board).and_then(wood_is_painted)),
    );
}

fn decal(picture: Picture, at: Vec2, radius: f32, tint: Color, depth: Depth) -> Decal {
    Decal { picture, at, radius, heading: Vec2::X, tint, depth }
}

fn mark_board(
    session: Res<Session>,
    stage: Res<Stage>,
    selection: Res<Selection>,
    view: Res<BoardView>,
    settings: Res<Settings>,
    mut decals: Decals,
    mut marked: Local<(Revision, Option<Cell>, Option<Cell>)>,
) {
    let now = (stage.revision, selection.piece, selection.aim);
    if std::mem::replace(&mut *marked, now) == now {
        return;
    }
    let layout = view.layout;
    let mut wanted: Vec<_> =
        session.next_person().map(|seat| target_ring(&session, layout, seat)).unwrap_or_default();
    wanted.extend(session.seats().flat_map(|seat| last_move(&session, layout, seat)));
    if let Some(from) = selection.piece {
        wanted.extend(session.position().destinations(from).into_iter().map(|to| {
            let at = layout.centre(to);
            let delay = 0.025 * at.distance(layout.centre(from));
            (decal(Picture::Destination, at, 0.44, Color::WHITE, Depth::Destination), delay)
        }));
        let route = selection.aim.and_then(|to| session.position().route(Move { from, to }));
        wanted.extend(route.map(|route| route_ahead(layout, &route)).unwrap_or_default());
    }
    wanted.iter_mut().for_each(|(_, delay)| *delay *= settings.speed.stretch());
    decals.show_only(wanted);
}

fn target_ring(session: &Session, layout: Layout, seat: Seat) -> Vec<(Decal, f32)> {
    let tint = seat_colour(session.colour(seat)).mix(&Color::WHITE, 0.3);
    let dash = |(at, heading)| (Decal { heading, ..decal(Picture::Dash, at, 0.15, tint, Depth::Trail) }, 0.0);
    layout.target_dashes(seat).into_iter().map(dash).collect()
}

/// A trail on the wood from where the piece left, and a ring around where it stands.
fn last_move(session: &Session, layout: Layout, seat: Seat) -> Vec<(Decal, f32)> {
    let Some(route) = session.last_route(seat) else { return Vec::new() };
    let stops: Vec<Vec2> = route.iter().map(|&cell| layout.centre(cell)).collect();
    let tint = seat_colour(session.colour(seat)).mix(&Color::WHITE, 0.25);
    // The trail is laid behind the piece as it goes.
    let arrival = |leg: usize| 0.15 + 0.2 * leg as f32;
    let mut marks = vec![(decal(Picture::Dot, stops[0], 0.17, tint, Depth::Trail), arrival(0))];
    for (index, leg) in stops.windows(2).enumerate() {
        let gaps = (leg[0].distance(leg[1]) * 4.0).round();
        marks.extend((1..=gaps as u32).map(|dot| {
            let at = leg[0].lerp(leg[1], dot as f32 / gaps);
            (decal(Picture::Dot, at, 0.062, tint.with_alpha(0.85), Depth::Trail), arrival(index + 1))
        }));
    }
    let ring =
        decal(Picture::Ring, stops[stops.len() - 1], layout.marble_radius() * 1.3, tint, Depth::Destination);
    marks.push((ring, arrival(stops.len() - 1)));
    marks
}

fn route_ahead(layout: Layout, route: &[Cell]) -> Vec<(Decal, f32)> {
    let stops: Vec<Vec2> = route.iter().map(|&cell| layout.centre(cell)).collect();
    let dots = route_dots(&stops).into_iter().map(|at| decal(Picture::Dot, at, 0.085, CHALK, Depth::Route));
    let ring = stops.last().map(|&at| decal(Picture::Ring, at, 0.47, CHALK, Depth::Route));
    dots.enumerate()
        .map(|(index, dot)| (dot, 0.004 * index as f32))
        .chain(ring.map(|ring| (ring, 0.0)))
        .collect()
}
