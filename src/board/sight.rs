//! Sees to it that nothing on a zoomed board happens out of view without a sign.

use bevy::prelude::*;
use halma_text::{Phrase, names, say};

use super::{
    cursor::Cursor,
    model::{BoardModel, Cue, Route},
    view::BoardView,
};
use crate::services::{frames::Step, speech::Note};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, keep_in_view.in_set(Step::Animate).run_if(resource_exists::<BoardView>));
}

pub(super) fn tells_of_unseen_move(note: &Phrase) -> bool {
    note.id() == "moved_out_of_view"
}

/// What the player has asked to see is shown. For another's move the view stays put, under their finger.
fn keep_in_view(
    mut cues: MessageReader<Cue>,
    (model, cursor): (Res<BoardModel>, Res<Cursor>),
    mut view: ResMut<BoardView>,
    mut note: ResMut<Note>,
    mut suggested: Local<Option<Route>>,
) {
    let mut wanted = Vec::from_iter(cursor.at.filter(|_| cursor.is_changed()));
    if model.suggestion != *suggested {
        suggested.clone_from(&model.suggestion);
        wanted.extend(model.suggestion.iter().flatten());
    }
    if !wanted.iter().all(|&cell| view.shows(cell)) {
        view.show_whole_board();
    }
    for cue in cues.read() {
        match cue {
            Cue::ShowWholeBoard => view.show_whole_board(),
            Cue::Travel(route) if note.0.as_ref().is_none_or(tells_of_unseen_move) => {
                let Some(&to) = route.last().filter(|&&to| !view.shows(to)) else { continue };
                let Some(seat) = model.at(to) else { continue };
                let [from, to] = [route[0], to].map(|cell| model.variant.board().name(cell));
                note.0 = Some(say!(
                    moved_out_of_view,
                    colour = names::colour(model.variant.colour(seat)),
                    from,
                    to
                ));
            }
            _ => {}
        }
    }
    if !view.is_zoomed() && note.0.as_ref().is_some_and(tells_of_unseen_move) {
        note.0 = None;
    }
}
