//! `rush.ron`: the best score.

use bevy::prelude::*;
use halma_text::say;
use serde::{Deserialize, Serialize};

use crate::services::{
    backup::{self, Restoration},
    files::ChangedElsewhere,
    format::{Format, stored_as_it_is},
    frames::Step,
    storage::Storage,
};

const NAME: &str = "rush";

pub(super) fn plugin(app: &mut App) {
    let stored = Storage::at_start(app, |files| files.load::<BestRush>(NAME));
    app.insert_resource(stored.unwrap_or_default()).add_message::<Scored>();
    backup::include::<BestRush>(app, NAME, merge);
    app.add_systems(Update, keep_up.in_set(Step::React));
}

#[derive(Resource, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct BestRush {
    version: u32,
    pub(super) score: u32,
}

/// A run has reached this score, which counts even if the run is never finished.
#[derive(Message)]
pub(super) struct Scored(pub(super) u32);

stored_as_it_is!(BestRush, version = 1, say!(file_rush));

impl BestRush {
    fn at_least(self, score: u32) -> Self {
        Self { version: Self::VERSION, score: self.score.max(score) }
    }
}

fn keep_up(
    (mut scores, mut changes): (MessageReader<Scored>, MessageReader<ChangedElsewhere>),
    mut best: ResMut<BestRush>,
    storage: Res<Storage>,
) {
    if let Some(stored) = ChangedElsewhere::latest::<BestRush>(&mut changes, NAME) {
        *best = best.at_least(stored.score);
    }
    if let Some(&Scored(score)) = scores.read().last().filter(|scored| scored.0 > best.score) {
        *best = best.at_least(score);
        storage.queue(move |files| {
            let stored = files.load::<BestRush>(NAME).unwrap_or_default();
            files.save(NAME, &stored.at_least(score));
        });
    }
}

fn merge(restoration: &mut Restoration) {
    if let Some((stored, backed_up)) = restoration.both::<BestRush>(NAME) {
        restoration.put(NAME, &stored.unwrap_or_default().at_least(backed_up.score));
    }
}
