//! Has the coach judge the move of a variation as soon as it is shown.

use bevy::prelude::*;
use halma_engine::Appraisal;
use halma_rules::{Move, Position};

use super::{
    silence::{Silence, keep_silence},
    stepping::Review,
};
use crate::{
    game::Advice,
    platform,
    services::{
        frames::Step,
        jobs::{Job, Jobs, finished},
    },
    ui::Screen,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Verdicts>().init_resource::<Judging>();
    app.add_systems(OnExit(Screen::Review), |mut judging: ResMut<Judging>| judging.job = None);
    app.add_systems(Update, judge.after(keep_silence).in_set(Step::React).run_if(in_state(Screen::Review)));
}

pub(super) enum Verdict {
    Good,
    /// The move loses this many moves.
    Loses(f32, Advice),
}

/// The moves that have been judged, each with the position before it. Edits renumber a study's nodes.
#[derive(Resource, Default)]
pub(super) struct Verdicts(Vec<(Position, Move, Verdict)>);

/// The engine's work on the move that is shown.
#[derive(Resource, Default)]
pub(super) struct Judging {
    job: Option<Job<Option<Vec<Appraisal>>>>,
    subject: Option<(Position, Move)>,
}

impl Judging {
    pub(super) fn is_busy(&self) -> bool {
        self.job.is_some()
    }
}

impl Verdicts {
    /// The verdict on the variation's move that is shown.
    pub(super) fn shown(&self, review: &Review) -> Option<&Verdict> {
        let shown = review.way_to(review.shown).filter(|_| review.is_off_the_game())?;
        self.0.iter().find(|(before, mv, _)| (before, *mv) == shown).map(|(.., verdict)| verdict)
    }
}

pub(super) fn judge(
    (review, silence, jobs): (Res<Review>, Res<Silence>, Res<Jobs>),
    (mut verdicts, mut judging): (ResMut<Verdicts>, ResMut<Judging>),
) {
    if review.is_added() {
        verdicts.0.clear();
    }
    let appraisal = finished(&mut judging.job).flatten().and_then(|mut appraisals| appraisals.pop());
    if let Some((appraisal, (before, mv))) = appraisal.zip(judging.subject.clone()) {
        let advice = appraisal.correction().map(|good| Advice::correction(&before, mv, good));
        let verdict =
            advice.map_or(Verdict::Good, |advice| Verdict::Loses(appraisal.loss as f32 / 100.0, advice));
        verdicts.0.push((before, mv, verdict));
    }
    let is_wanted = review.is_off_the_game() && silence.0.is_none() && verdicts.shown(&review).is_none();
    let subject = review.way_to(review.shown).filter(|_| is_wanted).map(|(before, mv)| (before.clone(), mv));
    if subject != judging.subject || !judging.is_busy() {
        judging.job = subject.as_ref().map(|(before, _)| {
            let (record, judged) = (review.here.record().clone(), vec![before.turn()]);
            let turns = record.game.turns().len();
            jobs.run_with_stop(|stop| platform::appraise(record, turns, judged, stop))
        });
        judging.subject = subject;
    }
}
