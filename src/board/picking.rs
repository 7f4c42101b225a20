//! What a point in the window means on the board.

use bevy::prelude::*;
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

/// The cell under the pointer, unless that does nothing and the pointer has only just missed one that does.
pub(super) fn meaning_at(
    model: &BoardModel,
    view: &BoardView,
    chosen: Option<Cell>,
    point: Vec2,
    finger: bool,
) -> Meaning {
    let point = view.on_board(point);
    let reach = if finger { FINGER_REACH } else { MOUSE_REACH } / view.pitch();
    let with_distance = |cell| (cell, view.layout.centre(cell).distance(point));
    let cells = model.variant.board().cells().map(with_distance);
    let mut near: Vec<_> = cells.filter(|&(_, distance)| distance < reach.clamp(CORNER, 1.0)).collect();
    near.sort_by(|a, b| a.1.total_cmp(&b.1));
    let Some(&(nearest, distance)) = near.first() else { return Meaning::Nothing };
    let under = if distance < CORNER { meaning_of(model, chosen, nearest) } else { Meaning::Nothing };
    if distance < PLAINLY_INSIDE || !matches!(under, Meaning::Foreign(_) | Meaning::Nothing) {
        return under;
    }
    let in_reach = near.iter().filter(|&&(_, distance)| distance < reach);
    let mut meanings = in_reach.map(|&(cell, _)| meaning_of(model, chosen, cell));
    meanings.find(|meaning| matches!(meaning, Meaning::Piece(_) | Meaning::Destination(_))).unwrap_or(under)
}
