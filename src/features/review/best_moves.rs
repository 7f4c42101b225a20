//! On request, has the engine find the three best moves of the position shown, and puts them on the board.

use bevy::prelude::*;
use halma_engine::{BestMoves, Candidate};
use halma_rules::Position;
use halma_text::{Phrase, say};

use super::{
    judging::{Judging, judge},
    silence::{Silence, keep_silence},
    stepping::Review,
};
use crate::{
    board::Route,
    game::{StartReview, words},
    platform,
    services::{
        frames::Step,
        jobs::{Job, Jobs, finished},
        speech::Announcement,
    },
    ui::Screen,
};

const ASKED_KEY: &str = "review-best-moves";
/// A smaller loss would be written as 0.0.
const SMALLEST_WRITTEN: u32 = 5;

pub(super) fn plugin(app: &mut App) {
    let is_asked = platform::recall(ASKED_KEY).as_deref() == Some("true");
    app.insert_resource(Ranking { is_asked, ..default() })
        .init_resource::<Pass>()
        .add_message::<AskBestMoves>();
    app.add_systems(OnExit(Screen::Review), |mut pass: ResMut<Pass>| pass.0 = None);
    let deepen = deepen.after(judge).after(keep_silence).run_if(in_state(Screen::Review));
    app.add_systems(Update, (obey, deepen).chain().in_set(Step::React));
}

/// Turns the best moves on or off.
#[derive(Message, Clone)]
pub(super) struct AskBestMoves(pub(super) bool);

#[derive(Resource, Default)]
pub(super) struct Ranking {
    pub(super) is_asked: bool,
    /// The position whose moves are ranked, and what the engine has found so far.
    subject: Option<(Position, BestMoves)>,
}

/// The engine's work on the next pass.
#[derive(Resource, Default)]
pub(super) struct Pass(Option<Job<Option<BestMoves>>>);

impl Ranking {
    /// What there is for the position shown. It is `None` unless the engine is asked and may answer.
    pub(super) fn shown(&self, review: &Review) -> Option<&BestMoves> {
        self.subject.as_ref().filter(|(position, _)| position == review.position()).map(|(_, found)| found)
    }

    /// The arrows for the board.
    pub(super) fn routes(&self, review: &Review) -> Option<Vec<(Route, Phrase)>> {
        let moves = self.shown(review)?.top().iter().enumerate();
        moves.map(|(rank, one)| Some((review.position().route(one.mv)?, figure(rank, one, true)))).collect()
    }
}

pub(super) fn is_equal(candidate: &Candidate) -> bool {
    candidate.loss < SMALLEST_WRITTEN
}

/// How a move compares with the best.
pub(super) fn figure(rank: usize, candidate: &Candidate, is_short: bool) -> Phrase {
    let loss = candidate.loss as f32 / 100.0;
    match rank {
        0 => say!(best_move),
        _ if is_equal(candidate) => say!(best_move_too),
        _ if is_short => say!(lost_moves_short, loss),
        _ => say!(best_move_worse, loss),
    }
}

/// A move and its figure, for a screen reader.
pub(super) fn in_words(review: &Review, rank: usize, candidate: &Candidate) -> Phrase {
    say!(
        option,
        group = words::ends(review.whole.variant(), candidate.mv),
        option = figure(rank, candidate, false)
    )
}

fn obey(
    (mut asks, mut starts): (MessageReader<AskBestMoves>, MessageReader<StartReview>),
    mut ranking: ResMut<Ranking>,
) {
    if let Some(is_asked) = asks.read().map(|ask| ask.0).chain(starts.read().map(|_| false)).last() {
        ranking.is_asked = is_asked;
        platform::remember(ASKED_KEY, &is_asked.to_string());
    }
}

pub(super) fn deepen(
    (review, judging, silence): (Res<Review>, Res<Judging>, Res<Silence>),
    (mut ranking, mut pass, jobs): (ResMut<Ranking>, ResMut<Pass>, Res<Jobs>),
    mut announcements: MessageWriter<Announcement>,
) {
    let is_wanted = ranking.is_asked && silence.0.is_none() && review.position().outcome().is_none();
    let wanted = is_wanted.then(|| review.position());
    if ranking.subject.as_ref().map(|(position, _)| position) != wanted {
        (ranking.subject, pass.0) = (wanted.map(|position| (position.clone(), default())), None);
    }
    if let Some(found) = finished(&mut pass.0).flatten() {
        let moves = found.top().iter().enumerate().map(|(rank, one)| in_words(&review, rank, one));
        let all = [say!(best_moves)].into_iter().chain(moves).map(|words| say!(sentence, words));
        announcements.write_batch(Phrase::sentences(all).filter(|_| found.is_final()).map(Announcement));
        ranking.subject = Some((review.position().clone(), found));
    }
    // The verdict on a move that has just been made comes first.
    let is_free = pass.0.is_none() && !judging.is_busy();
    if let Some(earlier) = ranking.shown(&review).filter(|found| is_free && !found.is_final()).cloned() {
        let record = review.here.record().clone();
        pass.0 = Some(jobs.run_with_stop(|stop| platform::best_moves(record, earlier, stop)));
    }
}
