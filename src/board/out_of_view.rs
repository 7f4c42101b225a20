//! Sees to it that nothing on a zoomed board happens out of view without a sign.

use bevy::prelude::*;
use halma_art::Layout;
use halma_rules::{Cell, Seat};
use halma_text::{Phrase, names, say};

use super::{
    cursor::Cursor,
    model::{Attempt, BoardModel, Cue, Route},
    view::BoardView,
};
use crate::services::frames::Step;

pub(super) fn plugin(app: &mut App) {
    let systems = (show_what_is_asked_for, note_unseen_move).chain().run_if(resource_exists::<BoardView>);
    app.init_resource::<UnseenMove>().add_systems(Update, systems.in_set(Step::Animate));
}

/// The latest move that ended out of view, until it is seen or the player goes on.
#[derive(Resource, Default, PartialEq)]
pub(super) struct UnseenMove(Option<(Seat, Route)>);

impl UnseenMove {
    pub(super) fn phrase(&self, layout: Layout) -> Option<Phrase> {
        let (seat, route) = self.0.as_ref()?;
        let [from, to] = [route[0], *route.last()?].map(|cell| layout.board().name(cell));
        Some(say!(moved_out_of_view, colour = names::colour(layout.colour(*seat)), from, to))
    }
}

fn show_what_is_asked_for(
    mut cues: MessageReader<Cue>,
    (model, cursor): (Res<BoardModel>, Res<Cursor>),
    mut view: ResMut<BoardView>,
    mut suggested: Local<Vec<Cell>>,
) {
    let mut wanted: Vec<_> = cursor.at.filter(|_| cursor.is_changed()).into_iter().collect();
    let pointed_at = || {
        model
            .suggestion
            .iter()
            .flatten()
            .chain(model.annotations.played.iter().flatten())
            .chain(&model.annotations.ringed)
    };
    if !pointed_at().eq(&*suggested) {
        *suggested = pointed_at().copied().collect();
        wanted.extend(pointed_at());
    }
    let mut is_asked = false;
    for cue in cues.read() {
        is_asked |= matches!(cue, Cue::ShowWholeBoard);
        if let &Cue::Replay(seat) = cue {
            wanted.extend(model.trail(seat).into_iter().flatten());
        }
    }
    if is_asked || (view.is_zoomed() && !wanted.iter().all(|&cell| view.shows(cell))) {
        view.show_whole_board();
    }
}

/// Notes a move that ends out of view. The view stays put for another's move, as a finger may be on its way.
fn note_unseen_move(
    (mut cues, mut attempts): (MessageReader<Cue>, MessageReader<Attempt>),
    (model, view): (Res<BoardModel>, Res<BoardView>),
    mut unseen: ResMut<UnseenMove>,
) {
    let is_unseen = |trail: &(Seat, Route)| {
        view.is_zoomed() && model.trails.contains(trail) && trail.1.last().is_some_and(|&to| !view.shows(to))
    };
    let has_gone_on = attempts.read().count() > 0;
    let travels = cues.read().filter_map(|cue| match cue {
        Cue::Travel(route) => Some((model.at(*route.last()?)?, route.clone())),
        _ => None,
    });
    let latest =
        unseen.0.clone().filter(|_| !has_gone_on).into_iter().chain(travels).filter(is_unseen).last();
    unseen.set_if_neq(UnseenMove(latest));
}
