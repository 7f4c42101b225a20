//! Asks the server who waits for what, while Quick match is on screen.

use std::time::Duration;

use bevy::prelude::*;
use halma_protocol::SeekCount;

use super::seek_file::Wish;
use crate::{
    platform,
    services::{
        api::{ApiError, Client},
        frames::Step,
        jobs::{Job, Jobs, finished},
        server::Server,
    },
    ui::{Screen, View},
};

const BETWEEN_COUNTS: Duration = Duration::from_secs(3);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Queue>().add_systems(Update, count.in_set(Step::Act));
}

/// How many wait for what, or why that is not known. It is `None` until the server has answered.
#[derive(Resource, Default, PartialEq)]
pub(super) struct Queue(pub(super) Option<Counts>);

type Counts = Result<Vec<SeekCount>, ApiError>;

/// Keeps the counts fresh while they are on screen.
fn count(
    (screen, server, jobs): (Res<State<Screen>>, Res<Server>, Res<Jobs>),
    mut queue: ResMut<Queue>,
    mut job: Local<Option<Job<Counts>>>,
) {
    if *screen != Screen::QuickMatch {
        *job = None;
        queue.set_if_neq(Queue(None));
        return;
    }
    if let Some(counts) = finished(&mut job) {
        queue.set_if_neq(Queue(Some(counts)));
    }
    if job.is_none() {
        let (pause, server) =
            (if queue.0.is_some() { BETWEEN_COUNTS } else { Duration::ZERO }, server.address.clone());
        *job = Some(jobs.run(async move {
            platform::sleep(pause).await;
            Client { server: server.ok_or(ApiError::NoServer)?, token: None }.seeks().await
        }));
    }
}

/// Each game that somebody waits for, with the number who do.
pub(super) fn waiting(view: &View) -> impl Iterator<Item = (Wish, u32)> {
    let counts = view.get::<Queue>().0.iter().flatten().flatten();
    counts.filter_map(|count| Some((Wish::parse(&count.variant, count.seconds_a_move)?, count.waiting)))
}
