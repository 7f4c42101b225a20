//! What helps a player improve: hints, lessons, review and the solo crossing.

mod hint;
mod lessons;
mod progress;
mod review;

use bevy::prelude::*;
use halma_rules::Move;

pub(crate) use self::{
    hint::Hint,
    lessons::{Attempt, LESSONS, Lesson, Tutor},
    progress::Progress,
    review::Review,
};
use crate::Screen;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Advice>().add_plugins((
        hint::plugin,
        lessons::plugin,
        progress::plugin,
        review::plugin,
    ));
    app.add_systems(OnExit(Screen::Board), |mut advice: ResMut<Advice>| *advice = default());
}

/// Moves to draw on the board, in the position as it stands.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(crate) struct Advice {
    pub(crate) suggested: Option<Move>,
    /// What was played instead.
    pub(crate) played: Option<Move>,
}
