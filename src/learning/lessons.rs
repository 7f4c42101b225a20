//! Short lessons on the real board. `assets/lessons.ron` has their positions and words.

use std::sync::LazyLock;

use bevy::prelude::*;
use halma_art::Sound;
use halma_rules::{Move, Position};
use serde::Deserialize;

use super::{Advice, Progress};
use crate::{
    Screen, Step,
    announcer::Announcement,
    audio::Play,
    game::{Purpose, Request, Seating, Session},
    input::Refused,
    ui::Action,
};

pub(crate) static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
    ron::from_str(include_str!("../../assets/lessons.ron")).expect("the tests read this file")
});

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Tutor>().add_message::<Attempt>();
    app.add_systems(OnEnter(Screen::Board), begin_lesson.after(Seating));
    app.add_systems(Update, teach.after(Step::Act).before(Step::Game).run_if(in_state(Screen::Board)));
}

#[derive(Deserialize)]
pub(crate) struct Lesson {
    /// Stored once the lesson is done, so it never changes.
    pub(crate) id: String,
    pub(crate) title: String,
    pub(crate) summary: String,
    variant: String,
    position: String,
    tasks: Vec<Task>,
    moral: String,
}

#[derive(Deserialize)]
struct Task {
    say: String,
    /// Any of these will do. One that the rules refuse is only to be tried.
    moves: Vec<String>,
}

impl Lesson {
    pub(crate) fn start(&self) -> Position {
        let position =
            self.variant.parse().ok().and_then(|variant| Position::parse_solo(variant, &self.position).ok());
        position.expect("the tests play every lesson")
    }
}

impl Task {
    fn answers(&self, position: &Position) -> impl Iterator<Item = Move> {
        let board = position.variant().board();
        let ends = self.moves.iter().filter_map(|text| text.split_once('-'));
        let moves = ends.filter_map(|(from, to)| Some(Move { from: board.cell(from)?, to: board.cell(to)? }));
        moves.filter(|mv| position.at(mv.from).is_some())
    }
}

/// A move that the pupil has tried, legal or not.
#[derive(Message)]
pub(crate) struct Attempt(pub(crate) Move);

#[derive(Resource, Default)]
pub(crate) struct Tutor {
    session: String,
    task: usize,
    missed: bool,
}

impl Tutor {
    pub(crate) fn is_done(&self, lesson: &Lesson) -> bool {
        self.task >= lesson.tasks.len()
    }

    pub(crate) fn words(&self, lesson: &Lesson) -> String {
        match lesson.tasks.get(self.task) {
            Some(task) if self.missed => format!("Not that one. {}", task.say),
            Some(task) => task.say.clone(),
            None => lesson.moral.clone(),
        }
    }
}

fn begin_lesson(
    session: Res<Session>,
    mut tutor: ResMut<Tutor>,
    mut announcements: MessageWriter<Announcement>,
) {
    let &Purpose::Lesson(index) = session.purpose() else { return };
    if tutor.session != session.name {
        *tutor = Tutor { session: session.name.clone(), ..default() };
    }
    announcements.write(Announcement(format!("{}. {}", LESSONS[index].title, tutor.words(&LESSONS[index]))));
}

#[derive(bevy::ecs::system::SystemParam)]
struct Reactions<'w> {
    requests: MessageWriter<'w, Request>,
    refusals: MessageWriter<'w, Refused>,
    sounds: MessageWriter<'w, Play>,
    announcements: MessageWriter<'w, Announcement>,
}

fn teach(
    mut attempts: MessageReader<Attempt>,
    mut actions: MessageReader<Action>,
    session: Res<Session>,
    mut tutor: ResMut<Tutor>,
    mut progress: ResMut<Progress>,
    mut advice: ResMut<Advice>,
    mut react: Reactions,
) {
    let &Purpose::Lesson(index) = session.purpose() else { return };
    let (lesson, position) = (&LESSONS[index], session.position());
    let (attempt, show_me) =
        (attempts.read().last(), actions.read().filter(|&action| *action == Action::ShowMe).count() > 0);
    let answers: Vec<Move> =
        lesson.tasks.get(tutor.task).into_iter().flat_map(|task| task.answers(position)).collect();
    let Some(mv) = attempt.map(|attempt| attempt.0).or(answers.first().copied().filter(|_| show_me)) else {
        return;
    };
    let (legal, was_done) = (position.check(mv).is_ok(), tutor.is_done(lesson));
    tutor.missed = !was_done && !answers.contains(&mv);
    if legal && !tutor.missed {
        react.requests.write(Request::Move(mv));
    } else {
        react.refusals.write(Refused(mv.from));
        react.sounds.write(Sound::Refusal.into());
    }
    advice.suggested = answers.first().copied().filter(|_| tutor.missed);
    if !was_done {
        tutor.task += usize::from(!tutor.missed);
        react.announcements.write(Announcement(tutor.words(lesson)));
        if tutor.is_done(lesson) {
            progress.lessons_done.insert(lesson.id.clone());
        }
    }
}
