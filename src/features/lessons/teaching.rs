//! Takes a pupil through one lesson.

use bevy::prelude::*;
use halma_art::Effect;
use halma_match::{Command, Event, Match};
use halma_rules::{Move, Player, Seat};
use halma_text::{Phrase, say};

use super::{
    bookmark::LessonBookmark,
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
        storage::Storage,
        unfinished::{self, Unfinished},
    },
    ui::{Navigate, Screen},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<LessonCommand>().add_plugins(unfinished::plugin::<LessonBookmark>);
    if let Some((id, bookmark)) = app.world().resource::<Unfinished<LessonBookmark>>().open()
        && let Some(open) = OpenLesson::new(id, Some(bookmark))
    {
        app.insert_resource(open);
    }
    app.add_systems(OnEnter(Screen::Lesson), introduce).add_systems(OnExit(Screen::Lesson), board::clear);
    let in_lesson = ((teach, celebrate).chain().in_set(Step::Act), (keep, show).in_set(Step::React))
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
    /// Those that were played, and those that a task only asked the pupil to try.
    moves: Vec<Move>,
    task: usize,
    missed: bool,
    last_move: Option<(Seat, Route)>,
    celebrated: bool,
}

impl OpenLesson {
    fn new(id: &str, bookmark: Option<&LessonBookmark>) -> Option<Self> {
        let index = LESSONS.iter().position(|lesson| lesson.id == id)?;
        let game = Match::start(LESSONS[index].start(), vec![Player::Person], 0);
        let board = game.board();
        let mut open = Self {
            index,
            game,
            moves: Vec::new(),
            task: 0,
            missed: false,
            last_move: None,
            celebrated: false,
        };
        let moves = bookmark.iter().flat_map(|bookmark| &bookmark.moves);
        moves.map_while(|text| board.parse_ends(text)).for_each(|mv| _ = open.attempt(mv));
        Some(Self { missed: false, celebrated: open.game.outcome().is_some(), ..open })
    }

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
        self.moves.push(mv);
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
    unfinished: Res<Unfinished<LessonBookmark>>,
    mut navigate: MessageWriter<Navigate>,
) {
    let Some(&StartLesson(id)) = starts.read().last() else { return };
    let Some(open) = OpenLesson::new(id, unfinished.get(id)) else { return };
    commands.insert_resource(open);
    navigate.write(Navigate::To(Screen::Lesson));
}

fn keep(open: Res<OpenLesson>, mut unfinished: ResMut<Unfinished<LessonBookmark>>, storage: Res<Storage>) {
    if open.is_changed() {
        let moves = open.moves.iter().map(|&mv| open.game.board().ends(mv)).collect();
        let is_under_way = !open.moves.is_empty() && !open.is_done();
        unfinished.mark(open.lesson().id.clone(), LessonBookmark { moves }, is_under_way, &storage);
    }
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
