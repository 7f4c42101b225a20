//! Has the engine judge each turn, and keeps for every seat its summary and the turns that lost most.

use bevy::prelude::*;
use halma_coach::Summary;
use halma_engine::Appraisal;
use halma_rules::Seat;

use super::{
    judging::{Judging, judge},
    stepping::Review,
};
use crate::{
    game::{Advice, AtStake, race::par},
    platform,
    services::{
        frames::Step,
        jobs::{Job, Jobs, finished},
    },
    ui::Screen,
};

const MISTAKES_MARKED: usize = 5;
/// A job has few enough turns that results keep coming, and enough that slow frames do not hold the engine up.
pub(super) const TURNS_AT_A_TIME: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Analysis>().init_resource::<Appraising>();
    app.add_systems(OnExit(Screen::Review), |mut job: ResMut<Appraising>| job.0 = None);
    app.add_systems(Update, analyse.after(judge).in_set(Step::React).run_if(in_state(Screen::Review)));
}

/// How the race stands for the reviewed seat, after some number of turns.
#[derive(Clone, Copy)]
pub(super) struct Standing {
    /// By how many moves the seat is ahead of its nearest rival, or of par in a solo crossing.
    pub(super) lead: f32,
    pub(super) leader: Seat,
}

/// A turn that lost enough to be pointed out.
#[derive(Clone, PartialEq)]
pub(super) struct Mistake {
    /// The number of turns before the mistake.
    pub(super) turns: usize,
    /// What the mistake lost, in moves.
    pub(super) loss: f32,
    pub(super) advice: Advice,
}

/// What the analysis has found so far about one seat.
#[derive(Default)]
pub(super) struct Findings {
    /// For each of the seat's turns, the number of turns before it.
    pub(super) turns: Vec<usize>,
    pub(super) summary: Summary,
    /// The seat's worst mistakes, in the order of the game.
    pub(super) mistakes: Vec<Mistake>,
}

/// The engine's judgement of the game under review, which grows turn by turn.
#[derive(Resource, Default)]
pub(super) struct Analysis {
    /// For each position and seat, how many moves the seat is expected to have made when it finishes.
    /// These are compared, so that merely having had its turn is no lead.
    lengths: Vec<[f32; 6]>,
    findings: [Findings; 6],
    appraisals: Vec<Appraisal>,
}

/// The engine's work on the next few turns.
#[derive(Resource, Default)]
pub(super) struct Appraising(Option<Job<Option<Vec<Appraisal>>>>);

impl Analysis {
    /// How much of the game is analysed, from 0 to 1.
    pub(super) fn share_done(&self, review: &Review) -> f32 {
        self.lengths.len() as f32 / (review.length() + 1) as f32
    }

    pub(super) fn findings(&self, review: &Review) -> &Findings {
        &self.findings[review.reviewed_seat.index()]
    }

    /// The engine's word on the game after no turns, after one, and so on.
    pub(super) fn appraisals(&self) -> &[Appraisal] {
        &self.appraisals
    }

    /// The mistake that was made in the position shown.
    pub(super) fn mistake_shown(&self, review: &Review) -> Option<&Mistake> {
        self.findings(review).mistakes.iter().find(|mistake| mistake.turns == review.shown.index())
    }

    pub(super) fn next_mistake(&self, review: &Review) -> Option<usize> {
        let mistakes = &self.findings(review).mistakes;
        let next = mistakes.iter().find(|mistake| mistake.turns > review.turns_shown());
        next.or(mistakes.first()).map(|mistake| mistake.turns)
    }

    pub(super) fn standing(&self, review: &Review, turns: usize) -> Option<Standing> {
        let (lengths, own) = (self.lengths.get(turns)?, review.reviewed_seat);
        let length = |seat: Seat| lengths[seat.index()];
        let rivals = review.whole.seats().all().filter(|&seat| seat != own);
        let rival = rivals.min_by(|&a, &b| length(a).total_cmp(&length(b)));
        let to_beat = rival.map(length).or(par(review.whole.ruleset()).map(|par| par as f32));
        let lead = to_beat.map_or(0.0, |to_beat| to_beat - length(own));
        Some(Standing { lead, leader: rival.filter(|_| lead < 0.0).unwrap_or(own) })
    }

    fn add(&mut self, review: &Review, appraisal: &Appraisal) {
        if let Some(turns) = self.lengths.len().checked_sub(1) {
            let (turn, before) = (review.whole.game().turns()[turns], &review.positions[turns]);
            let Findings { turns: own_turns, summary, mistakes } = &mut self.findings[turn.seat.index()];
            let better = appraisal.correction();
            let advice = better.map(|better| Advice::correction(before, turn.mv, better));
            own_turns.push(turns);
            summary.add(
                before,
                turn.mv,
                appraisal.loss,
                advice.as_ref().and_then(|advice| advice.reason.as_ref()),
            );
            mistakes.extend(advice.map(|advice| Mistake {
                turns,
                loss: appraisal.loss as f32 / 100.0,
                advice,
            }));
            let smallest =
                (0..mistakes.len()).rev().min_by(|&a, &b| mistakes[a].loss.total_cmp(&mistakes[b].loss));
            if let Some(smallest) = smallest.filter(|_| mistakes.len() > MISTAKES_MARKED) {
                mistakes.remove(smallest);
            }
        }
        let to_go = |seat: usize| appraisal.to_go.get(seat).copied().unwrap_or_default() as f32 / 100.0;
        self.lengths.push(std::array::from_fn(|seat| self.findings[seat].turns.len() as f32 + to_go(seat)));
    }
}

pub(super) fn analyse(
    review: Res<Review>,
    mut analysis: ResMut<Analysis>,
    mut job: ResMut<Appraising>,
    (jobs, judging, at_stake): (Res<Jobs>, Res<Judging>, Res<AtStake>),
) {
    if review.is_added() {
        (*analysis, job.0) = default();
    }
    for mut appraisal in finished(&mut job.0).flatten().unwrap_or_default() {
        let before = &review.positions[analysis.lengths.len().saturating_sub(1)];
        appraisal.better.take_if(|_| at_stake.guarding(before).is_some());
        analysis.add(&review, &appraisal);
        analysis.appraisals.push(appraisal);
    }
    let first = analysis.lengths.len();
    if judging.is_busy() {
        // The player is waiting for that, and a device may have only one core for both.
        job.0 = None;
    } else if job.0.is_none() && first <= review.length() {
        let last = (first + TURNS_AT_A_TIME).min(review.length());
        let (record, judged) = (review.leading_to(first..last), review.reviewable_seats().collect());
        let first = record.game.turns().len() - (last - first);
        job.0 = Some(jobs.run_with_stop(|stop| platform::appraise(record, first, judged, stop)));
    }
}
