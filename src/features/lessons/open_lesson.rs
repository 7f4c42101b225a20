//! The lesson on the board: which task the player has come to, and which moves answer it.

use bevy::prelude::*;
use halma_match::Match;
use halma_rules::Move;
use halma_text::{Phrase, say};

use super::{
    bookmark::LessonBookmark,
    course::{LESSONS, Lesson, Task},
    progress::ProgressChange,
};
use crate::{
    board::{BoardModel, Cue},
    game::exercise::{Exercise, ExerciseCommand, ExerciseGame},
    services::speech::{Announcement, Note},
    ui::{Dialog, Screen},
};

/// The lesson that the player is taking.
#[derive(Resource)]
pub(crate) struct OpenLesson {
    /// The lesson's place in [`LESSONS`].
    pub(super) index: usize,
    game: ExerciseGame,
    /// The moves that were played, and those that a task only asked the player to try. Each task takes one.
    moves: Vec<Move>,
    /// Whether the last move that was tried did not answer the task.
    missed: bool,
}

impl OpenLesson {
    pub(super) fn lesson(&self) -> &'static Lesson {
        &LESSONS[self.index]
    }

    fn task(&self) -> Option<&'static Task> {
        self.lesson().tasks.get(self.moves.len())
    }

    pub(super) fn is_done(&self) -> bool {
        self.task().is_none()
    }

    /// What to do next, or the lesson's moral once it is done.
    pub(super) fn words(&self) -> Phrase {
        match self.task() {
            Some(task) if self.missed => {
                say!(two_sentences, first = say!(not_that_one), second = task.say.clone())
            }
            Some(task) => task.say.clone(),
            None => self.lesson().moral.clone(),
        }
    }

    fn answers(&self) -> Vec<Move> {
        self.task().map(|task| task.answers(self.game.now.position())).unwrap_or_default()
    }

    /// Tells whether the move was played. Once the lesson is done, any legal move is.
    fn attempt(&mut self, mv: Move) -> bool {
        self.missed = !self.is_done() && !self.answers().contains(&mv);
        if self.missed {
            return false;
        }
        self.moves.push(mv);
        self.game.play(mv).is_some()
    }
}

impl Exercise for OpenLesson {
    type Bookmark = LessonBookmark;
    const SCREEN: Screen = Screen::Lesson;
    const MENU: Dialog = Dialog("lesson menu");
    const JUDGES_REFUSED_MOVES: bool = true;

    fn open(id: &str, bookmark: Option<&LessonBookmark>, _: &World) -> Option<Self> {
        let index = LESSONS.iter().position(|lesson| lesson.id == id)?;
        let game = ExerciseGame::from_position(LESSONS[index].start());
        let board = game.now.board();
        let mut open = Self { index, game, moves: Vec::new(), missed: false };
        let moves = bookmark.iter().flat_map(|bookmark| &bookmark.moves);
        moves.map_while(|text| board.parse_ends(text)).for_each(|mv| _ = open.attempt(mv));
        Some(Self { missed: false, ..open })
    }

    fn bookmark(&self) -> (String, LessonBookmark, bool) {
        let moves = self.moves.iter().map(|&mv| self.game.now.board().ends(mv)).collect();
        (self.lesson().id.clone(), LessonBookmark { moves }, !self.moves.is_empty() && !self.is_done())
    }

    fn game(&self) -> Option<&Match> {
        Some(&self.game.now)
    }

    fn model(&self) -> Option<BoardModel> {
        let (mut model, answers) = (self.game.model(true), self.answers());
        let position = self.game.now.position();
        model.suggestion = answers.first().filter(|_| self.missed).and_then(|&mv| position.route(mv));
        if let Some(mover) = &mut model.mover {
            mover.to_try = answers.into_iter().filter(|mv| mover.forbidden.contains(mv)).collect();
        }
        Some(model)
    }

    fn introduction(&self) -> Option<Phrase> {
        Phrase::sentences([say!(sentence, words = self.lesson().title.clone()), self.words()])
    }

    /// A hint makes the lesson's next move.
    fn obey(&mut self, command: ExerciseCommand, commands: &mut Commands) {
        let mv = match (command, self.answers().first()) {
            (ExerciseCommand::Move(mv), _) | (ExerciseCommand::Hint, Some(&mv)) => mv,
            _ => return,
        };
        let was_done = self.is_done();
        commands.insert_resource(Note(None));
        if self.attempt(mv) {
            self.game.show_last_move(commands);
        } else {
            commands.write_message(Cue::PutDown).write_message(Cue::Shake(mv.from));
        }
        if !was_done {
            commands.write_message(Announcement(self.words()));
            if self.is_done() {
                commands.write_message(ProgressChange::LessonDone(self.lesson().id.clone()));
            }
        }
    }

    fn is_won(&self) -> bool {
        self.game.now.outcome().is_some()
    }
}
