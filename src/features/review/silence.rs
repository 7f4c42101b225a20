//! Whether the coach must keep quiet about the position shown, as it would help in a game under way.

use bevy::prelude::*;

use super::stepping::Review;
use crate::{
    game::{AtStake, Guarded},
    services::frames::Step,
    ui::Screen,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Silence>();
    app.add_systems(Update, keep_silence.in_set(Step::React).run_if(in_state(Screen::Review)));
}

/// The game for whose sake the engine is neither asked nor quoted.
#[derive(Resource, Default, PartialEq)]
pub(super) struct Silence(pub(super) Option<Guarded>);

pub(super) fn keep_silence(review: Res<Review>, at_stake: Res<AtStake>, mut silence: ResMut<Silence>) {
    if review.is_changed() || at_stake.is_changed() {
        // The verdict on a variation's move is about the position before it.
        let before = review.way_to(review.shown).filter(|_| review.is_off_the_game());
        let guarded = at_stake.guarding(review.position()).or_else(|| at_stake.guarding(before?.0));
        silence.set_if_neq(Silence(guarded));
    }
}
