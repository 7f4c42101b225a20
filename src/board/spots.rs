//! The cells as a screen reader finds them: the pieces that can move, the chosen one's destinations, and the rest.

use bevy::prelude::*;
use halma_rules::{Cell, Lattice, Move};
use halma_text::{Phrase, names, say};

use super::{
    cursor::Cursor,
    gain::{best_gain, gain},
    model::BoardModel,
    selection::Selection,
    view::{BoardFitted, BoardView},
};
use crate::ui::access::{
    spots::{Spot, Spots},
    tree::{BuildTree, is_read},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, list_cells.after(BoardFitted).before(BuildTree).run_if(is_read));
}

fn progress(gain: i32) -> Phrase {
    match gain {
        0 => say!(gain_none),
        1.. => say!(gain_forward, gain),
        _ => say!(gain_back, loss = -gain),
    }
}

/// What a cell is to whoever moves. They are read in this order, and those that gain most come first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Use {
    Movable { loss: i32 },
    Destination { loss: i32 },
    None,
}

/// The cell's use, and words that are enough to choose a sensible move without seeing the board.
fn describe(model: &BoardModel, chosen: Option<Cell>, cell: Cell) -> (Use, Phrase) {
    let (variant, board, game) =
        (model.layout.variant, model.layout.board(), names::game_key(model.layout.variant));
    let you = model.mover.as_ref().map(|mover| mover.seat).or(model.target);
    let mv = chosen.map(|from| Move { from, to: cell });
    let to_try = mv.filter(|mv| model.mover.as_ref().is_some_and(|mover| mover.to_try.contains(mv)));
    let (usage, words) = match (model.at(cell), you, mv.filter(|&mv| model.route(mv).is_some()).or(to_try)) {
        (_, Some(you), Some(mv)) => {
            let way = match model.route(mv) {
                None => say!(way_unmarked),
                Some(route) if route.len() == 2 && board.distance(mv.from, cell) == 1 => say!(way_step),
                Some(route) => say!(hops, hops = route.len() - 1),
            };
            let gain = gain(variant, you, mv);
            (Use::Destination { loss: -gain }, vec![way, progress(gain)])
        }
        (Some(seat), Some(you), _) if seat == you && model.routes_from(cell).next().is_some() => {
            let gain = best_gain(model, seat, cell);
            (
                Use::Movable { loss: -gain },
                vec![say!(cell_yours, game), say!(cell_at_best, progress = progress(gain))],
            )
        }
        (Some(seat), ..) if Some(seat) == you => (Use::None, vec![say!(cell_yours, game)]),
        (Some(seat), ..) => {
            (Use::None, vec![say!(cell_piece, game, colour = names::colour(model.layout.colour(seat)))])
        }
        (None, ..) => (Use::None, vec![say!(cell_empty)]),
    };
    let in_target = you.filter(|&you| board.target(you).contains(&cell)).map(|_| say!(cell_in_target));
    let all = [Phrase::verbatim(board.name(cell))].into_iter().chain(words).chain(in_target);
    (usage, Phrase::commas(all).unwrap_or_default())
}

fn list_cells(
    (model, view): (Option<Res<BoardModel>>, Option<Res<BoardView>>),
    (selection, cursor): (Res<Selection>, Res<Cursor>),
    mut spots: ResMut<Spots>,
) {
    let Some((model, view)) = model.zip(view).filter(|(model, _)| !model.is_scenery) else {
        spots.set_if_neq(default());
        return;
    };
    if !(model.is_changed() || view.is_changed() || selection.is_changed() || cursor.is_changed()) {
        return;
    }
    // The star's rows lie closer together than its holes do in a row.
    let size = view.pitch() * vec2(1.0, if view.layout().lattice() == Lattice::Hex { 0.866 } else { 1.0 });
    let spot = |cell: Cell| {
        let (usage, name) = describe(&model, selection.piece, cell);
        let bounds =
            Rect::from_center_size(view.on_screen(cell), size * view.perspective().cell(cell).flat_scale);
        let chosen = (selection.piece == Some(cell)).then_some(true);
        (usage, Spot { number: cell.index(), name, bounds, chosen })
    };
    let mut all: Vec<_> = model.layout.board().cells().map(spot).collect();
    all.sort_by_key(|&(usage, _)| usage);
    let all = all.into_iter().map(|(_, spot)| spot).collect();
    // Between turns the focus stays where it was, as moving it would talk over the other players' moves.
    spots.set_if_neq(Spots { all, focused: cursor.at.or(cursor.home).map(Cell::index) });
}
