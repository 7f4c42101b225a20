//! What is stored of signing in and out. Each names its server, as a secret goes to no other.

use halma_protocol::DeviceCode;
use halma_text::{Phrase, say};
use serde::{Deserialize, Serialize};

use crate::services::{
    format::{Format, stored_as_it_is},
    server::User,
};

pub(super) const ACCOUNT: &str = "account";
pub(super) const SIGN_IN: &str = "sign-in";
pub(super) const SIGN_OUT_PREFIX: &str = "sign-out-";

/// `account.ron`: who is signed in, and at which server.
#[derive(Serialize, Deserialize)]
pub(super) struct AccountFile {
    version: u32,
    server: String,
    /// The account's id, which is unknown until the server has been asked.
    #[serde(default)]
    id: Option<String>,
    name: String,
    token: String,
}

/// A code that waits to be confirmed in the browser.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct PendingCode {
    pub(super) version: u32,
    pub(super) server: String,
    pub(super) asked_at: u64,
    pub(super) code: DeviceCode,
}

/// A sign-out that the server has not yet heard of.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct PendingSignOut {
    pub(super) version: u32,
    pub(super) server: String,
    pub(super) signed_out_at: u64,
    pub(super) token: String,
}

impl AccountFile {
    pub(super) fn of(server: String, User { id, name, token }: User) -> Self {
        Self { version: Self::VERSION, server, id, name, token }
    }
}

impl Format for AccountFile {
    const VERSION: u32 = 1;
    /// The server's address and the user.
    type Content = (String, User);

    fn description() -> Phrase {
        say!(file_account)
    }

    fn into_content(self) -> Option<Self::Content> {
        let Self { server, id, name, token, .. } = self;
        Some((server, User { id, name, token }))
    }
}

stored_as_it_is!(PendingCode, version = 1, say!(file_sign_in));

stored_as_it_is!(PendingSignOut, version = 1, say!(file_sign_out));
