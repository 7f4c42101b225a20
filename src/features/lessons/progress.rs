//! `progress.ron`: the lessons that the player has done, and their best solo crossings.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use halma_rules::Variant;
use halma_text::say;
use serde::{Deserialize, Serialize};

use crate::{
    services::{
        backup::{self, Restoration},
        files::ChangedElsewhere,
        format::{Format, stored_as_it_is},
        frames::Step,
        storage::Storage,
    },
    ui::Screen,
};

const NAME: &str = "progress";

pub(super) fn plugin(app: &mut App) {
    let progress = Storage::at_start(app, |files| files.load::<Progress>(NAME));
    app.insert_resource(progress.unwrap_or_default()).add_message::<ProgressChange>();
    backup::include::<Progress>(app, NAME, merge);
    app.add_systems(Update, (follow_other_window, apply).chain().in_set(Step::React));
    // Whoever has reached a board has taken the offer of lessons, or passed it by.
    for screen in [Screen::Play, Screen::Lesson, Screen::Review] {
        app.add_systems(OnEnter(screen), |mut changes: MessageWriter<ProgressChange>| {
            _ = changes.write(ProgressChange::OfferAnswered)
        });
    }
}

/// What the player has done in Practice.
#[derive(Resource, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Progress {
    version: u32,
    pub(super) lessons_offered: bool,
    pub(super) lessons_done: BTreeSet<String>,
    /// The fewest moves in which each board has been crossed.
    crossings: BTreeMap<String, u32>,
}

/// A change to the progress. It is made to the file as well, so that it adds to what another window has stored.
#[derive(Message, Clone)]
pub(super) enum ProgressChange {
    OfferAnswered,
    LessonDone(String),
    Crossed(Variant, u32),
    ClearBest(Variant),
}

stored_as_it_is!(Progress, version = 1, say!(file_progress));

/// The name under which the best crossing of a board is stored.
fn crossing_key(variant: Variant) -> String {
    variant.solo_board().to_string()
}

impl Progress {
    pub(super) fn best_crossing(&self, variant: Variant) -> Option<u32> {
        self.crossings.get(&crossing_key(variant)).copied()
    }

    fn with(mut self, change: ProgressChange) -> Self {
        match change {
            ProgressChange::OfferAnswered => self.lessons_offered = true,
            ProgressChange::LessonDone(id) => _ = self.lessons_done.insert(id),
            ProgressChange::Crossed(variant, moves) => {
                _ = self
                    .crossings
                    .entry(crossing_key(variant))
                    .and_modify(|best| *best = moves.min(*best))
                    .or_insert(moves)
            }
            ProgressChange::ClearBest(variant) => _ = self.crossings.remove(&crossing_key(variant)),
        }
        Self { version: Self::VERSION, ..self }
    }
}

fn apply(mut changes: MessageReader<ProgressChange>, mut progress: ResMut<Progress>, storage: Res<Storage>) {
    for change in changes.read().cloned() {
        let before = progress.clone();
        if progress.set_if_neq(before.clone().with(change.clone())) {
            storage.queue(move |files| {
                let stored = files.load::<Progress>(NAME).unwrap_or(before);
                files.save(NAME, &stored.with(change));
            });
        }
    }
}

fn merge(restoration: &mut Restoration) {
    let Some((stored, mut merged)) = restoration.both::<Progress>(NAME) else { return };
    let Progress { lessons_offered, lessons_done, crossings, .. } = stored.unwrap_or_default();
    merged.lessons_offered |= lessons_offered;
    merged.lessons_done.extend(lessons_done);
    for (key, moves) in crossings {
        merged.crossings.entry(key).and_modify(|best| *best = moves.min(*best)).or_insert(moves);
    }
    restoration.put(NAME, &merged);
}

fn follow_other_window(mut changes: MessageReader<ChangedElsewhere>, mut progress: ResMut<Progress>) {
    if let Some(stored) = ChangedElsewhere::latest::<Progress>(&mut changes, NAME) {
        *progress = stored;
    }
}
