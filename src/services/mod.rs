//! What every feature may use: background jobs, frames, storage, the network, pictures, sound and speech.
//!
//! Services store and fetch for others, and construct none of their types.

pub(crate) mod api;
pub(crate) mod audio;
pub(crate) mod backlog;
pub(crate) mod backup;
pub(crate) mod files;
pub(crate) mod format;
pub(crate) mod frames;
pub(crate) mod jobs;
pub(crate) mod notifications;
pub(crate) mod pictures;
pub(crate) mod preferences;
mod room_routes;
pub(crate) mod server;
pub(crate) mod sites;
pub(crate) mod speech;
pub(crate) mod storage;
mod table_routes;
pub(crate) mod today;
pub(crate) mod unfinished;
pub(crate) mod vibration;

use bevy::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<preferences::Preferences>().init_resource::<today::Today>();
    app.add_plugins((frames::plugin, jobs::plugin, speech::plugin, storage::plugin, server::plugin));
    app.add_plugins((pictures::plugin, audio::plugin, vibration::plugin, sites::plugin));
    app.add_plugins(notifications::plugin);
}
