//! A run: its puzzles one after another, the judging of each move, and the score.

use bevy::prelude::*;
use halma_art::Effect;
use halma_match::Match;
use halma_puzzles::{Puzzle, Verdict, keeps_par};
use halma_rules::{Move, Seat};
use halma_text::{Phrase, names, say};

use super::{
    best::{BestRush, Scored},
    bookmark::{RUN, RushBookmark},
};
use crate::{
    board::{AtRest, BoardModel},
    features::puzzles::puzzle_game::solo_model,
    game::{
        exercise::{Exercise, ExerciseCommand, ExerciseGame, StartExercise},
        fresh_seed, words,
    },
    platform,
    services::{
        audio::PlaySound,
        frames::Step,
        jobs::{Job, Jobs, finished},
        speech::Announcement,
        vibration::Vibrate,
    },
    ui::{Dialog, Screen},
};

pub(super) const SECONDS: u32 = 180;
/// The seconds that a wrong move costs.
pub(super) const PENALTY: u32 = 10;

pub(super) fn plugin(app: &mut App) {
    // Before a frame's move is made, so that the pieces are not taken to be at rest after it.
    let systems = (make_puzzles, move_on).in_set(Step::Input);
    app.add_systems(Update, systems.distributive_run_if(in_state(Screen::Rush)));
}

