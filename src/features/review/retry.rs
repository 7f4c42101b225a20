//! *Retry your mistakes*: each is set again, and any move that the engine would not blame solves it.

use bevy::prelude::*;
use halma_art::Effect;
use halma_engine::{Appraisal, SMALLEST_MISTAKE};
use halma_match::{Command, Match};
use halma_rules::{Move, Player, Seat};
use halma_text::{Phrase, say};

use super::{
    analysis::{Analysis, Mistake},
    bookmark::{self, RetryBookmark, StoredMistake},
    comment::blame,
    stepping::Review,
};
use crate::{
    board::{self, Annotations, AtRest, BoardModel, Cue, Route},
    game::{
        StartReview,
        presentation::{self, Attempts},
        words,
    },
    platform,
    services::{
        audio::PlaySound,
        frames::{Step, Wake},
        jobs::{Job, Jobs, finished},
        speech::Announcement,
        storage::Storage,
        unfinished::{self, Unfinished},
    },
    ui::{Navigate, Screen},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(unfinished::plugin::<RetryBookmark>);
    if let Some(review) = app.world().get_resource::<Review>()
        && let Some((key, open)) = app.world().resource::<Unfinished<RetryBookmark>>().open()
        && *key == bookmark::key(review)
        && let Some(retry) = Retry::at(review, open, app.world().resource())
    {
        app.insert_resource(retry);
    }
    app.add_message::<RetryCommand>().add_systems(OnExit(Screen::Retry), board::clear);
    let at_board = ((attempt, judge).chain().in_set(Step::Act), (keep, show).in_set(Step::React))
        .distributive_run_if(in_state(Screen::Retry));
    app.add_systems(Update, (obey.in_set(Step::Apply).run_if(resource_exists::<Review>), at_board));
}

#[derive(Message, Clone, Copy)]
pub(super) enum RetryCommand {
    /// Where it was left, if it was.
    Start,
    Go(usize),
    Finish,
    Hint,
    ReadBoard,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum State {
    Unanswered,
    Judging,
    /// The last try lost this many moves.
    Missed(f32),
    Solved {
        is_best: bool,
    },
}

#[derive(Resource)]
pub(crate) struct Retry {
    pub(super) mistakes: Vec<Mistake>,
    pub(super) index: usize,
    pub(super) state: State,
    /// The first shows the piece, and the second the move.
    pub(super) hints: u8,
    blame: Phrase,
    /// Up to the mistake.
    before: Match,
    /// The game with the move that is on the board, and that move's route.
    tried: Option<(Match, Route)>,
    job: Option<Job<Option<Vec<Appraisal>>>>,
}

impl Retry {
    fn new(review: &Review, mistakes: Vec<Mistake>, index: usize) -> Option<Self> {
        let mistake = mistakes.get(index)?;
        let mut record = review.leading_to(mistake.turns..mistake.turns);
        record.players[review.reader.index()] = Player::Person;
        let before = Match::restore(record, [], None);
        let (blame, state) = (blame(review, mistake), State::Unanswered);
        Some(Self { mistakes, index, state, hints: 0, blame, before, tried: None, job: None })
    }

    /// A move that was on the board is judged again.
    fn at(review: &Review, bookmark: &RetryBookmark, jobs: &Jobs) -> Option<Self> {
        let mistakes =
            bookmark.mistakes.iter().map(|mistake| mistake.in_game(review)).collect::<Option<_>>()?;
        let mut retry = Self { hints: bookmark.hints.min(2), ..Self::new(review, mistakes, bookmark.index)? };
        let tried = bookmark.tried.as_ref().and_then(|text| review.whole.board().parse_ends(text));
        tried.and_then(|mv| retry.play(mv, jobs));
        Some(retry)
    }

    fn bookmark(&self, review: &Review) -> RetryBookmark {
        RetryBookmark {
            mistakes: self.mistakes.iter().map(|mistake| StoredMistake::of(review, mistake)).collect(),
            index: self.index,
            hints: self.hints,
            tried: self.tried_move().map(|mv| self.before.board().ends(mv)),
        }
    }

    fn tried_move(&self) -> Option<Move> {
        Some(self.tried.as_ref()?.0.game().turns().last()?.mv)
    }

    /// As the board has it.
    pub(crate) fn game(&self) -> &Match {
        self.tried.as_ref().map_or(&self.before, |(game, _)| game)
    }

    pub(super) fn mistake(&self) -> &Mistake {
        &self.mistakes[self.index]
    }

    pub(super) fn seat(&self) -> Seat {
        self.before.position().turn()
    }

    pub(super) fn words(&self) -> Phrase {
        let advice = &self.mistake().advice;
        let (better, why) = (words::ends(self.before.variant(), advice.good), advice.why(&self.before));
        let (first, second) = match self.state {
            State::Judging => (say!(analysing), None),
            State::Solved { is_best: true } => (say!(retry_best), why),
            State::Solved { is_best: false } => (say!(retry_as_good, better), None),
            _ if self.hints > 1 => (say!(review_better, better), why),
            State::Missed(loss) => (say!(retry_missed, loss), None),
            State::Unanswered => (self.blame.clone(), Some(say!(retry_task))),
        };
        second.map_or(first.clone(), |second| say!(two_sentences, first, second))
    }

