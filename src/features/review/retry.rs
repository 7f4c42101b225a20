//! *Retry your mistakes*: each is set again, and any move that the engine would not blame solves it.

use bevy::prelude::*;
use halma_art::Effect;
use halma_engine::{Appraisal, SMALLEST_MISTAKE};
use halma_match::Match;
use halma_rules::{Move, Player, Seat};
use halma_text::{Phrase, say};

use super::{
    analysis::{Analysis, Mistake},
    bookmark::{self, RetryBookmark, StoredMistake},
    comment::what_was_lost,
    stepping::Review,
};
use crate::{
    board::{Annotations, AtRest, BoardModel, Route},
    game::{
        StartReview,
        exercise::{Exercise, ExerciseCommand, ExerciseGame, MOST_HINTS},
        words,
    },
    platform,
    services::{
        audio::PlaySound,
        frames::{Step, Wake},
        jobs::{Job, Jobs, finished},
        speech::Announcement,
        storage::Storage,
        unfinished::Unfinished,
    },
    ui::{Dialog, Navigate, Screen},
};

pub(super) fn plugin(app: &mut App) {
    let obey = obey.in_set(Step::Apply).run_if(resource_exists::<Review>);
    let judge = judge.in_set(Step::Decide).run_if(in_state(Screen::Retry));
    app.add_message::<RetryCommand>().add_systems(Update, (obey, judge));
}

/// Moves between the mistakes of the game under review.
#[derive(Message, Clone, Copy)]
pub(super) enum RetryCommand {
    /// Sets the mistake with this index.
    Go(usize),
    Finish,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum RetryState {
    Unanswered,
    Judging,
    /// The last try lost this many moves.
    Missed(f32),
    Solved {
        is_best: bool,
    },
}

/// One seat's mistakes in the game under review, of which one is set on the board.
#[derive(Resource)]
pub(crate) struct Retry {
    /// The key of its bookmark.
    key: String,
    pub(super) mistakes: Vec<Mistake>,
    pub(super) index: usize,
    pub(super) state: RetryState,
    pub(super) hints: u8,
    /// What was played in the game, and what that lost.
    what_was_lost: Phrase,
    /// The game up to the mistake, and the move that is being tried in its place.
    game: ExerciseGame,
    job: Option<Job<Option<Vec<Appraisal>>>>,
}

impl Retry {
    fn new(review: &Review, mistakes: Vec<Mistake>, index: usize) -> Option<Self> {
        let mistake = mistakes.get(index)?;
        let mut record = review.leading_to(mistake.turns..mistake.turns);
        record.players[review.reviewed_seat.index()] = Player::Person;
        let game = ExerciseGame::new(Match::restore(record, [], None));
        let (key, what_was_lost, state) =
            (bookmark::key(review), what_was_lost(review, mistake), RetryState::Unanswered);
        Some(Self { key, mistakes, index, state, hints: 0, what_was_lost, game, job: None })
    }

    /// Goes on from a bookmark. A move that was on the board is judged again.
    fn at(review: &Review, bookmark: &RetryBookmark) -> Option<Self> {
        let mistakes =
            bookmark.mistakes.iter().map(|mistake| mistake.in_game(review)).collect::<Option<_>>()?;
        let mut retry =
            Self { hints: bookmark.hints.min(MOST_HINTS), ..Self::new(review, mistakes, bookmark.index)? };
        let tried = bookmark.tried.as_ref().and_then(|text| review.whole.board().parse_ends(text));
        tried.and_then(|mv| retry.play(mv));
        Some(retry)
    }

    fn tried_move(&self) -> Option<Move> {
        self.game.moves().pop()
    }

    pub(super) fn mistake(&self) -> &Mistake {
        &self.mistakes[self.index]
    }

    pub(super) fn seat(&self) -> Seat {
        self.game.start.position().turn()
    }

    /// The task, or how the last try went.
    /// What the panel says, which speaks of the marks on the board where a screen reader names cells.
    pub(super) fn shown_words(&self) -> Phrase {
        let idea = self.mistake().advice.idea(&self.game.start).words;
        match self.state {
            RetryState::Solved { is_best: true } => say!(retry_best),
            RetryState::Solved { is_best: false } => say!(retry_will_do),
            RetryState::Unanswered | RetryState::Missed(_) if self.hints > 1 => idea,
            RetryState::Unanswered => say!(retry_grey, loss = self.mistake().loss),
            RetryState::Judging | RetryState::Missed(_) => self.words(),
        }
    }