/// The message that starts a new run.
pub(super) fn starter() -> StartExercise {
    StartExercise(Screen::Rush, String::new())
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Phase {
    /// The clock waits for the first move.
    Ready,
    Running,
    /// The clock stands still, and the puzzle is out of sight.
    Paused,
    Over,
}

/// The run that is open.
#[derive(Resource)]
pub(crate) struct Rush {
    pub(super) state: RushBookmark,
    pub(super) phase: Phase,
    /// Whether the last answer was right, until the next move.
    pub(super) was_right: Option<bool>,
    /// The making of the puzzles. Until it is done, there are none.
    job: Option<Job<Option<Vec<Puzzle>>>>,
    puzzles: Vec<Puzzle>,
    /// The puzzle on the board, with its number. It stays once it is answered, until the piece has landed.
    shown: Option<(u32, ExerciseGame)>,
}

impl Rush {
    /// Sets out the puzzle that is due, and makes the moves in it that are noted and right.
    fn set_out(&mut self) {
        let Some(last) = self.puzzles.len().checked_sub(1) else { return };
        let number = last.min(self.state.answered as usize);
        let puzzle = &self.puzzles[number];
        let mut game = ExerciseGame::from_position(puzzle.position().clone());
        let noted = self.state.moves.iter().map_while(|text| puzzle.position().board().parse_ends(text));
        noted.take(puzzle.par() - 1).for_each(|mv| _ = game.play(mv));
        if !keeps_par(puzzle, &game.moves()) {
            game.go_back(0);
        }
        self.shown = Some((number as u32, game));
    }

    /// The puzzle on the board, and the moves made in it.
    pub(super) fn puzzle(&self) -> Option<(&Puzzle, Vec<Move>)> {
        self.shown.as_ref().map(|(number, game)| (&self.puzzles[*number as usize], game.moves()))
    }

    pub(super) fn task(&self) -> Option<Phrase> {
        let (puzzle, _) = self.puzzle()?;
        Some(say!(puzzle_home_task, game = names::game_key(puzzle.position().variant()), par = puzzle.par()))
    }

    fn is_answered(&self) -> bool {
        self.shown.as_ref().is_some_and(|(number, _)| *number < self.state.answered)
    }

    pub(super) fn is_in_play(&self) -> bool {
        matches!(self.phase, Phase::Ready | Phase::Running)
    }

    fn play(&mut self, mv: Move, commands: &mut Commands) {
        let Some((number, game)) = &mut self.shown else { return };
        if game.play(mv).is_none() {
            return;
        }
        game.show_last_move(commands);
        let (puzzle, moves) = (&self.puzzles[*number as usize], game.moves());
        self.state.moves = moves.iter().map(|&mv| puzzle.position().board().ends(mv)).collect();
        self.phase = Phase::Running;
        self.was_right = match puzzle.verdict(&moves) {
            Verdict::PERFECT => Some(true),
            _ if keeps_par(puzzle, &moves) => None,
            _ => Some(false),
        };
        let Some(is_right) = self.was_right else { return };
        self.state.answered += 1;
        self.state.moves.clear();
        if is_right {
            self.state.score = self.state.score.saturating_add(1);
            commands.write_message(Scored(self.state.score));
        } else {
            self.state.seconds_left = self.state.seconds_left.saturating_sub(PENALTY);
            commands.write_message(PlaySound::from(Effect::Refusal)).write_message(Vibrate);
        }
    }

    pub(super) fn end(&mut self, commands: &mut Commands) {
        self.phase = Phase::Over;
        commands.write_message(Announcement(self.result()));
        if !self.is_won() {
            commands.write_message(PlaySound::from(Effect::Turn));
        }
    }

    /// The headline of a run that is over.
    pub(super) fn ending(&self) -> Phrase {
        if self.is_won() { say!(rush_new_best) } else { say!(rush_over) }
    }

    pub(super) fn score(&self) -> Phrase {
        say!(rush_score_is, score = self.state.score)
    }

    fn result(&self) -> Phrase {
        say!(two_facts, first = self.ending(), second = self.score())
    }
}

impl Exercise for Rush {
    type Bookmark = RushBookmark;
    const SCREEN: Screen = Screen::Rush;
    const MENU: Dialog = Dialog("rush menu");

    fn open(_: &str, bookmark: Option<&RushBookmark>, world: &World) -> Option<Self> {
        let to_beat = world.resource::<BestRush>().score;
        let fresh = || RushBookmark { seed: fresh_seed(), to_beat, seconds_left: SECONDS, ..default() };
        let mut state = bookmark.cloned().unwrap_or_else(fresh);
        state.seconds_left = state.seconds_left.min(SECONDS);
        let phase = match state.seconds_left {
            0 => Phase::Over,
            SECONDS if state.answered == 0 => Phase::Ready,
            _ => Phase::Paused,
        };
        Some(Self { state, phase, was_right: None, job: None, puzzles: Vec::new(), shown: None })
    }

    fn bookmark(&self) -> (String, RushBookmark, bool) {
        (RUN.into(), self.state.clone(), matches!(self.phase, Phase::Running | Phase::Paused))
    }

    fn game(&self) -> Option<&Match> {
        self.shown.as_ref().map(|(_, game)| &game.now)
    }

    fn model(&self) -> Option<BoardModel> {
        let (_, game) = self.shown.as_ref()?;
        let mut model = solo_model(game, self.is_in_play() && !self.is_answered());
        if self.hides_pieces() {
            // The pieces wait in their target, so that a pause gives no time to think.
            model.pieces = game.now.board().target(Seat::A).iter().map(|&cell| (cell, Seat::A)).collect();
            model.trails.clear();
        }
        Some(model)
    }

    fn hides_pieces(&self) -> bool {
        !self.is_in_play()
    }

    /// The task, and where the pieces are, as there is no time to explore the board.
    fn introduction(&self) -> Option<Phrase> {
        let game = self.game()?;
        match self.phase {
            Phase::Paused => Some(say!(rush_paused)),
            Phase::Over => Some(self.result()),
            _ => Phrase::sentences([self.task()?, words::whole_board(game, game.position())]),
        }
    }

    fn obey(&mut self, command: ExerciseCommand, commands: &mut Commands) {
        if let ExerciseCommand::Move(mv) = command
            && self.is_in_play()
            && !self.is_answered()
        {
            self.play(mv, commands);
        }
    }

    fn is_won(&self) -> bool {
        self.phase == Phase::Over && self.state.score > self.state.to_beat
    }
}

fn make_puzzles(mut rush: ResMut<Rush>, jobs: Res<Jobs>) {
    if rush.shown.is_some() {
        return;
    }
    let Rush { job, state, .. } = rush.bypass_change_detection();
    job.get_or_insert_with(|| jobs.run(platform::rush_puzzles(state.seed)));
    if let Some(Some(puzzles)) = finished(job) {
        rush.puzzles = puzzles;
        rush.set_out();
    }
}

fn move_on(mut commands: Commands, mut rush: ResMut<Rush>, at_rest: Res<AtRest>) {
    if rush.phase != Phase::Running || !rush.is_answered() || !at_rest.0 {
        return;
    }
    if rush.state.answered as usize >= rush.puzzles.len() {
        rush.state.seconds_left = 0;
        return;
    }
    rush.set_out();
    let verdict = match rush.was_right {
        Some(false) => say!(rush_wrong, seconds = PENALTY),
        _ => {
            commands.write_message(PlaySound::from(Effect::LongChain));
            say!(sentence, words = rush.score())
        }
    };
    let news = Phrase::sentences([verdict].into_iter().chain(rush.introduction()));
    news.into_iter().for_each(|words| _ = commands.write_message(Announcement(words)));
}
