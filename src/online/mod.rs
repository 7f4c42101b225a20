//! The leaderboard's side of the game. Every request is an errand, so none holds up a frame.

mod client;
mod courier;
mod leaderboard;
mod sign_in;

use bevy::prelude::*;

pub(crate) use self::{
    client::Failure,
    leaderboard::{Standings, View},
    sign_in::SignIn,
};
use crate::{Step, announcer::Notices, platform, storage::Clerk};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<OpenPage>().add_plugins((sign_in::plugin, courier::plugin, leaderboard::plugin));
}

/// Lets the game open pages in the player's browser.
pub(super) fn browser_plugin(app: &mut App) {
    let open = |mut pages: MessageReader<OpenPage>| {
        pages.read().for_each(|page| platform::open_page(page.0.clone()))
    };
    app.add_systems(Update, open.in_set(Step::Show));
}

#[derive(Message)]
struct OpenPage(String);

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Command {
    SignIn,
    OpenSignInPage,
    OpenAccountPage,
    SignOut,
    /// The leaderboard, or with none the device's own scores.
    Show(Option<View>),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Account {
    pub(crate) server: String,
    pub(crate) name: String,
    pub(crate) token: String,
}

#[derive(Resource)]
pub(crate) struct Online {
    /// Without a slash at the end.
    pub(crate) server: Option<String>,
    /// The address is only where the page came from, and may have no leaderboard.
    pub(crate) server_is_a_guess: bool,
    pub(crate) account: Option<Account>,
}

impl Online {
    pub(crate) fn new(asked_for: Option<String>, account: Option<Account>) -> Self {
        let built_in = option_env!("HALMA_SERVER").filter(|address| !address.is_empty());
        let named = asked_for.or(built_in.map(str::to_owned));
        let server_is_a_guess = named.is_none();
        let server =
            named.or_else(platform::own_origin).map(|address| address.trim_end_matches('/').to_owned());
        // A token goes to no server but the one that gave it.
        let account = account.filter(|account| Some(&account.server) == server.as_ref());
        Self { server, server_is_a_guess, account }
    }

    fn client(&self) -> Option<client::Client> {
        let token = self.account.as_ref().map(|account| account.token.clone());
        Some(client::Client { server: self.server.clone()?, token })
    }

    /// The server no longer knows the token.
    fn expire(&mut self, clerk: &Clerk, notices: &mut Notices) {
        if let Some(account) = self.account.take() {
            clerk.remove_account(account);
            notices.0.push(
                "The leaderboard has signed you out. Your wins wait here until you sign in again.".to_owned(),
            );
        }
    }
}
