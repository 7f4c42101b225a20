//! The keyboard's place on the board: on a piece that can move, or on one of its destinations.

use bevy::prelude::*;
use halma_rules::{Cell, Move, Seat};

use super::{
    Focus, Touchable,
    keys::Stroke,
    selection::{Hand, handle_board},
};
use crate::{
    Screen, Step,
    announcer::Announcement,
    game::{Session, gain, words},
    ui::Contents,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Cursor>().add_message::<BoardStroke>();
    app.add_systems(OnExit(Screen::Board), |mut cursor: ResMut<Cursor>| *cursor = default());
    app.add_systems(
        Update,
        move_cursor.after(handle_board).in_set(Step::Act).run_if(in_state(Screen::Board)),
    );
}

#[derive(Message)]
pub(super) struct BoardStroke(pub(super) Stroke);

#[derive(Resource, Default)]
pub(crate) struct Cursor {
    pub(crate) at: Option<Cell>,
    /// Where to start looking for a piece.
    home: Option<Cell>,
}

/// In reading order, so that Left and Right reach them all.
fn stops(hand: &Hand, seat: Seat) -> Vec<Cell> {
    let position = hand.session.position();
    let mut stops: Vec<Cell> = match hand.selection.piece {
        Some(from) => position.destinations(from).collect(),
        None => position.pieces(seat).filter(|&cell| position.destinations(cell).next().is_some()).collect(),
    };
    stops.sort_by_key(|&cell| (hand.view.layout.centre(cell) * 10.0).round().as_ivec2().yx().to_array());
    stops
}

fn best_gain(session: &Session, seat: Seat, from: Cell) -> i32 {
    session
        .position()
        .destinations(from)
        .map(|to| gain(session.variant(), seat, Move { from, to }))
        .max()
        .unwrap_or(0)
}

fn first_stop(hand: &Hand, seat: Seat, stops: &[Cell], home: Option<Cell>) -> Option<Cell> {
    let variant = hand.session.variant();
    stops.iter().copied().min_by_key(|&to| match (hand.selection.piece, home) {
        (Some(from), _) => -gain(variant, seat, Move { from, to }),
        (None, Some(home)) => variant.board().distance(home, to) as i32,
        (None, None) => -best_gain(&hand.session, seat, to),
    })
}

fn next_stop(hand: &Hand, stops: &[Cell], here: Cell, stroke: Stroke) -> Option<Cell> {
    let index = stops.iter().position(|&stop| stop == here)?;
    let way_to = |cell: &Cell| hand.view.layout.centre(*cell) - hand.view.layout.centre(here);
    match stroke {
        Stroke::Arrow(IVec2 { x, y: 0 }) => {
            stops.get((index as i32 + x).rem_euclid(stops.len() as i32) as usize)
        }
        Stroke::Arrow(IVec2 { y, .. }) => {
            let cost = |cell| (way_to(cell) * vec2(1.0, 3.0)).length();
            stops
                .iter()
                .filter(|cell| way_to(cell).y * y as f32 > 0.1)
                .min_by(|a, b| cost(a).total_cmp(&cost(b)))
        }
        Stroke::Home => stops.first(),
        Stroke::End => stops.last(),
        _ => None,
    }
    .copied()
}

fn progress_in_words(gain: i32) -> String {
    match gain {
        0 => "sideways".to_owned(),
        1.. => format!("{gain} forward"),
        _ => format!("{} back", -gain),
    }
}

/// Enough to choose a sensible move without seeing the board.
fn describe(session: &Session, seat: Seat, chosen: Option<Cell>, cell: Cell) -> String {
    let (position, variant) = (session.position(), session.variant());
    let name = variant.board().name(cell);
    let place = if variant.board().target(seat).contains(&cell) { ", in the target" } else { "" };
    let Some(from) = chosen else {
        let best = best_gain(session, seat, cell);
        let noun = words::piece_noun(variant);
        return format!(
            "{} {noun} on {name}{place}, at best {}",
            session.colour(seat),
            progress_in_words(best)
        );
    };
    let mv = Move { from, to: cell };
    let hops = position.route(mv).map_or(0, |route| route.len() - 1);
    let is_step = hops == 1 && variant.board().distance(from, cell) == 1;
    let way = if is_step { "a step".to_owned() } else { words::counted(hops, "hop") };
    format!("To {name}{place}, {way}, {}", progress_in_words(gain(variant, seat, mv)))
}

fn move_cursor(
    mut strokes: MessageReader<BoardStroke>,
    mut cursor: ResMut<Cursor>,
    mut hand: Hand,
    focus: Res<Focus>,
    contents: Res<Contents>,
    mut announcements: MessageWriter<Announcement>,
) {
    let stroke = strokes.read().last().map(|stroke| stroke.0);
    let has_focus = focus.item(&contents).is_some_and(|item| item.control == Some(Touchable::Board));
    let Some(seat) = hand.session.person_to_move().filter(|_| has_focus) else { return cursor.at = None };
    if let (Some(Stroke::Enter), Some(cell)) = (stroke, cursor.at) {
        hand.choose(cell);
        return *cursor = Cursor { at: None, home: Some(cell) };
    }
    let stops = stops(&hand, seat);
    let here = cursor
        .at
        .filter(|cell| stops.contains(cell))
        .or_else(|| first_stop(&hand, seat, &stops, cursor.home));
    let Some(here) = here else { return };
    let at = stroke.and_then(|stroke| next_stop(&hand, &stops, here, stroke)).unwrap_or(here);
    if cursor.at.replace(at) != Some(at) || stroke.is_some() {
        hand.selection.aim = hand.selection.piece.map(|_| at);
        let number = stops.iter().take_while(|&&stop| stop != at).count() + 1;
        let words = describe(&hand.session, seat, hand.selection.piece, at);
        announcements.write(Announcement(format!("{words}. {number} of {}.", stops.len())));
    }
}