    fn play(&mut self, mv: Move, jobs: &Jobs) -> Option<Route> {
        let (route, seat, mut after) = (self.before.position().route(mv)?, self.seat(), self.before.clone());
        after.apply(seat, Command::Move(mv)).ok()?;
        let (record, turns) = (after.record().clone(), after.game().turns().len());
        self.job = Some(jobs.run_with_stop(|stop| platform::appraise(record, turns, vec![seat], stop)));
        (self.state, self.tried) = (State::Judging, Some((after, route.clone())));
        Some(route)
    }

    fn model(&self) -> BoardModel {
        let (advice, position) = (&self.mistake().advice, self.before.position());
        let Some((after, route)) = &self.tried else {
            let mut model = presentation::playable(&self.before);
            if self.hints > 1 {
                advice.draw_on(&mut model, &self.before, position);
            } else {
                model.annotations = Annotations {
                    played: advice.played.and_then(|mv| position.route(mv)),
                    named: advice.played.iter().flat_map(|mv| [mv.from, mv.to]).collect(),
                    ringed: (self.hints == 1).then_some(advice.good.from),
                    ..default()
                };
            }
            return model;
        };
        let mut model = presentation::still(after, after.position());
        (model.target, model.trails) = (Some(self.seat()), vec![(self.seat(), route.clone())]);
        match self.state {
            State::Solved { is_best: true } => model.annotations = advice.annotations(&self.before, position),
            State::Solved { is_best: false } => {
                model.suggestion = position.route(advice.good);
                model.annotations.named = vec![advice.good.from, advice.good.to];
            }
            _ => {}
        }
        model
    }
}

fn obey(
    mut commands: Commands,
    (mut orders, mut reviews): (MessageReader<RetryCommand>, MessageReader<StartReview>),
    (review, analysis, mut open): (Res<Review>, Res<Analysis>, Option<ResMut<Retry>>),
    (mut unfinished, storage, jobs): (ResMut<Unfinished<RetryBookmark>>, Res<Storage>, Res<Jobs>),
    (mut navigate, mut announcements): (MessageWriter<Navigate>, MessageWriter<Announcement>),
) {
    if reviews.read().count() > 0 {
        commands.remove_resource::<Retry>();
    }
    for &order in orders.read() {
        let next = match (order, &mut open) {
            (RetryCommand::Start, _) => unfinished
                .get(&bookmark::key(&review))
                .and_then(|left| Retry::at(&review, left, &jobs))
                .or_else(|| Retry::new(&review, analysis.findings(&review).mistakes.clone(), 0)),
            (RetryCommand::Finish, _) => {
                unfinished.forget(bookmark::key(&review), &storage);
                navigate.write(Navigate::Back);
                None
            }
            (RetryCommand::Go(index), Some(open)) => Retry::new(&review, open.mistakes.clone(), index),
            (RetryCommand::Hint, Some(open)) => {
                open.hints = (open.hints + 1).min(2);
                let piece = words::hinted_piece(open.before.variant(), open.mistake().advice.good.from);
                announcements.write_batch((open.hints == 1).then_some(Announcement(piece)));
                None
            }
            (RetryCommand::ReadBoard, Some(open)) => {
                announcements.write(Announcement(words::whole_board(open.game(), open.game().position())));
                None
            }
            (_, None) => None,
        };
        if let Some(next) = next {
            commands.insert_resource(next);
            navigate.write(Navigate::To(Screen::Retry));
        }
    }
}

fn attempt(mut attempts: Attempts, mut retry: ResMut<Retry>, jobs: Res<Jobs>) {
    let Some(mv) = attempts.allowed_move(&retry.before).filter(|_| retry.tried.is_none()) else { return };
    attempts.clear_note();
    attempts.cues.write_batch(retry.play(mv, &jobs).map(Cue::Travel));
}

/// Once the piece has landed. A move that will not do is taken back.
fn judge(
    mut retry: ResMut<Retry>,
    at_rest: Res<AtRest>,
    mut sounds: MessageWriter<PlaySound>,
    mut wake: ResMut<Wake>,
) {
    if retry.job.is_none() {
        return;
    }
    wake.keep();
    if !at_rest.0 || retry.is_changed() {
        return;
    }
    let Some(answer) = finished(&mut retry.bypass_change_detection().job) else { return };
    let tried = retry.tried_move();
    let loss = answer.and_then(|appraisals| appraisals.last().map(|appraisal| appraisal.loss));
    retry.state = match loss {
        Some(..SMALLEST_MISTAKE) => State::Solved { is_best: tried == Some(retry.mistake().advice.good) },
        Some(loss) => State::Missed(loss as f32 / 100.0),
        None => State::Unanswered,
    };
    if matches!(retry.state, State::Solved { .. }) {
        sounds.write(Effect::Win.into());
    } else {
        retry.tried = None;
    }
}

fn keep(
    (retry, review): (Res<Retry>, Res<Review>),
    mut unfinished: ResMut<Unfinished<RetryBookmark>>,
    storage: Res<Storage>,
) {
    if retry.is_changed() {
        unfinished.mark(bookmark::key(&review), retry.bookmark(&review), true, &storage);
    }
}

fn show(
    mut commands: Commands,
    retry: Res<Retry>,
    shown: Option<Res<BoardModel>>,
    mut said: Local<Option<Phrase>>,
    mut announcements: MessageWriter<Announcement>,
) {
    if shown.is_none() || retry.is_changed() {
        commands.insert_resource(retry.model());
        if said.replace(retry.words()) != Some(retry.words()) || shown.is_none() {
            announcements.write(Announcement(retry.words()));
        }
    }
}
