//! The puzzle on the board: moves, taking them back, hints, and what each adds to the player's effort.

use bevy::prelude::*;
use chrono::NaiveDate;
use halma_match::Match;
use halma_puzzles::{MOST_STARS, Puzzle, Verdict, course};
use halma_text::{Phrase, say};

use super::{
    bookmark::PuzzleBookmark,
    calendar::Calendar,
    id::PuzzleId,
    progress::{AddEffort, Effort, PuzzleProgress},
    puzzle_game::PuzzleGame,
    stars,
};
use crate::{
    board::{BoardModel, Cue},
    game::exercise::{Exercise, ExerciseCommand, MOST_HINTS},
    platform,
    services::{
        frames::{Step, Wake},
        jobs::{Job, Jobs, finished},
        speech::{Announcement, Note},
    },
    ui::{Dialog, Screen},
};

pub(super) fn plugin(app: &mut App) {
    for screen in [Screen::Puzzle, Screen::Puzzles, Screen::Rush] {
        app.add_systems(OnEnter(screen), |mut note: ResMut<Note>| note.0 = None);
    }
    let search = (make_daily, find_hint).after(Step::Navigate).before(Step::React);
    app.add_systems(Update, (search, tell_streak.in_set(Step::Animate)).run_if(in_state(Screen::Puzzle)));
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

impl OpenPuzzle {
    /// Adds to the player's effort what has happened since `made` moves stood with the verdict `before`.
    fn count_effort(&mut self, made: usize, before: Verdict, commands: &mut Commands) {
        let Some(solving) = &self.solving else { return };
        // A try ends when it falls short, or when the player first turns back.
        let has_turned_back = solving.moves_made() < made && std::mem::take(&mut self.is_trying);
        let falls_short = !matches!(solving.verdict(), Verdict::Open | Verdict::PERFECT);
        let effort = Effort {
            misses: (before == Verdict::Open && (has_turned_back || falls_short)).into(),
            hinted: solving.hints > 0,
            solved: self.is_won(),
            on_the_day: self.is_won() && self.begun.opened_on_its_day,
            stars_lacking: if self.is_won() { MOST_STARS - self.stars() } else { 0 },
        };
        if effort != default() {
            commands.write_message(AddEffort(self.id, effort));
        }
    }

    /// The stars that the moves on the board have earned.
    pub(super) fn stars(&self) -> u8 {
        self.solving.as_ref().map_or(0, |solving| solving.verdict().stars())
    }

    /// The streak, if solving this puzzle has just added to it.
    pub(super) fn streak(&self, progress: &PuzzleProgress, today: NaiveDate) -> Option<Phrase> {
        let PuzzleId::Daily(day) = self.id else { return None };
        let days = progress.streak(today);
        let counts = self.is_won() && self.begun.opened_on_its_day && (today - day).num_days() <= 1;
        (counts && days > 0).then(|| say!(streak_is, days))
    }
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
        let (made, before) = (solving.moves_made(), solving.verdict());
        commands.insert_resource(Note(None));
        let words = match command {
            ExerciseCommand::Undo if made > 0 => {
                solving.go_back(made - 1);
                let left = solving.moves_left().map(|words| say!(sentence, words));
                Phrase::sentences([say!(move_taken_back)].into_iter().chain(left))
            }
            ExerciseCommand::Restart => {
                solving.go_back(0);
                Some(solving.words())
            }
            ExerciseCommand::Hint if before.stars() == 0 => {
                solving.hints = (solving.hints + 1).min(MOST_HINTS);
                commands.write_message(Cue::PutDown);
                solving.hint_in_words()
            }
            ExerciseCommand::Move(mv) if before == Verdict::Open && solving.play(mv) => {
                self.is_trying = true;
                solving.game.show_last_move(commands);
                let (verdict, has_spent_par) = (solving.verdict(), made + 1 == solving.puzzle.par());
                let news = (verdict != Verdict::Open || has_spent_par).then(|| solving.words());
                let earned = stars::in_words(verdict.stars()).map(|words| say!(sentence, words));
                Phrase::sentences(earned.into_iter().chain(news))
            }
            _ => return,
        };
        words.into_iter().for_each(|words| _ = commands.write_message(Announcement(words)));
        self.count_effort(made, before, commands);
    }

    fn is_won(&self) -> bool {
        self.stars() > 0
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

fn find_hint(mut commands: Commands, mut open: ResMut<OpenPuzzle>, jobs: Res<Jobs>, mut wake: ResMut<Wake>) {
    let solving = open.bypass_change_detection().solving.as_mut();
    let Some(solving) = solving.filter(|solving| solving.awaits_hint()) else { return };
    wake.wait();
    let search = || jobs.run(platform::puzzle_hint(solving.puzzle.clone(), solving.game.moves()));
    solving.search.get_or_insert_with(search);
    let Some(answer) = finished(&mut solving.search) else { return };
    let (made, before) = (solving.moves_made(), solving.verdict());
    match answer {
        Some(hint) => solving.follow(hint),
        None => solving.forget_hints(),
    }
    if solving.moves_made() < made {
        commands.insert_resource(Note(Some(say!(puzzle_hint_went_back))));
    }
    solving.hint_in_words().into_iter().for_each(|words| _ = commands.write_message(Announcement(words)));
    open.count_effort(made, before, &mut commands);
}

fn tell_streak(
    mut efforts: MessageReader<AddEffort>,
    (open, progress, calendar): (Res<OpenPuzzle>, Res<PuzzleProgress>, Res<Calendar>),
    mut announcements: MessageWriter<Announcement>,
) {
    if efforts.read().count() > 0 {
        announcements.write_batch(open.streak(&progress, calendar.today).map(Announcement));
    }
}
