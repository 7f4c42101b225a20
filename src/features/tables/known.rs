//! The tables at which the player sits, and the one that they are watching.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::file::{Known, PREFIX, TableFile};
use crate::services::{files::ChangedElsewhere, frames::Step, storage::Storage};

pub(super) fn plugin(app: &mut App) {
    let stored = Storage::at_start(app, |files| {
        let all = files.names(PREFIX).into_iter().filter_map(|name| files.load::<TableFile>(&name));
        all.map(|known| (known.state.id.clone(), known)).collect()
    });
    app.insert_resource(Tables(stored)).add_systems(Update, follow_other_window.in_set(Step::Act));
}

/// By id.
#[derive(Resource, Deref)]
pub(super) struct Tables(BTreeMap<String, Known>);

impl Tables {
    pub(super) fn seated(&self) -> impl Iterator<Item = &Known> {
        self.values().filter(|known| known.state.you.is_some())
    }

    pub(super) fn put(&mut self, known: Known, storage: &Storage) {
        if known.is_stored() {
            let (name, mut own) = (format!("{PREFIX}{}", known.state.id), known.clone());
            storage.queue(move |files| {
                // Another window may just have sat down.
                let stored = files.load::<TableFile>(&name).and_then(|stored| stored.key);
                own.key = own.key.or(stored);
                files.save(&name, &TableFile::of(&own));
            });
        }
        self.0.insert(known.state.id.clone(), known);
    }

    pub(super) fn forget(&mut self, id: &str, storage: &Storage) -> Option<Known> {
        let name = format!("{PREFIX}{id}");
        let known = self.0.remove(id)?;
        if known.is_stored() {
            storage.queue(move |files| files.remove(&name));
        }
        Some(known)
    }
}

/// A table that another window has forgotten stays until the server has been asked.
fn follow_other_window(mut changes: MessageReader<ChangedElsewhere>, mut tables: ResMut<Tables>) {
    let files = changes.read().filter(|file| file.name.starts_with(PREFIX));
    for stored in files.filter_map(|file| file.content::<TableFile>()) {
        match tables.0.get_mut(&stored.state.id) {
            Some(own) if own.state.you.is_none() => own.key = stored.key.or(own.key.take()),
            Some(own) if own.state.version == stored.state.version => {
                own.state.unsent = own.state.unsent.or(stored.state.unsent)
            }
            Some(_) => {}
            None => _ = tables.0.insert(stored.state.id.clone(), stored),
        }
    }
}
