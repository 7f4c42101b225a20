//! The reviewed games, each of which counts once, and the pile of their mistakes.

use bevy::{diagnostic::FrameCount, prelude::*};
use chrono::{Days, NaiveDate};

use super::file::{KeptMistake, NAME, ReviewedGame, ReviewsFile};
use crate::services::{
    backup::{self, Restoration},
    files::ChangedElsewhere,
    format::Format,
    frames::Step,
    jobs::{Job, Jobs, finished},
    pictures::FIRST_FULL_FRAME,
    storage::Storage,
};

/// A browser keeps the file in a store of a few megabytes, so the oldest games make room.
const MOST_GAMES: usize = 1000;
/// While this many mistakes wait, no more are kept. Each that is kept thus stays until it is solved.
const MOST_MISTAKES: usize = 30;
/// After this long, the player has to find the better move and cannot just remember it.
const REST: Days = Days::new(3);

pub(super) fn plugin(app: &mut App) {
    if Storage::at_start(app, |files| matches!(files.bytes(NAME), Ok(None))) {
        app.insert_resource(Reviews(Vec::new()));
    }
    backup::include::<ReviewsFile>(app, NAME, merge);
    let systems = (load.run_if(not(resource_exists::<Reviews>)), follow_other_window);
    app.add_systems(Update, systems.chain().in_set(Step::Input));
}

/// The reviewed games, the oldest first. It exists once the file has been read, which the start does not wait for.
#[derive(Resource)]
pub(in crate::features::review) struct Reviews(pub(super) Vec<ReviewedGame>);

/// The day on which a mistake comes back, if it was seen `today`.
pub(super) fn due_after(today: NaiveDate) -> NaiveDate {
    today + REST
}

impl Reviews {
    /// Every kept mistake. One that was made in several games comes once.
    pub(in crate::features::review) fn mistakes(&self) -> Vec<&KeptMistake> {
        self.0.iter().flat_map(|game| &game.mistakes).fold(Vec::new(), |mut all, mistake| {
            all.extend(all.iter().all(|other| other.record != mistake.record).then_some(mistake));
            all
        })
    }

    /// The mistakes that are due, starting after the one with the record `after` if that is kept.
    pub(in crate::features::review) fn due(&self, today: NaiveDate, after: &str) -> Vec<&KeptMistake> {
        let mut all = self.mistakes();
        let start = all.iter().position(|mistake| mistake.record == after).map_or(0, |index| index + 1);
        all.rotate_left(start);
        all.retain(|mistake| mistake.due <= today);
        all
    }

    pub(super) fn add(&mut self, game: ReviewedGame, storage: &Storage) {
        self.change(storage, move |reviews| {
            reviews.insert(game.clone());
            reviews.tidy();
        });
    }

    /// Ends the turn of a mistake that is due. It goes if it `was_solved_unaided`, and otherwise comes back later.
    pub(in crate::features::review) fn settle(
        &mut self,
        record: String,
        was_solved_unaided: bool,
        today: NaiveDate,
        storage: &Storage,
    ) {
        self.change(storage, move |reviews| {
            for ReviewedGame { mistakes, .. } in &mut reviews.0 {
                mistakes.retain(|mistake| mistake.record != record || !was_solved_unaided);
                let put_off = mistakes.iter_mut().filter(|mistake| mistake.record == record);
                put_off.for_each(|mistake| mistake.due = due_after(today));
            }
        });
    }

    /// Makes a change here, and to the file as it is stored, so that another window's changes stay.
    fn change(&mut self, storage: &Storage, change: impl Fn(&mut Self) + Send + 'static) {
        change(self);
        storage.queue(move |files| {
            let mut stored = Self(files.load::<ReviewsFile>(NAME).unwrap_or_default());
            change(&mut stored);
            files.save(NAME, &stored.into_file());
        });
    }

    /// Adds a game that is new, or puts a later state of one in the earlier's place.
    fn insert(&mut self, game: ReviewedGame) {
        let outdates = |own: &ReviewedGame| own.name == game.name && own.saved_at > game.saved_at;
        if !self.0.iter().any(|own| own.fingerprint == game.fingerprint || outdates(own)) {
            self.0.retain(|own| own.name != game.name);
            self.0.push(game);
        }
    }

    fn tidy(&mut self) {
        self.0.sort_by_key(|game| (game.played_on, game.saved_at));
        self.0.drain(..self.0.len().saturating_sub(MOST_GAMES));
        let mut pile = self.mistakes();
        pile.sort_by_key(|mistake| mistake.due);
        let kept: Vec<_> = pile.iter().take(MOST_MISTAKES).map(|mistake| mistake.record.clone()).collect();
        self.0.iter_mut().for_each(|game| game.mistakes.retain(|mistake| kept.contains(&mistake.record)));
    }

    fn into_file(self) -> ReviewsFile {
        ReviewsFile { version: ReviewsFile::VERSION, games: self.0 }
    }
}

/// Adds a backup's games. A mistake that was solved on either device stays solved.
fn merge(restoration: &mut Restoration) {
    let Some((stored, backed_up)) = restoration.both::<ReviewsFile>(NAME) else { return };
    let mut reviews = Reviews(stored.unwrap_or_default());
    for game in backed_up {
        let Some(own) = reviews.0.iter_mut().find(|own| own.fingerprint == game.fingerprint) else {
            reviews.insert(game);
            continue;
        };
        own.mistakes.retain_mut(|mistake| {
            let theirs = game.mistakes.iter().find(|theirs| theirs.record == mistake.record);
            theirs.inspect(|theirs| mistake.due = mistake.due.max(theirs.due)).is_some()
        });
    }
    reviews.tidy();
    restoration.put(NAME, &reviews.into_file());
}

fn load(
    mut commands: Commands,
    (jobs, storage, frame): (Res<Jobs>, Res<Storage>, Res<FrameCount>),
    mut job: Local<Option<Job<Vec<ReviewedGame>>>>,
) {
    if let Some(games) = finished(&mut job) {
        commands.insert_resource(Reviews(games));
    } else if job.is_none() && frame.0 >= FIRST_FULL_FRAME {
        let files = storage.handle();
        *job = Some(
            jobs.run(async move { files.with(|files| files.load::<ReviewsFile>(NAME)).unwrap_or_default() }),
        );
    }
}

fn follow_other_window(mut commands: Commands, mut changes: MessageReader<ChangedElsewhere>) {
    if let Some(games) = ChangedElsewhere::latest::<ReviewsFile>(&mut changes, NAME) {
        commands.insert_resource(Reviews(games));
    }
}
