//! The puzzle on the board: moves, taking them back, hints, and the verdict.

use bevy::prelude::*;
use halma_art::Effect;
use halma_match::{Command, Match};
use halma_puzzles::{Aim, Puzzle, Verdict, course};
use halma_rules::{Move, Occupant, Seat};
use halma_text::{Phrase, names, say};

use super::{
    calendar::Calendar,
    choice::Choice,
    record::{Effort, Fared, PuzzleRecord},
};
use crate::{
    board::{self, AtRest, BoardModel, Cue, Route},
    game::{
        presentation::{self, Attempts},
        words,
    },
    platform,
    services::{
        audio::PlaySound,
        frames::Step,
        jobs::{Job, Jobs, finished},
        speech::{Announcement, Note},
    },
    ui::{Navigate, Screen},
};

const CHOICE_KEY: &str = "puzzle";

pub(super) fn plugin(app: &mut App) {
    if let Some(choice) = platform::recall(CHOICE_KEY).and_then(|key| Choice::from_key(&key)) {
        let open = OpenPuzzle::new(choice, app.world().resource::<Calendar>());
        app.insert_resource(open);
    }
    app.add_message::<StartPuzzle>().add_message::<PuzzleCommand>();
    for screen in [Screen::Puzzle, Screen::Puzzles] {
        app.add_systems(OnEnter(screen), |mut note: ResMut<Note>| note.0 = None);
    }
    app.add_systems(OnExit(Screen::Puzzle), board::clear);
    let at_board = ((solve, celebrate).chain().in_set(Step::Act), (fetch, show).chain().in_set(Step::React))
        .distributive_run_if(in_state(Screen::Puzzle));
    app.add_systems(Update, (start.in_set(Step::Apply), at_board));
}

#[derive(Message, Clone)]
pub(super) struct StartPuzzle(pub(super) Choice);

#[derive(Message, Clone, Copy)]
pub(super) enum PuzzleCommand {
    Undo,
    Restart,
    Hint,
    ReadBoard,
}

#[derive(Resource)]
pub(crate) struct OpenPuzzle {
    pub(super) choice: Choice,
    /// One that was begun before midnight may be finished after it.
    is_todays: bool,
    /// A daily puzzle takes a moment to make.
    job: Option<Job<Option<Puzzle>>>,
    pub(super) sitting: Option<Sitting>,
}

/// The puzzle, and the moves that are made on it.
pub(super) struct Sitting {
    pub(super) puzzle: Puzzle,
    game: Match,
    pub(super) moves: Vec<Move>,
    latest: Option<Route>,
    /// For this move: the first shows the piece, and the second where it goes.
    pub(super) hints: u8,
    celebrated: bool,
}

impl OpenPuzzle {
    fn new(choice: Choice, calendar: &Calendar) -> Self {
        let sitting = match choice {
            Choice::Exercise(index) => Some(Sitting::new(course()[index].puzzle().clone())),
            Choice::Day(_) => None,
        };
        Self { choice, is_todays: choice == Choice::Day(calendar.today), job: None, sitting }
    }

    pub(crate) fn game(&self) -> Option<&Match> {
        self.sitting.as_ref().map(|sitting| &sitting.game)
    }
}

impl Sitting {
    fn new(puzzle: Puzzle) -> Self {
        let game = Match::between(puzzle.position().clone(), &[Occupant::Person], 0);
        Self { puzzle, game, moves: Vec::new(), latest: None, hints: 0, celebrated: false }
    }

    pub(super) fn verdict(&self) -> Verdict {
        self.puzzle.verdict(&self.moves)
    }

    fn play(&mut self, mv: Move) -> Option<Route> {
        let route = self.game.position().route(mv)?;
        self.game.apply(Seat::A, Command::Move(mv)).ok()?;
        self.moves.push(mv);
        (self.latest, self.hints) = (Some(route.clone()), 0);
        Some(route)
    }

    /// Takes back all but the first `kept` moves.
    fn go_back(&mut self, kept: usize) {
        let before = std::mem::replace(self, Self::new(self.puzzle.clone()));
        before.moves.into_iter().take(kept).for_each(|mv| _ = self.play(mv));
    }

    /// How many of the moves are those of the known solution.
    fn on_course(&self) -> usize {
        self.moves.iter().zip(self.puzzle.solution()).take_while(|(made, known)| made == known).count()
    }

    fn hinted(&self) -> Option<Move> {
        self.puzzle.solution().get(self.moves.len()).copied().filter(|_| self.hints > 0)
    }

    pub(super) fn words(&self) -> Phrase {
        let (par, game) = (self.puzzle.par(), names::game_key(self.game.variant()));
        match (self.puzzle.aim(), self.verdict()) {
            (Aim::LongestChain { hops }, Verdict::Solved) => say!(puzzle_chain_solved, hops),
            (Aim::LongestChain { .. }, Verdict::Missed) => say!(puzzle_chain_missed),
            (Aim::LongestChain { hops }, _) => say!(puzzle_chain_task, hops),
            (Aim::Ladder { .. }, Verdict::Solved) => say!(puzzle_ladder_solved),
            (Aim::Ladder { hops }, Verdict::Missed) => say!(puzzle_ladder_missed, hops),
            (Aim::Ladder { hops }, _) => say!(puzzle_ladder_task, hops),
            (_, Verdict::Solved) => say!(puzzle_home_solved, par),
            (_, Verdict::Missed) => say!(puzzle_home_missed, par),
            _ => say!(puzzle_home_task, game, par),
        }
    }

