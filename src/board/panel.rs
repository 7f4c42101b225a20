//! A screen with a board: the panel that it is given, with the notes, tools and keys that every board has.

use bevy::prelude::*;
use halma_rules::Lattice;
use halma_text::say;

pub(crate) use super::arranging::Panel;
use super::{
    arranging::Parts,
    model::{BoardModel, Cue},
    notes::{note, telling},
    out_of_view::UnseenMove,
    room::PanelSpace,
    selection::Selection,
    view::BoardView,
};
use crate::{
    services::{frames::Step, speech::Note},
    ui::{
        Dialog, Element, Icon, Navigate, View,
        element::icon,
        pages::screen,
        theme::{MUTED, TAP},
        touchable::Stroke,
        widgets::{icon_button, loud, toolbar},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<DismissNote>().add_systems(Update, dismiss_note.in_set(Step::Act));
}

#[derive(Message, Clone)]
struct DismissNote;

fn dismiss_note(mut dismissals: MessageReader<DismissNote>, mut note: ResMut<Note>) {
    if dismissals.read().count() > 0 {
        note.0 = None;
    }
}

/// Builds the whole screen around the board. With nothing to put away, Escape opens `menu`.
pub(crate) fn around_board(view: &View, mut panel: Panel, menu: Dialog) -> Element {
    let (viewport, space, board) = (view.viewport(), PanelSpace::of(view), view.find::<BoardView>());
    let zoom = board.filter(|board| board.is_zoomed()).map(BoardView::zoom);
    let model = view.find::<BoardModel>();
    let unseen = zoom.and(model).and_then(|model| view.get::<UnseenMove>().phrase(model.layout));
    let zoom_out =
        icon_button(Icon::Fit, say!(whole_board), Cue::ShowWholeBoard).when(unseen.is_some(), loud);
    let zoom_out = zoom.map(|_| zoom_out.style(|node| node.align_self = AlignSelf::Center));
    let passing = view.get::<Note>().0.clone();
    let passing = passing
        .map(|words| note(words, icon(Icon::Close, 16.0).ink(MUTED)).on_tap(say!(dismiss), DismissNote));
    let width = space.inner_width(viewport);
    let tools =
        toolbar(width - zoom.map_or(0.0, |_| TAP), std::mem::take(&mut panel.tools)).children(zoom_out);
    let note = passing.or(panel.standing_note.take()).or(unseen.map(|words| telling(words, Icon::Info)));
    let lattice = model.map_or(Lattice::Square, |model| model.layout.lattice());
    let parts = Parts { view, viewport, width, lattice, panel, note, tools, zoom };
    let layout = match space {
        PanelSpace::Beside(size) if viewport.is_short() => parts.beside_small_board(size.x),
        PanelSpace::Beside(size) => parts.beside_board(size.x),
        PanelSpace::Below { spare } => parts.above_and_below(spare),
    };
    let has_chosen = view.get::<Selection>().piece.is_some();
    let layout = layout.boxed().grow().on_key(Stroke::Escape, Navigate::Show(menu));
    screen(viewport).when(has_chosen, |all| all.on_key(Stroke::Dismiss, Cue::PutDown)).child(layout)
}
