//! Decides what is marked: the target, the last move, advice, destinations, routes and the cursor.

use bevy::prelude::*;
use halma_art::{Mark, Stage};
use halma_rules::{Cell, Move, Seat};

use super::{
    cursor::Cursor,
    decals::Decals,
    flight::Flight,
    model::{Annotations, BoardModel, Cue},
    paths,
    pose::Piece,
    root::{Wood, wood_is_painted},
    selection::Selection,
    view::BoardView,
};
use crate::services::{frames::Step, preferences::Preferences};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Spotlight>();
    let systems = (aim_spotlight, mark_board).chain().in_set(Step::Show);
    app.add_systems(Update, systems.distributive_run_if(resource_exists::<BoardView>));
}

/// What the marks depend on, apart from the model and the player's hand.
#[derive(Resource, Default, PartialEq)]
struct Spotlight {
    /// Where the piece that is on its way will land.
    landing: Option<Cell>,
    /// The seat whose last move has been asked for, in place of the latest.
    replayed: Option<Seat>,
    /// The seat whose win has been celebrated, and the pieces as they stood then.
    winner: Option<(Seat, Vec<(Cell, Seat)>)>,
    /// Whether the board is there to be marked, and is not turning.
    is_steady: bool,
}

fn aim_spotlight(
    mut cues: MessageReader<Cue>,
    flights: Query<(&Piece, &Flight)>,
    wood: Query<&Sprite, With<Wood>>,
    (model, selection): (Res<BoardModel>, Res<Selection>),
    mut spotlight: ResMut<Spotlight>,
) {
    let mut replayed = spotlight.replayed.filter(|_| !model.is_changed());
    let mut winner =
        spotlight.winner.clone().filter(|(_, pieces)| *pieces == model.pieces && !model.is_added());
    for cue in cues.read() {
        match *cue {
            Cue::Replay(seat) => replayed = Some(seat),
            Cue::Celebrate(seat) => winner = Some((seat, model.pieces.clone())),
            _ => {}
        }
    }
    let moving = flights.iter().find(|(_, flight)| flight.is_move && selection.piece.is_none());
    let landing = moving.map(|(piece, _)| piece.cell);
    spotlight.set_if_neq(Spotlight { landing, replayed, winner, is_steady: wood_is_painted(wood) });
}

fn mark_board(
    (model, selection, cursor): (Res<BoardModel>, Res<Selection>, Res<Cursor>),
    (view, spotlight): (Res<BoardView>, Res<Spotlight>),
    preferences: Res<Preferences>,
    mut decals: Decals,
) {
    let is_stale = model.is_changed() || selection.is_changed() || cursor.is_changed();
    if !(is_stale || preferences.is_changed() || view.is_changed() || spotlight.is_changed()) {
        return;
    }
    if !spotlight.is_steady {
        return decals.show_only(Vec::new());
    }
    let mut marks = of_game(&model, &spotlight, selection.piece.is_some());
    match model.ranked {
        Some(_) if spotlight.landing.is_some() => {}
        Some(_) => marks.push(Mark::Ranked(model.ranked_routes())),
        None => marks.extend(of_advice(&model, selection.piece)),
    }
    // A helper waits for the last move to land, and shows either the chosen piece's star or the best pieces.
    match model.starred.iter().find(|mv| Some(mv.from) == selection.piece) {
        Some(mv) => marks.push(Mark::Starred(mv.to)),
        None if spotlight.landing.is_none() => marks.extend(model.glowing.iter().copied().map(Mark::Glowing)),
        None => {}
    }
    if let Some(from) = selection.piece {
        marks.extend(model.destinations(from).map(Mark::Destination));
        let aimed = selection.aim.and_then(|to| model.route(Move { from, to }));
        marks.extend(
            aimed.filter(|&route| Some(route) != model.suggestion.as_ref()).cloned().map(Mark::Route),
        );
    }
    marks.extend(cursor.at.map(Mark::Cursor));

    let pieces: Vec<Cell> = model.pieces.iter().map(|&(cell, _)| cell).collect();
    let stage = Stage { perspective: view.perspective(), set: preferences.shown_set(), pieces: &pieces };
    let seconds_until = |mark: &Mark, order: usize| match (mark, selection.piece) {
        (&Mark::Destination(to) | &Mark::Starred(to), Some(from)) => {
            0.025 * model.layout.board().distance(from, to) as f32
        }
        // Each print is left as the piece takes off from it.
        (Mark::Footprints(route, _), _) if spotlight.landing == route.last().copied() => {
            paths::RISE_SECONDS + paths::hop_seconds(route.len() - 1) * (order as f32 + 0.3)
        }
        (Mark::Footprints(..), _) => 0.0,
        _ => 0.06 * order as f32,
    };
    let stamps = marks.iter().flat_map(|mark| stage.stamps(mark).into_iter().map(move |stamp| (mark, stamp)));
    let timed = stamps.map(|(mark, stamp)| {
        let delay = seconds_until(mark, stamp.order) * preferences.speed.stretch();
        (stamp, delay)
    });
    decals.show_only(timed.collect());
}

