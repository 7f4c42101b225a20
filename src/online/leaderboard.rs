//! Fetches the page of the leaderboard that the scores screen shows.

use bevy::prelude::*;
use halma_ranking::api::Leaderboard;
use halma_rules::Variant;

use super::{Command, Failure, Online};
use crate::{
    Screen, Step,
    announcer::Notices,
    errands::{Errand, Errands, finished},
    scores::Ledger,
    storage::Clerk,
    ui::Action,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Standings>();
    app.add_systems(OnExit(Screen::Scores), |mut standings: ResMut<Standings>| *standings = default());
    app.add_systems(Update, keep_fresh.in_set(Step::React).run_if(in_state(Screen::Scores)));
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct View {
    pub(crate) variant: Option<Variant>,
    pub(crate) page: u32,
}

impl View {
    pub(super) const ROWS: u32 = 10;

    pub(crate) fn top(variant: Option<Variant>) -> Self {
        Self { variant, page: 1 }
    }
}

#[derive(Resource, Default)]
pub(crate) struct Standings {
    /// None while the device's own scores are showing.
    pub(crate) view: Option<View>,
    /// The last one stays up while the next is on its way.
    pub(crate) answer: Option<Result<Leaderboard, Failure>>,
    request: Option<Errand<Result<Leaderboard, Failure>>>,
}

impl Standings {
    pub(crate) fn is_loading(&self) -> bool {
        self.request.is_some()
    }
}

fn keep_fresh(
    mut actions: MessageReader<Action>,
    mut standings: ResMut<Standings>,
    mut online: ResMut<Online>,
    ledger: Res<Ledger>,
    errands: Res<Errands>,
    clerk: Res<Clerk>,
    mut notices: ResMut<Notices>,
) {
    let mut stale = online.is_changed() || ledger.is_changed();
    for action in actions.read() {
        if let Action::Online(Command::Show(view)) = action {
            (standings.view, stale) = (*view, true);
        }
    }
    match finished(&mut standings.request) {
        Some(Err(failure)) if failure.is("invalid_token") => {
            online.expire(&clerk, &mut notices);
            stale = true;
        }
        Some(answer) => standings.answer = Some(answer),
        None => {}
    }
    if stale {
        standings.request =
            standings.view.zip(online.client()).map(|(view, client)| errands.run(client.leaderboard(view)));
    }
}
