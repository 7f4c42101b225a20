//! What a point in the window means on the board.

use bevy::prelude::*;
use halma_art::Perspective;
use halma_rules::{Cell, Move};

use super::{model::BoardModel, view::BoardView};

/// How far from the centre of a useful cell a tap still means it, in logical pixels. Larger cells need no help.
const FINGER_REACH: f32 = 22.0;
const MOUSE_REACH: f32 = 14.0;
/// This near a cell's centre, in cells, a tap is plainly inside it.
const PLAINLY_INSIDE: f32 = 0.3;
/// A square's corner is this far from its centre, in cells.
const CORNER: f32 = 0.71;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Meaning {
    Piece(Cell),
    Destination(Cell),
    Forbidden(Cell),
    Foreign(Cell),
    Nothing,
}

pub(super) fn meaning_of(model: &BoardModel, chosen: Option<Cell>, cell: Cell) -> Meaning {
    let Some(mover) = &model.mover else { return Meaning::Nothing };
    match (model.at(cell), chosen.map(|from| Move { from, to: cell })) {
        (Some(owner), _) if owner == mover.seat => Meaning::Piece(cell),
        (Some(_), _) => Meaning::Foreign(cell),
        (None, Some(mv)) if model.route(mv).is_some() => Meaning::Destination(cell),
        (None, Some(mv)) if mover.forbidden.contains(&mv) => Meaning::Forbidden(cell),
        (None, _) => Meaning::Nothing,
    }
}

/// What the picture shows under the pointer, unless that does nothing and the pointer has only just missed
/// something that does.
pub(super) fn meaning_at(
    model: &BoardModel,
    view: &BoardView,
    chosen: Option<Cell>,
    point: Vec2,
    finger: bool,
) -> Meaning {
    let (layout, on_board) = (view.layout(), view.on_board(point));
    let reach = if finger { FINGER_REACH } else { MOUSE_REACH } / view.pitch();
    let with_distance = |cell| (cell, layout.centre(cell).distance(on_board));
    let cells = model.variant.board().cells().map(with_distance);
    let mut near: Vec<_> = cells.filter(|&(_, distance)| distance < reach.clamp(CORNER, 1.0)).collect();
    near.sort_by(|a, b| a.1.total_cmp(&b.1));
    let (nearest, distance) = near.first().map_or((None, f32::MAX), |&(cell, gap)| (Some(cell), gap));
    let below = nearest.filter(|_| distance < CORNER).map(|cell| meaning_of(model, chosen, cell));
    let below = below.unwrap_or(Meaning::Nothing);
    if distance < Perspective::DESTINATION_RADIUS && matches!(below, Meaning::Destination(_)) {
        return below;
    }
    let piece = piece_at(model, view.perspective(), chosen, view.in_picture(point));
    let under = piece.map_or(below, |cell| meaning_of(model, chosen, cell));
    if distance < PLAINLY_INSIDE || !matches!(under, Meaning::Foreign(_) | Meaning::Nothing) {
        return under;
    }
    let in_reach = near.iter().filter(|&&(_, distance)| distance < reach);
    let mut meanings = in_reach.map(|&(cell, _)| meaning_of(model, chosen, cell));
    meanings.find(|meaning| matches!(meaning, Meaning::Piece(_) | Meaning::Destination(_))).unwrap_or(under)
}

/// The one in front, of those whose outline holds this point of the picture.
fn piece_at(model: &BoardModel, perspective: Perspective, chosen: Option<Cell>, point: Vec2) -> Option<Cell> {
    let height = |cell| if chosen == Some(cell) { Perspective::LIFT } else { 0.0 };
    let cells = model.pieces.iter().map(|&(cell, _)| cell);
    let hit = cells.filter(|&cell| perspective.piece_covers(cell, height(cell), point));
    hit.max_by(|&a, &b| perspective.layout.centre(a).y.total_cmp(&perspective.layout.centre(b).y))
}
