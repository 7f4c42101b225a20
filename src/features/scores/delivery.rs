//! Sends each waiting win to the server, and follows it until the server has judged it.

use std::{collections::VecDeque, time::Duration};

use bevy::{ecs::system::SystemParam, prelude::*};
use halma_protocol::{Refusal, Status, Submission};
use halma_text::say;

use super::{
    account_points::AccountPoints,
    file::Receipt,
    owners::{Owner, Owners, OwnersAtServer},
    reconcile::reconcile,
    results::Results,
};
use crate::{
    platform,
    services::{
        api::ApiError,
        backlog::Backlog,
        frames::Step,
        jobs::{Job, Jobs, finished},
        server::{AccountChecked, CheckAccount, Server, SignedOutByServer},
        storage::Storage,
    },
    ui::{Dialog, Icon, Navigate, Question, Screen},
};

const BETWEEN_ENQUIRIES: Duration = Duration::from_secs(2);
const AFTER_FAILURE: Duration = Duration::from_secs(30);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Delivery>().init_resource::<AccountPoints>().add_message::<GiveWins>();
    app.add_systems(OnEnter(Screen::Scores), |mut checks: MessageWriter<CheckAccount>| {
        _ = checks.write(CheckAccount)
    });
    let ask = ask.run_if(in_state(Screen::Scores).and_then(in_state(Dialog::NONE)));
    app.add_systems(
        Update,
        (note_first_user, doubt_receipts, follow_account, give_wins, deliver, ask)
            .chain()
            .in_set(Step::React),
    );
}

/// Makes the wins of these games those of the signed-in account.
#[derive(Message, Clone)]
struct GiveWins(Vec<String>);

/// The progress of sending wins to the server.
#[derive(Resource, Default)]
struct Delivery {
    /// Nothing is sent with a token until its account has been checked.
    checked_token: Option<String>,
    must_ask: bool,
    /// The running request, which gives the game that it is about and the server's answer.
    request: Option<Job<(String, Result<Submission, ApiError>)>>,
    /// The pause after a request has failed.
    pause: Option<Job<()>>,
    queued: VecDeque<(String, u64)>,
}

#[derive(SystemParam)]
struct StoredWins<'w> {
    results: ResMut<'w, Results>,
    owners: ResMut<'w, Owners>,
    storage: Res<'w, Storage>,
    /// News of the account waits until it can be held against every win.
    backlog: Option<Res<'w, Backlog<Results>>>,
}

/// The question whether to give this account the others' wins that are waiting, or if none is, about those
/// that have been sent.
pub(super) fn question(server: &Server, owners: &Owners, results: &Results) -> Option<Question> {
    let address = server.address.as_ref()?;
    let others = results.wins().filter(|won| owners.is_anothers(address, won.game));
    let (sent, waiting): (Vec<_>, Vec<_>) = others.partition(|won| won.is_accepted(address));
    let offered = [waiting, sent].into_iter().find(|wins| !wins.is_empty())?;
    let (wins, games) = (offered.len(), offered.iter().map(|won| won.game.to_owned()).collect());
    let asked = say!(give_wins_question, wins, name = server.user.as_ref()?.name.as_str());
    Some(Question {
        asked,
        upshot: say!(give_wins_upshot),
        symbol: Icon::Trophy,
        yes: say!(give_wins),
        action: GiveWins(games).into(),
    })
}

/// Someone who was signed in before owners were kept owns the wins, even if they sign out offline.
fn note_first_user(server: Res<Server>, mut stored: StoredWins) {
    let Some((address, user)) = server.address.as_ref().zip(server.user.as_ref()) else { return };
    if server.is_added() && stored.owners.at(address).is_none() {
        stored.owners.set(
            address,
            OwnersAtServer { last: Owner::of(user), others: default() },
            &stored.storage,
        );
    }
}

/// After a sign-out by the server, makes the wins wait again for whichever account is checked next.
fn doubt_receipts(
    mut sign_outs: MessageReader<SignedOutByServer>,
    mut is_due: Local<bool>,
    server: Res<Server>,
    mut stored: StoredWins,
) {
    *is_due |= sign_outs.read().count() > 0;
    let is_signed_out = stored.backlog.is_none() && std::mem::take(&mut *is_due);
    let Some(address) = server.address.as_ref().filter(|_| is_signed_out) else { return };
    let own = stored
        .results
        .wins()
        .filter(|won| won.is_accepted(address) && !stored.owners.is_anothers(address, won.game));
    let cleared = own.map(|won| (won.game.to_owned(), None)).collect();
    stored.results.set_receipts(address, cleared, &stored.storage);
}

