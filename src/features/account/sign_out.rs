//! Signing out. The server ends the browser's sign-in too, and is told as soon as it can be reached.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    files::{PendingSignOut, SIGN_OUT_PREFIX},
    user::Session,
};
use crate::{
    platform,
    services::{
        api::{ApiError, Client},
        files::ChangedElsewhere,
        format::{Format, now},
        frames::Step,
        jobs::{Job, Jobs, finished},
        server::Server,
        storage::Storage,
    },
};

const AFTER_FAILURE: Duration = Duration::from_secs(10);

pub(super) fn plugin(app: &mut App) {
    let stored: Vec<_> = Storage::at_start(app, |files| {
        let names = files.names(SIGN_OUT_PREFIX).into_iter();
        names.filter_map(|name| Some((name.clone(), files.load::<PendingSignOut>(&name)?))).collect()
    });
    app.insert_resource(SignOuts(stored)).add_message::<SignOut>();
    app.add_systems(Update, (sign_out, follow_other_window, tell_server).chain().in_set(Step::Act));
}

#[derive(Message, Clone)]
pub(super) struct SignOut;

/// The sign-outs that the server has not heard of, each with the name of its file.
#[derive(Resource)]
pub(super) struct SignOuts(Vec<(String, PendingSignOut)>);

impl SignOuts {
    /// Tells the server of them all, and gives the names of their files.
    pub(super) fn send(
        &self,
        server: &Server,
    ) -> impl Future<Output = Result<Vec<String>, ApiError>> + use<> {
        let due: Vec<_> = self.due(server).cloned().collect();
        async move {
            for (_, PendingSignOut { server, signed_out_at, token, .. }) in due.clone() {
                let seconds_ago = now().saturating_sub(signed_out_at) / 1000;
                match (Client { server, token: Some(token) }).sign_out(seconds_ago).await {
                    Err(error) if !error.is("invalid_token") => return Err(error),
                    _ => {}
                }
            }
            Ok(due.into_iter().map(|(name, _)| name).collect())
        }
    }

    fn due(&self, server: &Server) -> impl Iterator<Item = &(String, PendingSignOut)> {
        self.0.iter().filter(|(_, pending)| Some(&pending.server) == server.address.as_ref())
    }
}

fn sign_out(mut requests: MessageReader<SignOut>, mut session: Session, mut sign_outs: ResMut<SignOuts>) {
    let is_asked = requests.read().count() > 0;
    let Some(Client { server, token: Some(token) }) = session.server.client().filter(|_| is_asked) else {
        return;
    };
    let pending = PendingSignOut { version: PendingSignOut::VERSION, server, signed_out_at: now(), token };
    let name = format!("{SIGN_OUT_PREFIX}{:016x}", rand::random::<u64>());
    sign_outs.0.push((name.clone(), pending.clone()));
    session.storage.queue(move |files| _ = files.save(&name, &pending));
    session.forget_user();
}

fn follow_other_window(mut changes: MessageReader<ChangedElsewhere>, mut sign_outs: ResMut<SignOuts>) {
    for file in changes.read().filter(|file| file.name.starts_with(SIGN_OUT_PREFIX)) {
        sign_outs.0.retain(|(name, _)| *name != file.name);
        sign_outs.0.extend(file.content::<PendingSignOut>().map(|pending| (file.name.clone(), pending)));
    }
}

fn tell_server(
    mut job: Local<Option<Job<Vec<String>>>>,
    mut sign_outs: ResMut<SignOuts>,
    server: Res<Server>,
    (jobs, storage): (Res<Jobs>, Res<Storage>),
) {
    if let Some(sent) = finished(&mut job) {
        sign_outs.0.retain(|(name, _)| !sent.contains(name));
        storage.queue(move |files| sent.iter().for_each(|name| files.remove(name)));
    }
    if job.is_none() && sign_outs.due(&server).next().is_some() {
        let sending = sign_outs.send(&server);
        *job = Some(jobs.run(async {
            let Ok(sent) = sending.await else {
                platform::sleep(AFTER_FAILURE).await;
                return Vec::new();
            };
            sent
        }));
    }
}
