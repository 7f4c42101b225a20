//! Decides what is marked: the target, each seat's last move, the destinations, routes and the cursor.

use bevy::{ecs::system::SystemParam, prelude::*};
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
    input::{Cursor, Selection},
    learning::Advice,
    storage::Settings,
    ui::seat_colour,
};

const CHALK: Color = Color::srgb_u8(255, 250, 226);
/// A colour that no seat has.
const SUGGESTION: Color = Color::srgb_u8(120, 250, 255);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        mark_board.in_set(Step::Show).run_if(in_state(Screen::Board).and_then(wood_is_painted)),
    );
}

fn decal(picture: Picture, at: Vec2, radius: f32, tint: Color, depth: Depth) -> Decal {
    Decal { picture, at, radius, heading: Vec2::X, tint, depth }
}

/// All that the marks depend on.
#[derive(SystemParam)]
struct Subject<'w> {
    session: Res<'w, Session>,
    stage: Res<'w, Stage>,
    selection: Res<'w, Selection>,
    cursor: Res<'w, Cursor>,
    advice: Res<'w, Advice>,
}

type Fingerprint = (Revision, [Option<Cell>; 3], Advice);

fn mark_board(
    subject: Subject,
    view: Res<BoardView>,
    settings: Res<Settings>,
    mut decals: Decals,
    mut marked: Local<Fingerprint>,
) {
    let Subject { session, stage, selection, cursor, advice } = subject;
    let now = (stage.revision, [selection.piece, selection.aim, cursor.at], *advice);
    if std::mem::replace(&mut *marked, now) == now {
        return;
    }
    let (layout, position) = (view.layout, session.position());
    let stops =
        |route: Vec<Cell>| -> Vec<Vec2> { route.into_iter().map(|cell| layout.centre(cell)).collect() };
    let route_of = |mv: Option<Move>| position.route(mv?).map(stops);
    let owner = if session.is_review() { session.people().next() } else { session.next_person() };
    let mut wanted = owner.map(|seat| target_ring(&session, layout, seat)).unwrap_or_default();
    if let Some(played) = route_of(advice.played) {
        wanted.extend(trail(&session, layout, position.turn(), &played));
    } else {
        let last_move = |seat| Some(trail(&session, layout, seat, &stops(session.last_route(seat)?)));
        wanted.extend(session.seats().filter_map(last_move).flatten());
    }
    if let Some(route) = route_of(advice.suggested) {
        wanted.extend(route_ahead(layout, &route, SUGGESTION, 1.3));
        wanted.push((decal(Picture::Ring, route[0], 0.56, SUGGESTION, Depth::Route), 0.0));
    }
    if let Some(from) = selection.piece {
        wanted.extend(position.destinations(from).map(|to| {
            let at = layout.centre(to);
            let delay = 0.025 * at.distance(layout.centre(from));
            (decal(Picture::Destination, at, 0.44, Color::WHITE, Depth::Destination), delay)
        }));
        let aimed = selection.aim.map(|to| Move { from, to }).filter(|&mv| Some(mv) != advice.suggested);
        wanted
            .extend(route_of(aimed).map(|route| route_ahead(layout, &route, CHALK, 1.0)).unwrap_or_default());
    }
    wanted.extend(
        cursor.at.map(|cell| {
            (decal(Picture::Brackets, layout.centre(cell), 0.62, Color::WHITE, Depth::Route), 0.0)
        }),
    );
    wanted.iter_mut().for_each(|(_, delay)| *delay *= settings.speed.stretch());
    decals.show_only(wanted);
}

fn target_ring(session: &Session, layout: Layout, seat: Seat) -> Vec<(Decal, f32)> {
    let (tint, size) =
        (seat_colour(session.colour(seat)).mix(&Color::WHITE, 0.3), 0.15 * layout.mark_scale());
    let dash = |(at, heading)| (Decal { heading, ..decal(Picture::Dash, at, size, tint, Depth::Trail) }, 0.0);
    layout.target_dashes(seat).into_iter().map(dash).collect()
}

/// Dots on the wood from where a piece left, and a ring around where it ends.
fn trail(session: &Session, layout: Layout, seat: Seat, stops: &[Vec2]) -> Vec<(Decal, f32)> {
    let tint = seat_colour(session.colour(seat)).mix(&Color::WHITE, 0.25);
    let pieces: Vec<Vec2> = session
        .seats()
        .flat_map(|seat| session.position().pieces(seat))
        .map(|cell| layout.centre(cell))
        .collect();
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
