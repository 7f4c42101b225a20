//! Which server the game talks to, and as whom. The account feature signs in and out.

use bevy::prelude::*;
use halma_protocol::SentWin;
use halma_text::Language;

use super::api::Client;
use crate::platform;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<OpenPage>().add_message::<CheckAccount>().add_message::<AccountChecked>();
    app.add_message::<SignedOutByServer>();
}

/// The game's own server, and who is signed in to it.
#[derive(Resource)]
pub(crate) struct Server {
    /// The server's address, without a slash at the end.
    pub(crate) address: Option<String>,
    /// The address is only where the page came from, and may have no leaderboard.
    pub(crate) is_a_guess: bool,
    pub(crate) user: Option<User>,
}

/// The account that is signed in.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct User {
    /// The account's id, which is unknown until the server has been asked.
    pub(crate) id: Option<String>,
    pub(crate) name: String,
    pub(crate) token: String,
}

/// Shows this address in the player's browser.
#[derive(Message, Clone)]
pub(crate) struct OpenPage(pub(crate) String);

impl OpenPage {
    pub(crate) fn address_in(&self, language: Language) -> String {
        format!("{}{}lang={}", self.0, if self.0.contains('?') { '&' } else { '?' }, language.tag())
    }
}

/// Asks the server whether the user is still signed in, and what it has of theirs.
#[derive(Message)]
pub(crate) struct CheckAccount;

/// The user is still signed in. The wins are the account's.
#[derive(Message)]
pub(crate) struct AccountChecked(pub(crate) Vec<SentWin>);

/// The token is no longer good. The account may be gone, and its wins with it.
#[derive(Message)]
pub(crate) struct SignedOutByServer;

impl Server {
    pub(crate) fn new(asked_for: Option<String>) -> Self {
        let built_in = option_env!("HALMA_SERVER").filter(|address| !address.is_empty());
        let named = asked_for.or(built_in.map(str::to_owned));
        let is_a_guess = named.is_none();
        let address =
            named.or_else(platform::own_origin).map(|address| address.trim_end_matches('/').to_owned());
        Self { address, is_a_guess, user: None }
    }

    pub(crate) fn token(&self) -> Option<&str> {
        self.user.as_ref().map(|user| user.token.as_str())
    }

    pub(crate) fn client(&self) -> Option<Client> {
        Some(Client { server: self.address.clone()?, token: self.token().map(str::to_owned) })
    }
}
