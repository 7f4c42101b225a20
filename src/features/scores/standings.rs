//! Fetches the page of the leaderboard that the scores screen shows.

use std::time::Duration;

use bevy::prelude::*;
use halma_protocol::Leaderboard;
use halma_rules::Variant;

use super::results::Results;
use crate::{
    platform,
    services::{
        api::ApiError,
        frames::Step,
        jobs::{Job, Jobs},
        server::{CheckAccount, Server},
    },
    ui::Screen,
};

const ROWS: u32 = 10;
const AFTER_FAILURE: Duration = Duration::from_secs(5);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Standings>().add_message::<ShowTab>();
    app.add_systems(OnExit(Screen::Scores), |mut standings: ResMut<Standings>| *standings = default());
    app.add_systems(Update, keep_fresh.in_set(Step::React).run_if(in_state(Screen::Scores)));
}

/// Which page of which leaderboard is wanted.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct LeaderboardPage {
    pub(super) variant: Option<Variant>,
    pub(super) page: u32,
}

impl LeaderboardPage {
    pub(super) fn top(variant: Option<Variant>) -> Self {
        Self { variant, page: 1 }
    }
}

/// Shows a page of the leaderboard, or with none the device's own scores.
#[derive(Message, Clone)]
pub(super) struct ShowTab(pub(super) Option<LeaderboardPage>);

/// The page of the leaderboard that is showing, and the request for it.
#[derive(Resource, Default)]
pub(super) struct Standings {
    /// The page that is wanted, or `None` while the device's own scores are showing.
    pub(super) listing: Option<LeaderboardPage>,
    /// The server's answer, which is always for that board and that user. It stays up while another of its
    /// pages is on its way.
    pub(super) answer: Option<Result<Leaderboard, ApiError>>,
    token: Option<String>,
    request: Option<Job<Result<Leaderboard, ApiError>>>,
}

fn keep_fresh(
    mut tabs: MessageReader<ShowTab>,
    mut standings: ResMut<Standings>,
    (server, results, jobs): (Res<Server>, Res<Results>, Res<Jobs>),
    mut checks: MessageWriter<CheckAccount>,
) {
    let mut wait = (server.is_changed() || results.is_changed()).then_some(Duration::ZERO);
    if let Some(&ShowTab(listing)) = tabs.read().last() {
        let board = |listing: Option<LeaderboardPage>| listing.map(|listing| listing.variant);
        let is_same_board = board(listing) == board(standings.listing);
        standings.answer.take_if(|answer| !is_same_board || answer.is_err());
        (standings.listing, wait) = (listing, Some(Duration::ZERO));
    }
    if standings.token.as_deref() != server.token() {
        (standings.answer, standings.token) = (None, server.token().map(str::to_owned));
    }
    if let Some(answer) = standings.request.as_ref().and_then(Job::answer).filter(|_| wait.is_none()) {
        let error = answer.as_ref().err();
        let is_signed_out = error.is_some_and(|error| error.is("invalid_token"));
        let is_back = answer.is_ok() && matches!(standings.answer, Some(Err(_)));
        checks.write_batch((is_signed_out || is_back).then_some(CheckAccount));
        wait = error.filter(|error| error.is_transient() || is_signed_out).map(|_| AFTER_FAILURE);
        if !is_signed_out {
            standings.answer = Some(answer);
        }
    }
    let Some(wait) = wait else { return };
    standings.request =
        standings.listing.zip(server.client()).map(|(LeaderboardPage { variant, page }, client)| {
            jobs.run(async move {
                platform::sleep(wait).await;
                client.leaderboard(variant, page, ROWS).await
            })
        });
}
