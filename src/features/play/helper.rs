//! The helper of somebody who cannot read: on their turn it finds the best pieces, and where each had best go.

use bevy::prelude::*;
use halma_engine::Guidance;

use super::hint::Hint;
use crate::{
    board::BoardModel,
    game::{AtStake, OpenMatch, Playback, Revision},
    platform,
    services::{
        frames::Wake,
        jobs::{Job, Jobs},
    },
};

/// The helper's advice for the turn that is being played.
#[derive(Resource, Default)]
pub(super) enum Helper {
    #[default]
    None,
    Thinking(Revision, Job<Option<Guidance>>),
    Ready(Revision, Guidance),
}

impl Helper {
    /// A hint speaks of one piece, so the helper makes way for it.
    pub(super) fn draw_on(&self, model: &mut BoardModel, hint: &Hint) {
        if let (Self::Ready(_, guidance), Hint::None | Hint::Thinking(_)) = (self, hint)
            && model.mover.is_some()
        {
            (model.glowing, model.starred) = (guidance.best_pieces.clone(), guidance.moves.clone());
        }
    }
}

pub(super) fn follow_match(
    mut helper: ResMut<Helper>,
    (game, playback, at_stake): (Res<OpenMatch>, Res<Playback>, Res<AtStake>),
    (jobs, mut wake): (Res<Jobs>, ResMut<Wake>),
) {
    let is_wanted = game.mode().allows_help() && game.to_move().is_some_and(|seat| game.is_helped(seat));
    let is_wanted = is_wanted && at_stake.guarding(game.position()).is_none();
    let now = playback.revision;
    *helper = match &*helper {
        Helper::None if !is_wanted => return,
        _ if !is_wanted => Helper::None,
        Helper::Ready(revision, _) if *revision == now => return,
        Helper::Thinking(revision, job) if *revision == now => match job.answer() {
            Some(guidance) => Helper::Ready(now, guidance.unwrap_or_default()),
            None => return wake.wait(),
        },
        _ => {
            Helper::Thinking(now, jobs.run_with_stop(|stop| platform::guidance(game.record().clone(), stop)))
        }
    };
}
