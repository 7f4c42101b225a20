//! Keeps the signed-in user stored, and in step with the server and with other windows.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*, window::WindowEvent};
use halma_protocol::Account;
use halma_text::say;

use super::files::{ACCOUNT, AccountFile};
use crate::{
    platform,
    services::{
        api::ApiError,
        files::ChangedElsewhere,
        frames::Step,
        jobs::{Job, Jobs, finished},
        server::{AccountChecked, CheckAccount, Server, SignedOutByServer, User},
        speech::{Notices, Subject},
        storage::Storage,
    },
};

const AFTER_FAILURE: Duration = Duration::from_secs(30);

pub(super) fn plugin(app: &mut App) {
    let stored = Storage::at_start(app, |files| files.load::<AccountFile>(ACCOUNT));
    adopt(&mut app.world_mut().resource_mut::<Server>(), stored);
    app.add_systems(Update, (follow_other_window, check).chain().in_set(Step::Act));
}

fn adopt(server: &mut Server, stored: Option<(String, User)>) {
    server.user =
        stored.filter(|(address, _)| Some(address) == server.address.as_ref()).map(|(_, user)| user);
}

/// The signed-in user and the storage that keeps them.
#[derive(SystemParam)]
pub(super) struct Session<'w> {
    pub(super) server: ResMut<'w, Server>,
    pub(super) storage: Res<'w, Storage>,
}

impl Session<'_> {
    pub(super) fn set_user(&mut self, user: User) {
        let file = AccountFile::of(self.server.address.clone().unwrap_or_default(), user.clone());
        self.server.user = Some(user);
        self.storage.queue(move |files| {
            files.load::<AccountFile>(ACCOUNT);
            files.save(ACCOUNT, &file);
        });
    }

    /// Signs the user out here. It leaves the file alone if another window has signed in since.
    pub(super) fn forget_user(&mut self) {
        let Some(user) = self.server.user.take() else { return };
        self.storage.queue(move |files| {
            if files.load::<AccountFile>(ACCOUNT).is_some_and(|(_, stored)| stored.token == user.token) {
                files.remove(ACCOUNT);
            }
        });
    }
}

fn follow_other_window(mut changes: MessageReader<ChangedElsewhere>, mut server: ResMut<Server>) {
    for file in changes.read().filter(|file| file.name == ACCOUNT) {
        adopt(&mut server, file.content::<AccountFile>());
    }
}

#[derive(Default)]
struct Check {
    token: Option<String>,
    request: Option<Job<Result<Account, ApiError>>>,
}

fn check(
    mut check: Local<Check>,
    (mut requests, mut window_events): (MessageReader<CheckAccount>, MessageReader<WindowEvent>),
    mut session: Session,
    jobs: Res<Jobs>,
    (mut checked, mut signed_out): (MessageWriter<AccountChecked>, MessageWriter<SignedOutByServer>),
    mut notices: ResMut<Notices>,
) {
    // The player may be back from changing the account in the browser.
    let is_back = |event: &&WindowEvent| matches!(event, WindowEvent::WindowFocused(focus) if focus.focused);
    let is_asked = requests.read().count() + window_events.read().filter(is_back).count() > 0;
    let Some((client, user)) = session.server.client().zip(session.server.user.clone()) else {
        return *check = default();
    };
    let ask = |wait| {
        Some(jobs.run(async move {
            platform::sleep(wait).await;
            client.account().await
        }))
    };
    if is_asked || check.token.as_ref() != Some(&user.token) {
        notices.withdraw(Subject::Account);
        return *check = Check { token: Some(user.token), request: ask(Duration::ZERO) };
    }
    match finished(&mut check.request) {
        None => {}
        Some(Ok(Account { id, name, wins })) => {
            let known = User { id: Some(id), name, ..user.clone() };
            if known != user {
                session.set_user(known);
            }
            checked.write(AccountChecked(wins));
        }
        Some(Err(error)) if error.is("invalid_token") => {
            session.forget_user();
            signed_out.write(SignedOutByServer);
            notices.post(Subject::Account, say!(signed_out_by_server));
        }
        Some(Err(_)) => check.request = ask(AFTER_FAILURE),
    }
}
