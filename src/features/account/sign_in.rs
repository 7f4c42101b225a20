//! Signing in by the device flow of RFC 8628, which needs no typing in the game.
//!
//! A code outlives its dialog and the game itself, as a phone may discard the game while the browser is in front.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};
use halma_protocol::{DeviceCode, Token};
use halma_text::say;

use super::{
    files::{PendingCode, SIGN_IN},
    sign_out::SignOuts,
    user::Session,
};
use crate::{
    platform,
    services::{
        api::{ApiError, Client},
        format::{Format, now},
        frames::Step,
        jobs::{Job, Jobs},
        server::{OpenPage, Server, User},
        speech::Announcement,
        storage::Storage,
    },
    ui::{Dialog, Navigate},
};

pub(super) const DIALOG: Dialog = Dialog("sign in");
const LONGEST_INTERVAL: Duration = Duration::from_secs(20);

pub(super) fn plugin(app: &mut App) {
    let pending = Storage::at_start(app, |files| files.load::<PendingCode>(SIGN_IN));
    let (server, jobs) = (app.world().resource::<Server>(), app.world().resource::<Jobs>());
    let pending = pending.filter(|pending| Some(&pending.server) == server.address.as_ref());
    app.insert_resource(
        pending.map_or(SignIn::Idle, |pending| SignIn::waiting(pending, Duration::ZERO, jobs)),
    );
    // In this order the dialog is open before any answer is seen, which would otherwise count as called off.
    app.add_message::<BeginSignIn>().add_systems(Update, (follow, begin).chain().in_set(Step::Act));
}

#[derive(Message, Clone)]
pub(super) struct BeginSignIn;

/// How far signing in has come.
#[derive(Resource)]
pub(super) enum SignIn {
    Idle,
    Asking(Job<Result<DeviceCode, ApiError>>),
    Waiting(PendingCode, Job<Result<Token, ApiError>>),
    Failed(ApiError),
}

impl SignIn {
    fn waiting(pending: PendingCode, first_wait: Duration, jobs: &Jobs) -> Self {
        let client = Client { server: pending.server.clone(), token: None };
        let job = jobs.run(await_token(client, pending.code.clone(), first_wait));
        Self::Waiting(pending, job)
    }
}

fn interval(code: &DeviceCode) -> Duration {
    Duration::from_secs(code.interval.max(1).into())
}

/// Asks for the token until there is an answer. The server says when a code has expired, as one that was
/// confirmed in time can still be collected.
async fn await_token(client: Client, code: DeviceCode, first_wait: Duration) -> Result<Token, ApiError> {
    let (mut usual, mut wait) = (interval(&code), first_wait);
    loop {
        platform::sleep(wait).await;
        wait = match client.device_token(&code.device_code).await {
            Err(error) if error.is("authorization_pending") => usual,
            Err(error) if error.is("slow_down") => {
                usual += Duration::from_secs(5);
                usual
            }
            // A phone may lose its connection while the browser is in front.
            Err(error) if error.is_transient() => {
                (wait + Duration::from_secs(1)).min(LONGEST_INTERVAL).max(usual)
            }
            answer => return answer,
        };
    }
}

#[derive(SystemParam)]
struct Outputs<'w> {
    pages: MessageWriter<'w, OpenPage>,
    navigate: MessageWriter<'w, Navigate>,
    announcements: MessageWriter<'w, Announcement>,
}

fn begin(
    mut requests: MessageReader<BeginSignIn>,
    mut sign_in: ResMut<SignIn>,
    (server, sign_outs, jobs): (Res<Server>, Res<SignOuts>, Res<Jobs>),
    mut outputs: Outputs,
) {
    let is_asked = requests.read().count() > 0;
    let Some(client) = server.client().filter(|_| is_asked) else { return };
    outputs.navigate.write(Navigate::Show(DIALOG));
    // A code is offered again while half of its time is left.
    let is_fresh = |pending: &PendingCode| {
        now() < pending.asked_at.saturating_add(u64::from(pending.code.expires_in) * 500)
    };
    match &*sign_in {
        SignIn::Waiting(pending, _) if is_fresh(pending) => {
            outputs.pages.write(OpenPage(pending.code.verification_uri_complete.clone()));
        }
        _ => {
            // Or the browser would still offer the last person's account.
            let signing_out = sign_outs.send(&server);
            *sign_in = SignIn::Asking(jobs.run(async move {
                signing_out.await?;
                client.device_code().await
            }));
        }
    }
}

fn follow(
    mut sign_in: ResMut<SignIn>,
    mut session: Session,
    dialog: Res<State<Dialog>>,
    jobs: Res<Jobs>,
    mut outputs: Outputs,
) {
    let next = match &*sign_in {
        SignIn::Idle => return,
        // Another window has collected the token.
        _ if session.server.user.is_some() => SignIn::Idle,
        SignIn::Failed(_) => return,
        SignIn::Asking(job) => match job.answer() {
            None => return,
            Some(_) if *dialog != DIALOG => SignIn::Idle,
            Some(Err(error)) => SignIn::Failed(error),
            Some(Ok(code)) => {
                outputs.pages.write(OpenPage(code.verification_uri_complete.clone()));
                let (server, first_wait) =
                    (session.server.address.clone().unwrap_or_default(), interval(&code));
                let pending = PendingCode { version: PendingCode::VERSION, server, asked_at: now(), code };
                let stored = pending.clone();
                session.storage.queue(move |files| _ = files.save(SIGN_IN, &stored));
                SignIn::waiting(pending, first_wait, &jobs)
            }
        },
        SignIn::Waiting(_, job) => match job.answer() {
            None => return,
            Some(Err(error)) => SignIn::Failed(error),
            Some(Ok(Token { access_token, name, .. })) => {
                outputs
                    .announcements
                    .write(Announcement(say!(sentence, words = say!(signed_in_as, name = name.as_str()))));
                session.set_user(User { id: None, name, token: access_token });
                SignIn::Idle
            }
        },
    };
    if let SignIn::Waiting(over, _) = std::mem::replace(&mut *sign_in, next) {
        session.storage.queue(move |files| {
            if files.load::<PendingCode>(SIGN_IN) == Some(over) {
                files.remove(SIGN_IN);
            }
        });
    }
}