/// The marks that tell how the game stands. Most make way for those of a chosen piece.
fn of_game(model: &BoardModel, spotlight: &Spotlight, is_chosen: bool) -> Vec<Mark> {
    let mut marks: Vec<Mark> = model.decisive.iter().copied().map(Mark::Ringed).collect();
    if let Some((seat, _)) = spotlight.winner {
        let target = model.layout.board().target(seat);
        // A game that was resigned has no arrival to light.
        if target.iter().all(|&cell| model.at(cell).is_some()) {
            marks.push(Mark::Won(seat));
            return marks;
        }
    }
    marks.extend(model.target.map(Mark::Target));
    let first_move = model.tip.as_ref().and_then(|tip| tip.first_move);
    if is_chosen {
        // The way takes the place of the tip's words.
        marks.extend(first_move.map(|(seat, _)| Mark::Way(seat)));
        return marks;
    }
    marks.extend(first_move.map(|(_, piece)| Mark::Lit(piece)));
    let is_advised =
        model.ranked.is_some() || model.suggestion.is_some() || model.annotations != Annotations::default();
    let latest = spotlight.replayed.or(model.trails.first().map(|&(seat, _)| seat));
    if let Some(seat) = latest.filter(|&seat| model.has_seat(seat) && !is_advised)
        && let Some(route) = model.trail(seat)
    {
        let (colour, end) = (model.layout.colour(seat), route[route.len() - 1]);
        marks.push(Mark::Footprints(route.clone(), colour));
        marks.extend((spotlight.landing != Some(end)).then_some(Mark::Moved(end, colour)));
    }
    marks
}

/// The marks of a hint or of a review.
fn of_advice(model: &BoardModel, chosen: Option<Cell>) -> Vec<Mark> {
    let Annotations { played, chain, rival, ringed, .. } = &model.annotations;
    let owner = |route: &Vec<Cell>| model.at(route[0]);
    let adviser = model.suggestion.iter().chain(played).find_map(owner).or(model.target).unwrap_or(model.own);
    let colour = |seat: Option<Seat>| model.layout.colour(seat.unwrap_or(adviser));
    let mut marks = Vec::from_iter(played.clone().map(Mark::Played));
    marks.extend(chain.clone().map(|chain| Mark::Ladder(chain, colour(*rival))));
    marks.extend(model.suggestion.clone().map(|route| Mark::Advised(route, colour(None))));
    // Only one piece is lit, so that words can call it that.
    let lit =
        model.suggestion.as_ref().map(|route| route[0]).or(ringed.filter(|&cell| model.at(cell).is_some()));
    marks.extend(ringed.filter(|&cell| Some(cell) != lit).map(Mark::Ringed));
    // A chosen piece has risen, and has a halo of its own.
    marks.extend(lit.filter(|&cell| Some(cell) != chosen).map(Mark::Lit));
    marks
}
