//! Judges the move that is tried in a retry. Any that the engine would not blame solves it.

use bevy::prelude::*;
use halma_art::Effect;
use halma_engine::SMALLEST_MISTAKE;

use super::{
    progress::reviews::Reviews,
    retry::{Retry, RetryState},
};
use crate::{
    board::AtRest,
    platform,
    services::{
        audio::PlaySound,
        frames::{Step, Wake},
        jobs::{Jobs, finished},
        speech::Announcement,
        storage::Storage,
        today::Today,
    },
    ui::Screen,
};

pub(super) fn plugin(app: &mut App) {
    let systems = (judge, settle.run_if(resource_exists::<Reviews>)).chain().in_set(Step::Decide);
    app.add_systems(Update, systems.run_if(in_state(Screen::Retry)));
}

/// Has the engine judge the move that is tried, and tells the result once the piece has landed.
/// A move that will not do is taken back.
fn judge(
    mut retry: ResMut<Retry>,
    (at_rest, jobs): (Res<AtRest>, Res<Jobs>),
    (mut sounds, mut announcements): (MessageWriter<PlaySound>, MessageWriter<Announcement>),
    mut wake: ResMut<Wake>,
) {
    if retry.state != RetryState::Judging {
        return;
    }
    wake.wait();
    if retry.job.is_none() {
        let (record, seat) = (retry.game.now.record().clone(), retry.seat());
        let turns = record.game.turns().len();
        retry.job = Some(jobs.run_with_stop(|stop| platform::appraise(record, turns, vec![seat], stop)));
    }
    if !at_rest.0 || retry.is_changed() {
        return;
    }
    let Some(answer) = finished(&mut retry.bypass_change_detection().job) else { return };
    let (tried, mistake) = (retry.tried_move(), retry.mistake());
    retry.state = match answer.and_then(|appraisals| appraisals.last().map(|appraisal| appraisal.loss)) {
        // The review's word on its own two moves stands, as a kept mistake may be older than this engine.
        _ if tried == Some(mistake.advice.good) => RetryState::Solved { is_best: true },
        _ if tried == mistake.advice.played => RetryState::Missed(mistake.loss),
        Some(..SMALLEST_MISTAKE) => RetryState::Solved { is_best: false },
        Some(loss) => RetryState::Missed(loss as f32 / 100.0),
        None => RetryState::Unanswered,
    };
    if matches!(retry.state, RetryState::Solved { .. }) {
        sounds.write(Effect::Win.into());
    } else {
        retry.game.go_back(0);
    }
    announcements.write(Announcement(retry.words()));
}

/// The first hint, miss or solution decides what becomes of a mistake that is due, so leaving cannot undo it.
fn settle(retry: Res<Retry>, mut reviews: ResMut<Reviews>, (today, storage): (Res<Today>, Res<Storage>)) {
    let was_solved_unaided = match retry.state {
        _ if !retry.origin.is_kept || !(retry.is_changed() || reviews.is_added()) => return,
        _ if retry.hints > 0 => false,
        RetryState::Missed(_) => false,
        RetryState::Solved { .. } => true,
        RetryState::Unanswered | RetryState::Judging => return,
    };
    let (record, today) = (&retry.origin.key, today.0());
    if reviews.due(today, "").iter().any(|mistake| mistake.record == *record) {
        reviews.settle(record.clone(), was_solved_unaided, today, &storage);
    }
}
