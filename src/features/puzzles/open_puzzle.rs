//! The puzzle on the board: moves, taking them back, hints, and what each adds to the player's effort.

use bevy::prelude::*;
use halma_match::Match;
use halma_puzzles::{Puzzle, Verdict, course};
use halma_text::{Phrase, say};

use super::{
    bookmark::PuzzleBookmark,
    calendar::Calendar,
    id::PuzzleId,
    progress::{AddEffort, Effort},
    puzzle_game::PuzzleGame,
};
use crate::{
    board::{BoardModel, Cue},
    game::{
        exercise::{Exercise, ExerciseCommand},
        words,
    },
    platform,
    services::{
        frames::Step,
        jobs::{Job, Jobs, finished},
        speech::{Announcement, Note},
    },
    ui::{Dialog, Screen},
};

pub(super) fn plugin(app: &mut App) {
    for screen in [Screen::Puzzle, Screen::Puzzles] {
        app.add_systems(OnEnter(screen), |mut note: ResMut<Note>| note.0 = None);
    }
    let make = make_daily.after(Step::Navigate).before(Step::React).run_if(in_state(Screen::Puzzle));
    app.add_systems(Update, make);
}

/// The puzzle that the player has chosen.
#[derive(Resource)]
pub(crate) struct OpenPuzzle {
    pub(super) id: PuzzleId,
    /// The bookmark as it stood when the puzzle was opened.
    begun: PuzzleBookmark,
    /// Whether a move has been made since the player last turned back.
    is_trying: bool,
    /// The making of a daily puzzle, which takes a moment. Until it is done, `solving` is `None`.
    job: Option<Job<Option<Puzzle>>>,
    pub(super) solving: Option<PuzzleGame>,
}

impl Exercise for OpenPuzzle {
    type Bookmark = PuzzleBookmark;
    const SCREEN: Screen = Screen::Puzzle;
    const MENU: Dialog = Dialog("puzzle menu");

    fn open(key: &str, bookmark: Option<&PuzzleBookmark>, world: &World) -> Option<Self> {
        let (id, mut begun) = (PuzzleId::from_key(key)?, bookmark.cloned().unwrap_or_default());
        begun.opened_on_its_day |= id == PuzzleId::Daily(world.resource::<Calendar>().today);
        let solving = match id {
            PuzzleId::Course(index) => Some(PuzzleGame::at(course()[index].puzzle().clone(), &begun)),
            PuzzleId::Daily(_) => None,
        };
        Some(Self { id, is_trying: begun.is_trying, begun, job: None, solving })
    }

    fn bookmark(&self) -> (String, PuzzleBookmark, bool) {
        let bookmark =
            self.solving.as_ref().map_or(self.begun.clone(), |PuzzleGame { game, hints, .. }| {
                let moves = game.moves().into_iter().map(|mv| game.now.board().ends(mv)).collect();
                PuzzleBookmark { moves, hints: *hints, is_trying: self.is_trying, ..self.begun }
            });
        let is_under_way = !self.is_won() && bookmark != default();
        (self.id.to_string(), bookmark, is_under_way)
    }

    fn game(&self) -> Option<&Match> {
        self.solving.as_ref().map(|solving| &solving.game.now)
    }

    fn model(&self) -> Option<BoardModel> {
        self.solving.as_ref().map(PuzzleGame::model)
    }

    fn introduction(&self) -> Option<Phrase> {
        self.solving.as_ref().map(PuzzleGame::words)
    }

    fn obey(&mut self, command: ExerciseCommand, commands: &mut Commands) {
        let Some(solving) = &mut self.solving else { return };
        let (made, before, variant) = (solving.moves_made(), solving.verdict(), solving.game.now.variant());
        commands.insert_resource(Note(None));
        match command {
            ExerciseCommand::Undo => solving.go_back(made.saturating_sub(1)),
            ExerciseCommand::Restart => solving.go_back(0),
            ExerciseCommand::Hint if before != Verdict::Solved => {
                solving.take_hint();
                commands.write_message(Cue::PutDown);
                if let Some(mv) = solving.hinted() {
                    commands.write_message(Announcement(match solving.hints {
                        1 => words::hinted_piece(variant, mv.from),
                        _ => say!(hint_is, route = words::ends(variant, mv)),
                    }));
                }
            }
            ExerciseCommand::Move(mv) if before == Verdict::Open && solving.game.play(mv).is_some() => {
                (solving.hints, self.is_trying) = (0, true);
                solving.game.show_last_move(commands);
                if solving.verdict() != Verdict::Open {
                    commands.write_message(Announcement(solving.words()));
                }
            }
            ExerciseCommand::Hint | ExerciseCommand::Move(_) => return,
        }
        // A try ends when it runs out of moves, or when the player first turns back.
        let has_turned_back = solving.moves_made() < made && std::mem::take(&mut self.is_trying);
        let has_missed = before == Verdict::Open && (has_turned_back || solving.verdict() == Verdict::Missed);
        let effort = Effort {
            misses: has_missed.into(),
            hinted: command == ExerciseCommand::Hint,
            solved: self.is_won(),
            on_the_day: self.is_won() && self.begun.opened_on_its_day,
        };
        if effort != default() {
            commands.write_message(AddEffort(self.id, effort));
        }
    }

    fn is_won(&self) -> bool {
        self.solving.as_ref().is_some_and(|solving| solving.verdict() == Verdict::Solved)
    }
}

fn make_daily(mut open: ResMut<OpenPuzzle>, jobs: Res<Jobs>) {
    let (PuzzleId::Daily(day), None) = (open.id, &open.solving) else { return };
    let job = &mut open.bypass_change_detection().job;
    job.get_or_insert_with(|| jobs.run(platform::daily_puzzle(day)));
    if let Some(Some(puzzle)) = finished(job) {
        open.solving = Some(PuzzleGame::at(puzzle, &open.begun));
    }
}
