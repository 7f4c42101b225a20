//! Signing in by the device flow of RFC 8628, which needs no typing in the game, and signing out.

use std::time::Duration;

use bevy::prelude::*;
use halma_ranking::api::{DeviceCode, Token};
use web_time::Instant;

use super::{Account, Command, Failure, Online, OpenPage, client::Client};
use crate::{
    Step,
    announcer::Announcement,
    errands::{Errand, Errands},
    platform,
    storage::Clerk,
    ui::{Action, Dialog},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SignIn>().add_systems(Update, (obey, follow_flow).chain().in_set(Step::React));
}

#[derive(Resource, Default)]
pub(crate) enum SignIn {
    #[default]
    Idle,
    Asking(Errand<Result<DeviceCode, Failure>>),
    Waiting(DeviceCode, Errand<Result<Token, String>>),
    Failed(String),
}

async fn await_token(client: Client, code: DeviceCode) -> Result<Token, String> {
    let (start, mut interval) = (Instant::now(), Duration::from_secs(code.interval.max(1).into()));
    while start.elapsed().as_secs() < code.expires_in.into() {
        platform::sleep(interval).await;
        match client.device_token(&code.device_code).await {
            Err(failure) if failure.is("authorization_pending") => {}
            // A phone may lose its connection while the browser is in front.
            Err(Failure::Unreachable(_) | Failure::Refused(429 | 500.., _)) => {
                interval += Duration::from_secs(1)
            }
            Err(failure) if failure.is("slow_down") => interval += Duration::from_secs(5),
            answer => return answer.map_err(|failure| failure.to_string()),
        }
    }
    Err("The code has expired.".to_owned())
}

fn obey(
    mut actions: MessageReader<Action>,
    mut online: ResMut<Online>,
    (mut sign_in, mut dialog): (ResMut<SignIn>, ResMut<Dialog>),
    errands: Res<Errands>,
    clerk: Res<Clerk>,
    mut pages: MessageWriter<OpenPage>,
    mut farewell: Local<Option<Errand<()>>>,
) {
    for action in actions.read() {
        let (Action::Online(command), Some(client)) = (action, online.client()) else { continue };
        match (command, &*sign_in) {
            (Command::SignIn, _) => {
                (*sign_in, *dialog) = (SignIn::Asking(errands.run(client.device_code())), Dialog::SignIn)
            }
            (Command::OpenSignInPage, SignIn::Waiting(code, _)) => {
                _ = pages.write(OpenPage(code.verification_uri_complete.clone()))
            }
            (Command::OpenAccountPage, _) => _ = pages.write(OpenPage(format!("{}/account", client.server))),
            (Command::SignOut, _) => {
                *farewell = Some(errands.run(client.sign_out()));
                online.account.take().into_iter().for_each(|account| clerk.remove_account(account));
            }
            _ => {}
        }
    }
}

fn follow_flow(
    mut online: ResMut<Online>,
    mut sign_in: ResMut<SignIn>,
    mut dialog: ResMut<Dialog>,
    errands: Res<Errands>,
    clerk: Res<Clerk>,
    mut pages: MessageWriter<OpenPage>,
    mut announcements: MessageWriter<Announcement>,
) {
    let Some(client) = online.client() else { return };
    *sign_in = match &*sign_in {
        SignIn::Idle => return,
        _ if *dialog != Dialog::SignIn => SignIn::Idle,
        SignIn::Failed(_) => return,
        SignIn::Asking(errand) => match errand.answer() {
            None => return,
            Some(Err(failure)) => SignIn::Failed(failure.to_string()),
            Some(Ok(code)) => {
                pages.write(OpenPage(code.verification_uri_complete.clone()));
                SignIn::Waiting(code.clone(), errands.run(await_token(client, code)))
            }
        },
        SignIn::Waiting(_, errand) => match errand.answer() {
            None => return,
            Some(Err(reason)) => SignIn::Failed(reason),
            Some(Ok(Token { access_token, name, .. })) => {
                announcements.write(Announcement(format!("Signed in as {name}.")));
                let account = Account { server: client.server, name, token: access_token };
                clerk.save_account(account.clone());
                (online.account, *dialog) = (Some(account), Dialog::None);
                SignIn::Idle
            }
        },
    };
}
