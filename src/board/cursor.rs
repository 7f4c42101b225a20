//! The keyboard's place on the board: on a piece that can move or one of its destinations, and on any cell
//! while a position is set up.

use bevy::prelude::*;
use halma_rules::{Board, Cell, Move, Seat};

use super::{
    gain::{best_gain, gain},
    selection::{BoardInput, follow_gestures},
    view::BoardView,
};
use crate::{
    services::frames::Step,
    ui::{
        access::spots::SpotRequest,
        contents::{Contents, Item},
        input::{CanvasStroke, Focus},
        touchable::Stroke,
    },
};

pub(super) fn plugin(app: &mut App) {
    let follow = move_cursor.after(follow_gestures).in_set(Step::Input).run_if(resource_exists::<BoardView>);
    app.init_resource::<Cursor>().add_systems(Update, follow);
}

/// The keyboard's cursor. It is on a cell only while the board has the focus and someone here may move.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct Cursor {
    pub(crate) at: Option<Cell>,
    /// The cell that was last pressed, where the search for a piece starts.
    pub(super) home: Option<Cell>,
    /// A screen reader is on `home`, which is no stop, and must not be pulled away from it.
    is_exploring: bool,
}

/// The cells that the cursor can stop at. They are in reading order, so that Left and Right reach them all.
fn stops(input: &BoardInput) -> Vec<Cell> {
    let mut stops: Vec<Cell> = match (&input.model.mover, input.selection.piece) {
        (None, _) => input.model.layout.board().cells().collect(),
        (Some(mover), Some(from)) => {
            let to_try = mover.to_try.iter().filter(|mv| mv.from == from).map(|mv| mv.to);
            input.model.destinations(from).chain(to_try).collect()
        }
        (Some(mover), None) => mover.routes.iter().map(|route| route[0]).collect(),
    };
    stops.sort_by_key(|&cell| (input.view.layout().centre(cell) * 10.0).round().as_ivec2().yx().to_array());
    stops.dedup();
    stops
}

fn first_stop(input: &BoardInput, seat: Seat, stops: &[Cell], home: Option<Cell>) -> Option<Cell> {
    let variant = input.model.layout.variant;
    stops.iter().copied().min_by_key(|&to| match (input.selection.piece, home) {
        (Some(from), _) => -gain(variant, seat, Move { from, to }),
        (None, Some(home)) => Board::of(variant).distance(home, to) as i32,
        (None, None) if input.model.is_editable => (10.0 * input.view.layout().centre(to).length()) as i32,
        (None, None) => -best_gain(&input.model, seat, to),
    })
}

fn next_stop(view: &BoardView, stops: &[Cell], here: Cell, stroke: Stroke) -> Option<Cell> {
    let index = stops.iter().position(|&stop| stop == here)?;
    let way_to = |cell: &Cell| view.layout().centre(*cell) - view.layout().centre(here);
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

fn move_cursor(
    mut strokes: MessageReader<CanvasStroke>,
    mut cursor: ResMut<Cursor>,
    mut input: BoardInput,
    focus: Res<Focus>,
    contents: Res<Contents>,
    mut requests: MessageReader<SpotRequest>,
) {
    let stroke = strokes.read().last().map(|stroke| stroke.0);
    let request = requests.read().last().and_then(|&SpotRequest { number, is_pressed }| {
        Some((input.model.layout.board().cells().find(|cell| cell.index() == number)?, is_pressed))
    });
    if input.model.is_added() {
        *cursor = default();
    }
    let has_focus = focus.item(&contents).is_some_and(Item::is_canvas);
    let seat = input.model.mover.as_ref().map(|mover| mover.seat);
    let Some(seat) = seat.or(input.model.is_editable.then_some(input.model.own)).filter(|_| has_focus) else {
        let hidden = Cursor { at: None, is_exploring: false, ..*cursor };
        cursor.set_if_neq(hidden);
        return;
    };
    let stops = stops(&input);
    let here = cursor.at.filter(|cell| stops.contains(cell));
    let pressed = request.and_then(|(cell, is_pressed)| is_pressed.then_some(cell));
    if let Some(cell) = pressed.or(here.filter(|_| stroke == Some(Stroke::Enter))) {
        input.choose(cell);
        return *cursor = Cursor { at: None, home: Some(cell), is_exploring: false };
    }
    let asked = request.map(|(cell, _)| cell);
    if asked.is_some_and(|cell| !stops.contains(&cell)) {
        return *cursor = Cursor { at: None, home: asked, is_exploring: true };
    }
    if cursor.is_exploring && asked.is_none() && stroke.is_none() {
        return;
    }
    let Some(here) = asked.or(here).or_else(|| first_stop(&input, seat, &stops, cursor.home)) else { return };
    let at = stroke.and_then(|stroke| next_stop(&input.view, &stops, here, stroke)).unwrap_or(here);
    if cursor.at != Some(at) || stroke.is_some() {
        (cursor.at, cursor.is_exploring) = (Some(at), false);
        input.aim_at(input.selection.piece.map(|_| at));
    }
}
