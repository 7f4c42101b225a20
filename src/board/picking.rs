//! What a point in the window means on the board.

use bevy::prelude::*;
use halma_art::Perspective;
use halma_rules::{Cell, Move};

use super::{model::BoardModel, view::BoardView};

/// How far from the centre of a useful cell a tap still means it, in logical pixels. Larger cells need no help.
const FINGER_REACH: f32 = 22.0;
const MOUSE_REACH: f32 = 14.0;
/// Within this distance of a cell's centre, in cells, a tap is plainly inside it.
const PLAINLY_INSIDE: f32 = 0.3;
/// A square's corner is this far from its centre, in cells.
const CORNER: f32 = 0.71;

/// What a tap on a cell means to the seat that may move.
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
    let cells = model.layout.board().cells().map(with_distance);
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

/// The cell that the point is on. The wood around the cells has none.
pub(super) fn cell_at(view: &BoardView, point: Vec2) -> Option<Cell> {
    let (layout, on_board) = (view.layout(), view.on_board(point));
    let cells = layout.board().cells().map(|cell| (cell, layout.centre(cell).distance(on_board)));
    cells.filter(|&(_, distance)| distance < CORNER).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(cell, _)| cell)
}

/// The cell of the piece that the picture shows at the point, unless the point is plainly inside an empty cell.
pub(super) fn cell_shown_at(model: &BoardModel, view: &BoardView, point: Vec2) -> Option<Cell> {
    let below = cell_at(view, point);
    let is_plain = |&cell: &Cell| view.layout().centre(cell).distance(view.on_board(point)) < PLAINLY_INSIDE;
    let empty = below.filter(|&cell| model.at(cell).is_none()).filter(is_plain);
    empty.or_else(|| piece_at(model, view.perspective(), None, view.in_picture(point))).or(below)
}

/// The front piece among those whose outline holds this point of the picture.
fn piece_at(model: &BoardModel, perspective: Perspective, chosen: Option<Cell>, point: Vec2) -> Option<Cell> {
    let height = |cell| if chosen == Some(cell) { Perspective::LIFT } else { 0.0 };
    let cells = model.pieces.iter().map(|&(cell, _)| cell);
    let hit = cells.filter(|&cell| perspective.piece_covers(cell, height(cell), point));
    hit.max_by(|&a, &b| perspective.layout.centre(a).y.total_cmp(&perspective.layout.centre(b).y))
}

#[cfg(test)]
mod tests {
    use halma_art::{Artwork, Layout, Outline, Set, Style, Tilt};
    use halma_rules::{Colour, Position, Seat, Variant};

    use super::*;
    use crate::board::model::Mover;

    /// Every board at every tilt, on a phone and on a desk.
    fn every_view() -> impl Iterator<Item = BoardView> {
        let boards = [
            Variant::Halma8,
            Variant::Halma10,
            Variant::Halma16,
            Variant::Star6,
            Variant::Ugolki9,
            Variant::Diamond3,
        ];
        let rooms = [(Outline::Snug, vec2(352.0, 400.0)), (Outline::Whole, vec2(868.0, 712.0))];
        let each = boards.into_iter().flat_map(move |variant| rooms.map(|room| (variant, room)));
        each.flat_map(|(variant, (outline, max))| {
            let mut layout = Layout::new(variant);
            layout.outline = outline;
            Tilt::ALL
                .iter()
                .map(move |&tilt| BoardView::new(Perspective { layout, tilt }, Rect { min: Vec2::ZERO, max }))
        })
    }

    /// A model in which the mover's pieces stand on every cell but the end of `route`.
    fn crowded(variant: Variant, route: &[Cell]) -> BoardModel {
        let cells = halma_rules::Board::of(variant).cells().filter(|cell| route.last() != Some(cell));
        BoardModel {
            pieces: cells.map(|cell| (cell, Seat::A)).collect(),
            mover: Some(Mover {
                seat: Seat::A,
                routes: vec![route.to_vec()],
                forbidden: vec![],
                to_try: vec![],
            }),
            ..BoardModel::of(&Position::start(variant))
        }
    }

    #[test]
    fn a_tap_on_the_painted_head_of_a_piece_chooses_it() {
        const SIDE: usize = 40;
        for (view, &set) in every_view().flat_map(|view| Set::ALL.iter().map(move |set| (view.clone(), set)))
        {
            let artwork = Artwork::Piece(view.perspective().figure(), Colour::Blue, 0);
            let rgba = artwork.painting(Style { set, symbols: false }, SIDE as u32, SIDE as u32).finish();
            let top = (0..SIDE).find(|row| rgba[(row * SIDE + SIDE / 2) * 4 + 3] == 255).unwrap();
            let frame = artwork.frame();
            let head = frame.centre + Vec2::Y * frame.size.y * ((top + 2) as f32 / SIDE as f32 - 0.5);
            let model = crowded(view.layout().variant, &[]);
            for (cell, finger) in model.layout.board().cells().flat_map(|cell| [(cell, true), (cell, false)])
            {
                let point = view.on_screen(cell) + head * view.perspective().cell(cell).scale * view.pitch();
                let meaning = meaning_at(&model, &view, None, point, finger);
                assert!(meaning == Meaning::Piece(cell), "{cell:?}: {:?} {set:?}", view.perspective());
            }
        }
    }

    #[test]
    fn a_tap_anywhere_on_a_yellow_mark_goes_there_whichever_neighbour_is_lifted() {
        for view in every_view() {
            let (layout, board) = (view.layout(), view.layout().board());
            let pairs = board.cells().flat_map(|to| board.cells().map(move |from| [from, to]));
            for [from, to] in pairs.filter(|&[from, to]| board.distance(from, to) == 1) {
                let model = crowded(layout.variant, &[from, to]);
                for way in [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
                    let on_mark = layout.centre(to) + way * 0.95 * Perspective::DESTINATION_RADIUS;
                    let aside = view.perspective().place(on_mark, 0.0).at - view.perspective().cell(to).at;
                    let meaning = meaning_at(
                        &model,
                        &view,
                        Some(from),
                        view.on_screen(to) + aside * view.pitch(),
                        true,
                    );
                    assert!(meaning == Meaning::Destination(to), "{from:?} {to:?}: {:?}", view.perspective());
                }
            }
        }
    }
}
