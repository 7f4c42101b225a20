//! Takes a pupil through one lesson.

use bevy::prelude::*;
use halma_art::Effect;
use halma_match::{Command, Event, Match};
use halma_rules::{Move, Player, Seat};
use halma_text::{Phrase, say};

use super::{
    course::{LESSONS, Lesson},
    progress::Change,
};
use crate::{
    board::{self, AtRest, BoardModel, Cue, Route},
    game::{
        StartLesson,
        presentation::{self, Attempts},
        words,
    },
    services::{
        audio::PlaySound,
        frames::Step,
        speech::{Announcement, Note},
    },
    ui::{Navigate, Screen},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<LessonCommand>();
    app.add_systems(OnEnter(Screen::Lesson), introduce).add_systems(OnExit(Screen::Lesson), board::clear);
    let in_lesson = ((teach, celebrate).chain().in_set(Step::Act), show.in_set(Step::React))
        .distributive_run_if(in_state(Screen::Lesson));
    app.add_systems(Update, (start.in_set(Step::Apply), in_lesson));
}

#[derive(Message, Clone, Copy, PartialEq)]
pub(super) enum LessonCommand {
    /// Makes the lesson's next move.
    ShowMe,
    ReadBoard,
}

#[derive(Resource)]
pub(crate) struct OpenLesson {
    pub(super) index: usize,
    pub(crate) game: Match,
    task: usize,
    missed: bool,
    last_move: Option<(Seat, Route)>,
    celebrated: bool,
}

impl OpenLesson {
    pub(super) fn lesson(&self) -> &'static Lesson {
        &LESSONS[self.index]
    }

    pub(super) fn is_done(&self) -> bool {
        self.task >= self.lesson().tasks.len()
    }

    pub(super) fn words(&self) -> Phrase {
        match self.lesson().tasks.get(self.task) {
            Some(task) if self.missed => {
                say!(two_sentences, first = say!(not_that_one), second = task.say.clone())
            }
            Some(task) => task.say.clone(),
            None => self.lesson().moral.clone(),
        }
    }

    fn answers(&self) -> Vec<Move> {
        self.lesson().tasks.get(self.task).map(|task| task.answers(self.game.position())).unwrap_or_default()
    }

    /// Gives the seat and its route, if the move was played. Once the lesson is done, any legal move is.
    fn attempt(&mut self, mv: Move) -> Option<(Seat, Route)> {
        self.missed = !self.is_done() && !self.answers().contains(&mv);
        if self.missed {
            return None;
        }
        self.task += usize::from(!self.is_done());
        let Event::Moved { seat, route } =
            self.game.apply(self.game.to_move()?, Command::Move(mv)).ok()?.swap_remove(0)
        else {
            return None;
        };
        Some(self.last_move.insert((seat, route)).clone())
    }
}

fn start(
    mut commands: Commands,
    mut starts: MessageReader<StartLesson>,
    mut navigate: MessageWriter<Navigate>,
) {
    let wanted = starts.read().last();
    let Some(index) = wanted.and_then(|start| LESSONS.iter().position(|lesson| lesson.id == start.0)) else {
        return;
    };
    let game = Match::start(LESSONS[index].start(), vec![Player::Human], 0);
    commands.insert_resource(OpenLesson {
        index,
        game,
        task: 0,
        missed: false,
        last_move: None,
        celebrated: false,
    });
    navigate.write(Navigate::To(Screen::Lesson));
}

fn introduce(open: Res<OpenLesson>, mut note: ResMut<Note>, mut announcements: MessageWriter<Announcement>) {
    note.0 = None;
    let first = say!(sentence, words = open.lesson().title.clone());
    announcements.write(Announcement(say!(two_sentences, first, second = open.words())));
}

fn teach(
    mut attempts: Attempts,
    mut commands: MessageReader<LessonCommand>,
    mut open: ResMut<OpenLesson>,
    mut progress: MessageWriter<Change>,
    mut announcements: MessageWriter<Announcement>,
) {
    let commands = Vec::from_iter(commands.read().copied());
    if commands.contains(&LessonCommand::ReadBoard) {
        announcements.write(Announcement(words::whole_board(&open.game, open.game.position())));
    }
    let shown = commands.contains(&LessonCommand::ShowMe).then(|| open.answers().first().copied()).flatten();
    let Some(mv) = attempts.tried_move(&open.game).or(shown) else { return };
    let was_done = open.is_done();
    attempts.clear_note();
    match open.attempt(mv) {
        Some((seat, route)) => {
            announcements.write(Announcement(words::moved(&open.game, seat, &route)));
            attempts.cues.write(Cue::Travel(route));
        }
        None => _ = attempts.cues.write_batch([Cue::PutDown, Cue::Shake(mv.from)]),
    }
    if !was_done {
        announcements.write(Announcement(open.words()));
        progress.write_batch(open.is_done().then(|| Change::LessonDone(open.lesson().id.clone())));
    }
}

fn celebrate(
    mut open: ResMut<OpenLesson>,
    at_rest: Res<AtRest>,
    mut cues: MessageWriter<Cue>,
    mut sounds: MessageWriter<PlaySound>,
) {
    if at_rest.0 && !open.is_changed() && open.game.outcome().is_some() && !open.celebrated {
        open.celebrated = true;
        cues.write(Cue::Celebrate(Seat::A));
        sounds.write(Effect::Win.into());
    }
}

fn show(mut commands: Commands, open: Res<OpenLesson>, shown: Option<Res<BoardModel>>) {
    if shown.is_some() && !open.is_changed() {
        return;
    }
    let (mut model, answers) = (presentation::playable(&open.game), open.answers());
    model.trails.extend(open.last_move.clone());
    model.suggestion = answers.first().filter(|_| open.missed).and_then(|&mv| open.game.position().route(mv));
    if let Some(mover) = &mut model.mover {
        mover.to_try = answers.into_iter().filter(|mv| mover.forbidden.contains(mv)).collect();
    }
    commands.insert_resource(model);
}
