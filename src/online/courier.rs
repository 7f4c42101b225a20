//! Sends each waiting win to the server, and follows it until the server has judged it.

use std::{collections::VecDeque, time::Duration};

use bevy::prelude::*;
use halma_ranking::api::{Refusal, Status, Submission};

use super::{Failure, Online};
use crate::{
    Step,
    announcer::Notices,
    errands::{Errand, Errands, finished},
    platform,
    scores::{Ledger, Receipt},
    storage::Clerk,
    ui::Action,
};

const BETWEEN_ENQUIRIES: Duration = Duration::from_secs(2);
const AFTER_FAILURE: Duration = Duration::from_secs(30);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, deliver.in_set(Step::React));
}

#[derive(Default)]
struct Courier {
    /// The game that it is about, and the server's answer.
    trip: Option<Errand<(String, Result<Submission, Failure>)>>,
    rest: Option<Errand<()>>,
    /// Games in the server's queue. After a restart they are sent again, and the server names the first copy.
    queued: VecDeque<(String, u64)>,
}

fn deliver(
    mut courier: Local<Courier>,
    mut online: ResMut<Online>,
    mut ledger: ResMut<Ledger>,
    mut actions: MessageReader<Action>,
    errands: Res<Errands>,
    clerk: Res<Clerk>,
    mut notices: ResMut<Notices>,
) {
    if online.is_changed() {
        *courier = default();
    }
    let asked_to_hurry = actions.read().filter(|action| matches!(action, Action::Online(_))).count() > 0;
    if finished(&mut courier.rest).is_some() || ledger.is_changed() || asked_to_hurry {
        courier.rest = None;
    }
    let Some(client) = online.client().filter(|client| client.token.is_some()) else { return };
    if let Some((game, answer)) = finished(&mut courier.trip) {
        let mut file = |receipt| ledger.file_receipt(&game, &client.server, receipt, &clerk);
        match answer {
            Ok(Submission { status: Status::Queued, id, .. })
            | Err(Failure::Refused(409, Refusal { id: Some(id), .. })) => {
                courier.queued.push_back((game, id));
            }
            Ok(Submission { status: Status::Accepted, .. }) => file(Receipt::Accepted),
            Ok(Submission { status: Status::Unchecked, reason, .. }) => {
                file(Receipt::Unchecked(reason.unwrap_or_default()))
            }
            Ok(Submission { status: Status::Refused, reason, .. }) => {
                file(Receipt::Refused(reason.unwrap_or_default()))
            }
            Err(Failure::Refused(413 | 422, refusal)) => file(Receipt::Refused(refusal.reason)),
            Err(failure) if failure.is("invalid_token") => return online.expire(&clerk, &mut notices),
            Err(_) => courier.rest = Some(errands.run(platform::sleep(AFTER_FAILURE))),
        }
    }
    if courier.trip.is_some() || courier.rest.is_some() {
        return;
    }
    let is_queued = |game: &String| courier.queued.iter().any(|(queued, _)| queued == game);
    let unsent = ledger
        .wins()
        .find(|result| !result.receipts.contains_key(&client.server) && !is_queued(&result.game));
    if let Some((game, (_, record))) =
        unsent.and_then(|result| Some((result.game.clone(), result.win.clone()?)))
    {
        courier.trip = Some(errands.run(async move { (game, client.submit(record).await) }));
    } else if let Some((game, id)) = courier.queued.pop_front() {
        courier.trip = Some(errands.run(async move {
            platform::sleep(BETWEEN_ENQUIRIES).await;
            (game, client.submission(id).await)
        }));
    }
}