    fn model(&self) -> BoardModel {
        let mut model = match self.verdict() {
            Verdict::Open => presentation::playable(&self.game),
            _ => presentation::still(&self.game, self.game.position()),
        };
        // There is only one army, and the way to its target would be clutter.
        model.turn = None;
        model.trails.extend(self.latest.clone().map(|route| (Seat::A, route)));
        model.annotations.ringed = self.hinted().filter(|_| self.hints == 1).map(|mv| mv.from);
        model.suggestion =
            self.hinted().filter(|_| self.hints > 1).and_then(|mv| self.game.position().route(mv));
        model
    }
}

fn start(
    mut commands: Commands,
    mut starts: MessageReader<StartPuzzle>,
    (calendar, open): (Res<Calendar>, Option<Res<OpenPuzzle>>),
    mut navigate: MessageWriter<Navigate>,
) {
    let Some(&StartPuzzle(choice)) = starts.read().last() else { return };
    platform::remember(CHOICE_KEY, &choice.to_string());
    let is_under_way = |open: &Res<OpenPuzzle>| {
        open.choice == choice
            && open.sitting.as_ref().is_some_and(|sitting| sitting.verdict() == Verdict::Open)
    };
    if open.filter(is_under_way).is_none() {
        commands.insert_resource(OpenPuzzle::new(choice, &calendar));
    }
    navigate.write(Navigate::To(Screen::Puzzle));
}

fn fetch(mut open: ResMut<OpenPuzzle>, jobs: Res<Jobs>) {
    let (Choice::Day(day), None) = (open.choice, &open.sitting) else { return };
    let job = &mut open.bypass_change_detection().job;
    job.get_or_insert_with(|| jobs.run(platform::daily_puzzle(day)));
    if let Some(Some(puzzle)) = finished(job) {
        open.sitting = Some(Sitting::new(puzzle));
    }
}

fn solve(
    mut attempts: Attempts,
    mut commands: MessageReader<PuzzleCommand>,
    (mut open, record): (ResMut<OpenPuzzle>, Res<PuzzleRecord>),
    (mut news, mut announcements): (MessageWriter<Fared>, MessageWriter<Announcement>),
    mut has_just_moved: Local<bool>,
) {
    let (tried, command) = (open.game().and_then(|game| attempts.allowed_move(game)), commands.read().last());
    if tried.is_none() && command.is_none() {
        return;
    }
    let OpenPuzzle { choice, is_todays, sitting: Some(sitting), .. } = &mut *open else { return };
    let (mut effort, made, was_open) =
        (record.of(*choice), sitting.moves.len(), sitting.verdict() == Verdict::Open);
    let mut said = Vec::new();
    attempts.clear_note();
    match command {
        Some(PuzzleCommand::ReadBoard) => {
            said.push(words::whole_board(&sitting.game, sitting.game.position()))
        }
        Some(PuzzleCommand::Undo) => sitting.go_back(made.saturating_sub(1)),
        Some(PuzzleCommand::Restart) => sitting.go_back(0),
        Some(PuzzleCommand::Hint) if sitting.verdict() == Verdict::Solved => {}
        Some(PuzzleCommand::Hint) => {
            if sitting.on_course() < made {
                sitting.go_back(sitting.on_course());
            }
            (sitting.hints, effort.hinted) = ((sitting.hints + 1).min(2), true);
            attempts.cues.write(Cue::PutDown);
            said.extend(sitting.hinted().map(|mv| match sitting.hints {
                1 => words::hinted_piece(sitting.game.variant(), mv.from),
                _ => say!(hint_is, route = words::ends(sitting.game.variant(), mv)),
            }));
        }
        None => {
            let Some(route) = tried.filter(|_| was_open).and_then(|mv| sitting.play(mv)) else { return };
            said.push(words::moved(&sitting.game, Seat::A, &route));
            said.extend((sitting.verdict() != Verdict::Open).then(|| sitting.words()));
            attempts.cues.write(Cue::Travel(route));
            *has_just_moved = true;
        }
    }
    // A try ends when it runs out of moves, or when the player first turns back.
    let has_turned_back = sitting.moves.len() < made && std::mem::take(&mut *has_just_moved);
    effort.misses += u32::from(was_open && (has_turned_back || sitting.verdict() == Verdict::Missed));
    if sitting.verdict() == Verdict::Solved {
        effort = Effort { solved: true, on_the_day: *is_todays, ..effort };
    }
    news.write_batch((effort != Effort::default()).then_some(Fared(*choice, effort)));
    announcements.write_batch(Phrase::sentences(said).map(Announcement));
}

fn celebrate(
    mut open: ResMut<OpenPuzzle>,
    at_rest: Res<AtRest>,
    (mut cues, mut sounds): (MessageWriter<Cue>, MessageWriter<PlaySound>),
) {
    let has_landed = at_rest.0 && !open.is_changed();
    if let Some(sitting) = &mut open.bypass_change_detection().sitting
        && has_landed
        && !sitting.celebrated
        && sitting.verdict() == Verdict::Solved
    {
        sitting.celebrated = true;
        cues.write(Cue::Celebrate(Seat::A));
        sounds.write(Effect::Win.into());
    }
}

fn show(
    mut commands: Commands,
    open: Res<OpenPuzzle>,
    shown: Option<Res<BoardModel>>,
    mut announcements: MessageWriter<Announcement>,
) {
    if let Some(sitting) = open.sitting.as_ref().filter(|_| shown.is_none() || open.is_changed()) {
        commands.insert_resource(sitting.model());
        announcements.write_batch(shown.is_none().then(|| Announcement(sitting.words())));
    }
}
