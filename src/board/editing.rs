//! Gestures on a board whose position is being set up: any cell can be tapped, and any piece carried anywhere.

use bevy::prelude::*;
use halma_rules::{Cell, Move};

use super::{
    model::{BoardModel, Handling},
    picking,
    selection::{Pointer, Selection, follow_gestures},
    view::BoardView,
};
use crate::{
    services::frames::Step,
    ui::input::{CanvasGesture, Gesture},
};

pub(super) fn plugin(app: &mut App) {
    let follow = follow_hand.after(follow_gestures).in_set(Step::Input).run_if(resource_exists::<BoardView>);
    app.add_message::<Handling>().add_systems(Update, follow);
}

fn follow_hand(
    mut gestures: MessageReader<CanvasGesture>,
    (model, mut view): (Res<BoardModel>, ResMut<BoardView>),
    (mut selection, mut pointer): (ResMut<Selection>, ResMut<Pointer>),
    mut pressed: Local<Option<Cell>>,
    mut handlings: MessageWriter<Handling>,
) {
    for &CanvasGesture(gesture) in gestures.read().filter(|_| model.is_editable) {
        let held = pressed.filter(|&cell| model.at(cell).is_some());
        match gesture {
            Gesture::Press { at, .. } => *pressed = picking::cell_shown_at(&model, &view, at),
            Gesture::Drag { at, .. } if held.is_some() => {
                selection.set_if_neq(Selection { piece: held, ..default() });
                pointer.carried_to = Some(view.on_board(at));
            }
            Gesture::Drag { at, by } => view.pinch(at, 1.0, by),
            Gesture::Pinch { focus, factor, shift } => view.pinch(focus, factor, shift),
            Gesture::Release { at, dragged, .. } => {
                let below = picking::cell_at(&view, at);
                handlings.write_batch(match (held, below) {
                    _ if !dragged => pressed.map(Handling::Tap),
                    (Some(from), Some(to)) => Some(Handling::Carry(Move { from, to })),
                    (Some(from), None) => Some(Handling::Discard(from)),
                    // A shaky tap, unless it has slid a zoomed board.
                    (None, _) => {
                        pressed.filter(|_| *pressed == below && !view.is_zoomed()).map(Handling::Tap)
                    }
                });
            }
            Gesture::Cancel | Gesture::Hover(_) | Gesture::Wheel { .. } => {}
        }
        if matches!(gesture, Gesture::Release { .. } | Gesture::Cancel) {
            (*pressed, *selection, pointer.carried_to) = default();
        }
    }
}
