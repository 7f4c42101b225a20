//! The puzzle on the board: moves, taking them back, hints, and the verdict.

use bevy::prelude::*;
use halma_art::Effect;
use halma_match::Match;
use halma_puzzles::{Puzzle, Verdict, course};
use halma_rules::Seat;
use halma_text::{Phrase, say};

use super::{
    bookmark::PuzzleBookmark,
    calendar::Calendar,
    choice::Choice,
    record::{Effort, Fared, PuzzleRecord},
    sitting::Sitting,
};
use crate::{
    board::{self, AtRest, BoardModel, Cue},
    game::{presentation::Attempts, words},
    platform,
    services::{
        audio::PlaySound,
        frames::Step,
        jobs::{Job, Jobs, finished},
        speech::{Announcement, Note},
        storage::Storage,
        unfinished::{self, Unfinished},
    },
    ui::{Navigate, Screen},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(unfinished::plugin::<PuzzleBookmark>);
    if let Some((key, bookmark)) = app.world().resource::<Unfinished<PuzzleBookmark>>().open()
        && let Some(choice) = Choice::from_key(key)
    {
        let open = OpenPuzzle::new(choice, bookmark.clone(), app.world().resource());
        app.insert_resource(open);
    }
    app.add_message::<StartPuzzle>().add_message::<PuzzleCommand>();
    for screen in [Screen::Puzzle, Screen::Puzzles] {
        app.add_systems(OnEnter(screen), |mut note: ResMut<Note>| note.0 = None);
    }
    app.add_systems(OnExit(Screen::Puzzle), board::clear);
    let at_board =
        ((solve, celebrate).chain().in_set(Step::Act), (fetch, keep, show).chain().in_set(Step::React))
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
    /// As it stood when it was opened.
    begun: PuzzleBookmark,
    /// A move has been made since the player last turned back.
    is_trying: bool,
    /// A daily puzzle takes a moment to make.
    job: Option<Job<Option<Puzzle>>>,
    pub(super) sitting: Option<Sitting>,
}

impl OpenPuzzle {
    fn new(choice: Choice, mut begun: PuzzleBookmark, calendar: &Calendar) -> Self {
        begun.opened_on_its_day |= choice == Choice::Day(calendar.today);
        let sitting = match choice {
            Choice::Exercise(index) => Some(Sitting::at(course()[index].puzzle().clone(), &begun)),
            Choice::Day(_) => None,
        };
        Self { choice, is_trying: begun.is_trying, begun, job: None, sitting }
    }

    pub(crate) fn game(&self) -> Option<&Match> {
        self.sitting.as_ref().map(|sitting| &sitting.game)
    }

    fn bookmark(&self) -> PuzzleBookmark {
        let Some(Sitting { game, moves, hints, .. }) = &self.sitting else { return self.begun.clone() };
        let moves = moves.iter().map(|&mv| game.board().ends(mv)).collect();
        PuzzleBookmark { moves, hints: *hints, is_trying: self.is_trying, ..self.begun }
    }
}

fn start(
    mut commands: Commands,
    mut starts: MessageReader<StartPuzzle>,
    (calendar, unfinished): (Res<Calendar>, Res<Unfinished<PuzzleBookmark>>),
    mut navigate: MessageWriter<Navigate>,
) {
    let Some(&StartPuzzle(choice)) = starts.read().last() else { return };
    let begun = unfinished.get(&choice.to_string()).cloned().unwrap_or_default();
    commands.insert_resource(OpenPuzzle::new(choice, begun, &calendar));
    navigate.write(Navigate::To(Screen::Puzzle));
}

fn fetch(mut open: ResMut<OpenPuzzle>, jobs: Res<Jobs>) {
    let (Choice::Day(day), None) = (open.choice, &open.sitting) else { return };
    let job = &mut open.bypass_change_detection().job;
    job.get_or_insert_with(|| jobs.run(platform::daily_puzzle(day)));
    if let Some(Some(puzzle)) = finished(job) {
        open.sitting = Some(Sitting::at(puzzle, &open.begun));
    }
}

fn keep(open: Res<OpenPuzzle>, mut unfinished: ResMut<Unfinished<PuzzleBookmark>>, storage: Res<Storage>) {
    if open.is_changed() {
        let is_solved = open.sitting.as_ref().is_some_and(|sitting| sitting.verdict() == Verdict::Solved);
        let bookmark = open.bookmark();
        let is_under_way = !is_solved && bookmark != default();
        unfinished.mark(open.choice.to_string(), bookmark, is_under_way, &storage);
    }
}

fn solve(
    mut attempts: Attempts,
    mut commands: MessageReader<PuzzleCommand>,
    (mut open, record): (ResMut<OpenPuzzle>, Res<PuzzleRecord>),
    (mut news, mut announcements): (MessageWriter<Fared>, MessageWriter<Announcement>),
) {
    let (tried, command) = (open.game().and_then(|game| attempts.allowed_move(game)), commands.read().last());
    if tried.is_none() && command.is_none() {
        return;
    }
    let OpenPuzzle { choice, begun, is_trying, sitting: Some(sitting), .. } = &mut *open else { return };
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
            *is_trying = true;
        }
    }
    // A try ends when it runs out of moves, or when the player first turns back.
    let has_turned_back = sitting.moves.len() < made && std::mem::take(is_trying);
    effort.misses += u32::from(was_open && (has_turned_back || sitting.verdict() == Verdict::Missed));
    if sitting.verdict() == Verdict::Solved {
        effort = Effort { solved: true, on_the_day: begun.opened_on_its_day, ..effort };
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