fn follow_account(
    (mut checks, mut check_again): (MessageReader<AccountChecked>, MessageWriter<CheckAccount>),
    mut was_too_early: Local<bool>,
    server: Res<Server>,
    (mut delivery, mut points): (ResMut<Delivery>, ResMut<AccountPoints>),
    mut stored: StoredWins,
) {
    if stored.backlog.is_some() {
        return *was_too_early |= checks.read().count() > 0;
    }
    check_again.write_batch(std::mem::take(&mut *was_too_early).then_some(CheckAccount));
    let Some(AccountChecked(sent)) = checks.read().last() else { return };
    let Some((address, user)) = server.address.as_ref().zip(server.user.as_ref()) else { return };
    *points = AccountPoints::of(&user.token, sent);
    let outcome = reconcile(&stored.results, address, stored.owners.at(address), Owner::of(user), sent);
    stored.owners.set(address, outcome.owners, &stored.storage);
    if !outcome.receipts.is_empty() {
        stored.results.set_receipts(address, outcome.receipts, &stored.storage);
    }
    let (checked_token, must_ask) = (Some(user.token.clone()), delivery.must_ask || outcome.must_ask);
    *delivery = Delivery { checked_token, must_ask, queued: outcome.queued, ..default() };
}

fn ask(
    mut delivery: ResMut<Delivery>,
    server: Res<Server>,
    (owners, results): (Res<Owners>, Res<Results>),
    mut navigate: MessageWriter<Navigate>,
) {
    if std::mem::take(&mut delivery.must_ask) {
        navigate.write_batch(question(&server, &owners, &results).map(Navigate::Interrupt));
    }
}

fn give_wins(mut requests: MessageReader<GiveWins>, server: Res<Server>, mut stored: StoredWins) {
    let Some((GiveWins(games), address)) = requests.read().last().zip(server.address.as_ref()) else {
        return;
    };
    let Some(mut owners) = stored.owners.at(address).cloned() else { return };
    games.iter().for_each(|game| _ = owners.others.remove(game));
    stored.results.set_receipts(
        address,
        games.iter().map(|game| (game.clone(), None)).collect(),
        &stored.storage,
    );
    stored.owners.set(address, owners, &stored.storage);
}

fn deliver(
    (mut delivery, mut points): (ResMut<Delivery>, ResMut<AccountPoints>),
    server: Res<Server>,
    mut stored: StoredWins,
    jobs: Res<Jobs>,
    mut checks: MessageWriter<CheckAccount>,
) {
    if server.token().is_none() || server.token() != delivery.checked_token.as_deref() {
        return *delivery = default();
    }
    let Some(client) = server.client() else { return };
    if finished(&mut delivery.pause).is_some() || stored.results.is_changed() {
        delivery.pause = None;
    }
    if let Some((game, answer)) = finished(&mut delivery.request) {
        let mut file = |game, receipt| {
            stored.results.set_receipts(&client.server, [(game, Some(receipt))].into(), &stored.storage)
        };
        match answer {
            Ok(Submission { status: Status::Queued, id, .. })
            | Err(ApiError::Refused(409, Refusal { id: Some(id), .. })) => {
                delivery.queued.push_back((game, id));
            }
            Ok(submission @ Submission { status: Status::Accepted, .. }) => {
                points.add(&submission);
                file(game, Receipt::Accepted);
            }
            Ok(Submission { status: Status::Unchecked, reason, .. }) => {
                file(game, Receipt::Unchecked(reason.unwrap_or_default()))
            }
            Ok(Submission { status: Status::Refused, reason, .. }) => {
                file(game, Receipt::Refused(reason.unwrap_or_default()))
            }
            Err(ApiError::Refused(413 | 422, refusal)) => file(game, Receipt::Refused(refusal.reason)),
            Err(error) => {
                checks.write_batch(error.is("invalid_token").then_some(CheckAccount));
                delivery.pause = Some(jobs.run(platform::sleep(AFTER_FAILURE)));
            }
        }
    }
    if delivery.request.is_some() || delivery.pause.is_some() {
        return;
    }
    let is_queued = |game| delivery.queued.iter().any(|(queued, _)| queued == game);
    let mut unsent = stored.results.wins().filter(|won| !won.receipts.contains_key(&client.server));
    if let Some(won) =
        unsent.find(|won| !is_queued(won.game) && !stored.owners.is_anothers(&client.server, won.game))
    {
        let (game, record) = (won.game.to_owned(), won.record.to_owned());
        delivery.request = Some(jobs.run(async move { (game, client.submit(record).await) }));
    } else if let Some((game, id)) = delivery.queued.pop_front() {
        delivery.request = Some(jobs.run(async move {
            platform::sleep(BETWEEN_ENQUIRIES).await;
            (game, client.submission(id).await)
        }));
    }
}
