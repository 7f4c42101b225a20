//! `owners.ron`: whose account each win on this device is for. None goes to another without a question.

use std::collections::BTreeMap;

use bevy::prelude::*;
use halma_text::say;
use serde::{Deserialize, Serialize};

use super::file::PREFIX;
use crate::services::{
    backup::{self, Restoration},
    files::ChangedElsewhere,
    format::{Format, stored_as_it_is},
    frames::Step,
    server::User,
    storage::Storage,
};

const NAME: &str = "owners";

pub(super) fn plugin(app: &mut App) {
    let owners = Storage::at_start(app, |files| files.load::<Owners>(NAME));
    app.insert_resource(owners.unwrap_or_default());
    backup::include::<Owners>(app, NAME, merge);
    app.add_systems(Update, follow_other_window.in_set(Step::Act));
}

/// Whose account each win on this device is for.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
pub(super) struct Owners {
    version: u32,
    /// The owners, by the server's address.
    servers: BTreeMap<String, OwnersAtServer>,
}

/// The owners of this device's wins at one server.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct OwnersAtServer {
    /// Who was last signed in. The wins are theirs, but for the others'.
    pub(super) last: Owner,
    /// The owners of the other wins, by the name of the game.
    pub(super) others: BTreeMap<String, Owner>,
}

/// The account that a win is for. The default is someone unknown.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Owner {
    id: Option<String>,
    name: String,
}

impl Owner {
    pub(super) fn of(user: &User) -> Self {
        Self { id: user.id.clone(), name: user.name.clone() }
    }

    /// Whether both are the same player. An account can change its name, and one that was deleted can be made
    /// again.
    pub(super) fn is(&self, other: &Self) -> bool {
        (self.id.is_some() && self.id == other.id) || self.name.to_lowercase() == other.name.to_lowercase()
    }
}

stored_as_it_is!(Owners, version = 1, say!(file_owners));

impl Owners {
    pub(super) fn at(&self, server: &str) -> Option<&OwnersAtServer> {
        self.servers.get(server)
    }

    pub(super) fn is_anothers(&self, server: &str, game: &str) -> bool {
        self.at(server).is_some_and(|owners| owners.others.contains_key(game))
    }

    pub(super) fn set(&mut self, server: &str, owners: OwnersAtServer, storage: &Storage) {
        if self.at(server) == Some(&owners) {
            return;
        }
        let server = server.to_owned();
        self.servers.insert(server.clone(), owners.clone());
        storage.queue(move |files| {
            let mut servers = files.load::<Self>(NAME).unwrap_or_default().servers;
            servers.insert(server, owners);
            files.save(NAME, &Self { version: Self::VERSION, servers });
        });
    }
}

/// Adds a backup's owners. The backup's wins stay their owners', whoever is signed in here.
fn merge(restoration: &mut Restoration) {
    let Some((stored, backed_up)) = restoration.both::<Owners>(NAME) else { return };
    let mut servers = stored.unwrap_or_default().servers;
    for (server, theirs) in backed_up.servers {
        let ours = servers.entry(server).or_insert_with(|| theirs.clone());
        for game in restoration.names_written(PREFIX) {
            let owner = theirs.others.get(game).unwrap_or(&theirs.last);
            if !owner.is(&ours.last) {
                ours.others.insert(game.to_owned(), owner.clone());
            }
        }
    }
    restoration.put(NAME, &Owners { version: Owners::VERSION, servers });
}

fn follow_other_window(mut changes: MessageReader<ChangedElsewhere>, mut owners: ResMut<Owners>) {
    if let Some(stored) = ChangedElsewhere::latest::<Owners>(&mut changes, NAME) {
        *owners = stored;
    }
}
