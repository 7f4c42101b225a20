//! *Retry your mistakes*: those of a review, or one that has come back as a puzzle, are set again.

use bevy::prelude::*;
use halma_engine::Appraisal;
use halma_match::Match;
use halma_rules::{Move, Seat};
use halma_text::{Phrase, say};

use super::{
    analysis::Mistake,
    bookmark::{RetryBookmark, StoredMistake},
    comment::what_was_lost,
    retry_origin::Origin,
};
use crate::{
    board::{Annotations, BoardModel, Route},
    game::{
        StartReview,
        exercise::{Exercise, ExerciseCommand, ExerciseGame, MOST_HINTS},
        words,
    },
    services::{frames::Step, jobs::Job, speech::Announcement, storage::Storage, unfinished::Unfinished},
    ui::{Dialog, Navigate, Screen},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<RetryCommand>().add_systems(Update, obey.in_set(Step::Apply));
}

/// Moves between the mistakes of one game.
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

/// One seat's mistakes in a game, of which one is set on the board.
#[derive(Resource)]
pub(crate) struct Retry {
    pub(super) origin: Origin,
    pub(super) mistakes: Vec<Mistake>,
    pub(super) index: usize,
    pub(super) state: RetryState,
    pub(super) hints: u8,
    /// The game up to the mistake, and the move that is being tried in its place.
    pub(super) game: ExerciseGame,
    pub(super) job: Option<Job<Option<Vec<Appraisal>>>>,
}

impl Retry {
    fn new(origin: Origin, mistakes: Vec<Mistake>, index: usize) -> Option<Self> {
        let game = ExerciseGame::new(origin.game_after(mistakes.get(index)?.turns));
        Some(Self { origin, mistakes, index, state: RetryState::Unanswered, hints: 0, game, job: None })
    }

    /// Goes on from a bookmark. A move that was on the board is judged again.
    fn at(origin: &Origin, bookmark: &RetryBookmark) -> Option<Self> {
        let mistakes =
            bookmark.mistakes.iter().map(|mistake| mistake.in_game(origin.game.game(), origin.seat));
        let mut retry = Self::new(origin.clone(), mistakes.collect::<Option<_>>()?, bookmark.index)?;
        retry.hints = bookmark.hints.min(MOST_HINTS);
        let tried = bookmark.tried.as_ref().and_then(|text| origin.game.board().parse_ends(text));
        tried.and_then(|mv| retry.play(mv));
        Some(retry)
    }

    pub(super) fn tried_move(&self) -> Option<Move> {
        self.game.moves().pop()
    }

    pub(super) fn mistake(&self) -> &Mistake {
        &self.mistakes[self.index]
    }

    pub(super) fn seat(&self) -> Seat {
        self.game.start.position().turn()
    }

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

    /// The task, or how the last try went.
    pub(super) fn words(&self) -> Phrase {
        let (advice, start) = (&self.mistake().advice, &self.game.start);
        let (better, why) = (words::ends(start.variant(), advice.good), advice.why(start));
        let (first, second) = match self.state {
            RetryState::Judging => (say!(analysing), None),
            RetryState::Solved { is_best: true } => (say!(retry_best), why),
            RetryState::Solved { is_best: false } => (say!(retry_as_good, better), None),
            _ if self.hints > 1 => (say!(review_better, better), why),
            RetryState::Missed(loss) => (say!(retry_missed, loss), None),
            RetryState::Unanswered => {
                (what_was_lost(&self.origin.game, self.mistake()), Some(say!(retry_task)))
            }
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
        let origin = Origin::named(key, world)?;
        let afresh = || Self::new(origin.clone(), origin.mistakes(world)?, 0);
        bookmark.and_then(|bookmark| Self::at(&origin, bookmark)).or_else(afresh)
    }

    fn bookmark(&self) -> (String, RetryBookmark, bool) {
        let board = self.game.now.board();
        let bookmark = RetryBookmark {
            mistakes: self.mistakes.iter().map(|mistake| StoredMistake::of(board, mistake)).collect(),
            index: self.index,
            hints: self.hints,
            tried: self.tried_move().map(|mv| board.ends(mv)),
        };
        // A kept mistake starts afresh each time that it comes back.
        (self.origin.key.clone(), bookmark, !self.origin.is_kept)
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
            RetryState::Solved { is_best: true } => model.annotations = advice.annotations(position),
            RetryState::Solved { is_best: false } => model.suggestion = position.route(advice.good),
            _ if self.hints > 1 => advice.draw_on(&mut model, position),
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
    retry: Option<Res<Retry>>,
    (mut unfinished, storage): (ResMut<Unfinished<RetryBookmark>>, Res<Storage>),
) {
    if reviews.read().count() > 0 {
        commands.remove_resource::<Retry>();
    }
    match (orders.read().last(), retry) {
        (Some(&RetryCommand::Go(index)), Some(retry)) => {
            let Some(next) = Retry::new(retry.origin.clone(), retry.mistakes.clone(), index) else { return };
            commands.write_message(Navigate::To(Screen::Retry)).insert_resource(next);
        }
        (Some(RetryCommand::Finish), Some(retry)) => {
            unfinished.forget(retry.origin.key.clone(), &storage);
            commands.write_message(Navigate::Back);
        }
        _ => {}
    }
}
