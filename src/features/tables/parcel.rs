//! The requests that bring the server what it does not have yet.

use halma_protocol::{Act, Action, PlayMove, Sit};

use super::file::Known;
use crate::game::TableState;

#[derive(Clone, PartialEq)]
pub(super) enum Parcel {
    Seat(Sit),
    Move(PlayMove),
    Act(Act),
}

/// In the order in which the player did them.
pub(super) fn all(Known { state, key, .. }: &Known) -> Vec<Parcel> {
    let acts = |are_later: bool| {
        let acts = state.unsent.acts.iter().cloned();
        acts.filter(move |act| (act.ply > Some(state.ply)) == are_later).map(Parcel::Act)
    };
    let seat = state.unsent.sitting.clone().map(|name| Parcel::Seat(Sit::new(name, key.clone())));
    let text = state.unsent.mv.map(|mv| state.stored().game.position().move_text(mv));
    let mv = text.map(|text| Parcel::Move(PlayMove::new(state.ply, text, Some(state.takebacks))));
    acts(false).chain(seat).chain(mv).chain(acts(true)).collect()
}

/// Notes what the player sees, so that the server can tell if it comes too late to mean the same.
pub(super) fn add(table: &mut TableState, action: Action, device: Option<u32>) {
    let mut act = Act::new(action, Some(rand::random()));
    act.ply = Some(table.ply + u32::from(table.unsent.mv.is_some()));
    act.takebacks = Some(table.takebacks);
    act.asker = table.takeback.as_ref().map(|takeback| takeback.seat);
    act.device = device;
    // A button that shows no effect is tapped again.
    let is_repeat = |last: &Act| (last.action, last.ply, last.device) == (action, act.ply, device);
    if !table.unsent.acts.last().is_some_and(is_repeat) {
        table.unsent.acts.push(act);
    }
}