    fn words(&self) -> Phrase {
        let (advice, start) = (&self.mistake().advice, &self.game.start);
        let (better, why) = (words::ends(start.variant(), advice.good), advice.why(start));
        let (first, second) = match self.state {
            RetryState::Judging => (say!(analysing), None),
            RetryState::Solved { is_best: true } => (say!(retry_best), why),
            RetryState::Solved { is_best: false } => (say!(retry_as_good, better), None),
            _ if self.hints > 1 => (say!(review_better, better), why),
            RetryState::Missed(loss) => (say!(retry_missed, loss), None),
            RetryState::Unanswered => (self.what_was_lost.clone(), Some(say!(retry_task))),
        };
        second.map_or(first.clone(), |second| say!(two_sentences, first, second))
    }

    fn play(&mut self, mv: Move) -> Option<Route> {
        self.game.play(mv).inspect(|_| self.state = RetryState::Judging)
    }
}

impl Exercise for Retry {
    type Bookmark = RetryBookmark;
    const SCREEN: Screen = Screen::Retry;
    const MENU: Dialog = Dialog("retry menu");

    fn open(key: &str, bookmark: Option<&RetryBookmark>, world: &World) -> Option<Self> {
        let review = world.get_resource::<Review>().filter(|review| bookmark::key(review) == key)?;
        let afresh = || Self::new(review, world.resource::<Analysis>().findings(review).mistakes.clone(), 0);
        bookmark.and_then(|bookmark| Self::at(review, bookmark)).or_else(afresh)
    }

    fn bookmark(&self) -> (String, RetryBookmark, bool) {
        let board = self.game.now.board();
        let bookmark = RetryBookmark {
            mistakes: self.mistakes.iter().map(|mistake| StoredMistake::of(board, mistake)).collect(),
            index: self.index,
            hints: self.hints,
            tried: self.tried_move().map(|mv| board.ends(mv)),
        };
        (self.key.clone(), bookmark, true)
    }

    fn game(&self) -> Option<&Match> {
        Some(&self.game.now)
    }

    fn model(&self) -> Option<BoardModel> {
        let (advice, start) = (&self.mistake().advice, &self.game.start);
        let (mut model, position) = (self.game.model(self.tried_move().is_none()), start.position());
        model.target = Some(self.seat());
        match self.state {
            RetryState::Judging => {}
            RetryState::Solved { is_best: true } => model.annotations = advice.annotations(start, position),
            RetryState::Solved { is_best: false } => model.suggestion = position.route(advice.good),
            _ if self.hints > 1 => advice.draw_on(&mut model, start, position),
            RetryState::Unanswered | RetryState::Missed(_) => {
                model.annotations = Annotations {
                    played: advice.played.and_then(|mv| position.route(mv)),
                    ringed: (self.hints == 1).then_some(advice.good.from),
                    ..default()
                }
            }
        }
        Some(model)
    }

    fn introduction(&self) -> Option<Phrase> {
        Some(self.words())
    }

    fn obey(&mut self, command: ExerciseCommand, commands: &mut Commands) {
        let said = self.words();
        match command {
            ExerciseCommand::Move(mv) if self.tried_move().is_none() && self.play(mv).is_some() => {
                self.game.show_last_move(commands)
            }
            ExerciseCommand::Hint => {
                self.hints = (self.hints + 1).min(MOST_HINTS);
                if self.hints == 1 {
                    let piece = words::hinted_piece(self.game.now.variant(), self.mistake().advice.good.from);
                    commands.write_message(Announcement(piece));
                }
            }
            _ => {}
        }
        if self.words() != said {
            commands.write_message(Announcement(self.words()));
        }
    }
}

fn obey(
    mut commands: Commands,
    (mut orders, mut reviews): (MessageReader<RetryCommand>, MessageReader<StartReview>),
    (review, retry): (Res<Review>, Option<Res<Retry>>),
    (mut unfinished, storage): (ResMut<Unfinished<RetryBookmark>>, Res<Storage>),
) {
    if reviews.read().count() > 0 {
        commands.remove_resource::<Retry>();
    }
    match (orders.read().last(), retry) {
        (Some(&RetryCommand::Go(index)), Some(retry)) => {
            let Some(next) = Retry::new(&review, retry.mistakes.clone(), index) else { return };
            commands.write_message(Navigate::To(Screen::Retry)).insert_resource(next);
        }
        (Some(RetryCommand::Finish), _) => {
            unfinished.forget(bookmark::key(&review), &storage);
            commands.write_message(Navigate::Back);
        }
        _ => {}
    }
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
    let is_best = retry.tried_move() == Some(retry.mistake().advice.good);
    retry.state = match answer.and_then(|appraisals| appraisals.last().map(|appraisal| appraisal.loss)) {
        Some(..SMALLEST_MISTAKE) => RetryState::Solved { is_best },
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
