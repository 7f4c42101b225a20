//! `puzzles.ron`: how the player has done in each puzzle that they have tried.

use std::collections::BTreeMap;

use bevy::prelude::*;
use chrono::NaiveDate;
use halma_puzzles::MOST_STARS;
use halma_text::say;
use serde::{Deserialize, Serialize};

use super::id::PuzzleId;
use crate::services::{
    backup::{self, Restoration},
    files::ChangedElsewhere,
    format::{Format, is_default, stored_as_it_is},
    frames::Step,
    storage::Storage,
};

const NAME: &str = "puzzles";

pub(super) fn plugin(app: &mut App) {
    let stored = Storage::at_start(app, |files| files.load::<PuzzleProgress>(NAME));
    app.insert_resource(stored.unwrap_or_default()).add_message::<AddEffort>();
    backup::include::<PuzzleProgress>(app, NAME, merge);
    app.add_systems(Update, keep_up.in_set(Step::React));
}

/// The player's effort in every puzzle that they have tried.
#[derive(Resource, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct PuzzleProgress {
    version: u32,
    /// The efforts, each under its puzzle's day or id in the course.
    puzzles: BTreeMap<String, Effort>,
}

/// What one puzzle has taken. Once it has all its stars, this no longer changes.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Effort {
    /// The number of tries that were given up, or that fell short of all the stars.
    pub(super) misses: u32,
    pub(super) hinted: bool,
    pub(super) solved: bool,
    /// A daily puzzle was solved on its own day, and so counts for the streak.
    pub(super) on_the_day: bool,
    /// The stars that the best solution lacks.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) stars_lacking: u8,
}

impl Effort {
    /// The stars of the best solution, or none without one.
    pub(super) fn stars(self) -> u8 {
        if self.solved { MOST_STARS.saturating_sub(self.stars_lacking).max(1) } else { 0 }
    }

    /// The one of two that has come further. A day that counts for the streak in either still does.
    fn joined(self, other: Self) -> Self {
        let is_better = (other.stars(), other.on_the_day) > (self.stars(), self.on_the_day);
        let best = if is_better { other } else { self };
        let best = Self { on_the_day: self.on_the_day || other.on_the_day, ..best };
        match best.stars() {
            MOST_STARS => best,
            _ => Self { misses: self.misses.max(other.misses), hinted: self.hinted || other.hinted, ..best },
        }
    }
}

/// Adds what the player has just done in a puzzle to their effort so far.
#[derive(Message, Clone)]
pub(super) struct AddEffort(pub(super) PuzzleId, pub(super) Effort);

stored_as_it_is!(PuzzleProgress, version = 1, say!(file_puzzles));

impl PuzzleProgress {
    pub(super) fn of(&self, id: PuzzleId) -> Effort {
        self.puzzles.get(&id.to_string()).copied().unwrap_or_default()
    }

    /// The days in a row up to today, or up to yesterday while today's is still to do.
    pub(super) fn streak(&self, today: NaiveDate) -> usize {
        let counts = |day: &NaiveDate| self.of(PuzzleId::Daily(*day)).on_the_day;
        let days = std::iter::successors(Some(today), NaiveDate::pred_opt);
        days.skip(usize::from(!counts(&today))).take_while(counts).count()
    }

    /// Keeps for each puzzle the effort that has come further, so that windows and backups can only add.
    fn joined(mut self, other: Self) -> Self {
        for (key, theirs) in other.puzzles {
            let own = self.puzzles.entry(key).or_default();
            *own = own.joined(theirs);
        }
        Self { version: Self::VERSION, ..self }
    }
}

fn keep_up(
    (mut efforts, mut changes): (MessageReader<AddEffort>, MessageReader<ChangedElsewhere>),
    mut progress: ResMut<PuzzleProgress>,
    storage: Res<Storage>,
) {
    if let Some(stored) = ChangedElsewhere::latest::<PuzzleProgress>(&mut changes, NAME) {
        *progress = stored.joined(progress.clone());
    }
    for &AddEffort(id, more) in efforts.read() {
        let before = progress.of(id);
        let effort = Effort {
            misses: before.misses.saturating_add(more.misses),
            hinted: before.hinted || more.hinted,
            ..more
        };
        let added = PuzzleProgress { puzzles: BTreeMap::from([(id.to_string(), effort)]), ..default() };
        let own = progress.clone().joined(added);
        if progress.set_if_neq(own.clone()) {
            storage.queue(move |files| {
                let stored = files.load::<PuzzleProgress>(NAME).unwrap_or_default();
                files.save(NAME, &stored.joined(own));
            });
        }
    }
}

fn merge(restoration: &mut Restoration) {
    if let Some((stored, backed_up)) = restoration.both::<PuzzleProgress>(NAME) {
        restoration.put(NAME, &stored.unwrap_or_default().joined(backed_up));
    }
}
