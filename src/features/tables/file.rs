//! `table-….ron`: a seat's key, and the table as it was last seen. It stays out of backups, as the key is a secret.

use halma_table::Table;
use halma_text::{Phrase, say};
use serde::{Deserialize, Serialize};

use crate::{
    game::TableState,
    services::{api::Client, format::Format, server::Server},
};

pub(super) const PREFIX: &str = "table-";

/// A table, and how to reach it.
#[derive(Clone)]
pub(super) struct Known {
    pub(super) server: String,
    /// It is made before the seat is asked for, so that a lost answer loses no seat.
    pub(super) key: Option<String>,
    pub(super) state: TableState,
}

/// An account's token goes only to its own server.
pub(super) fn as_user(address: &str, server: &Server) -> Client {
    let token = server.token().filter(|_| server.address.as_deref() == Some(address));
    Client { server: address.to_owned(), token: token.map(str::to_owned) }
}

impl Known {
    /// One that is only watched is not.
    pub(super) fn is_stored(&self) -> bool {
        self.key.is_some() || self.state.you.is_some()
    }

    /// It speaks for the seat, by its key or else by the account.
    pub(super) fn client(&self, server: &Server) -> Client {
        let user = as_user(&self.server, server);
        Client { token: self.key.clone().or(user.token), ..user }
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct TableFile {
    version: u32,
    server: String,
    key: Option<String>,
    /// The server's JSON.
    table: String,
    /// The two ends of a move that the server may not have yet.
    unsent: Option<String>,
}

impl Format for TableFile {
    const VERSION: u32 = 1;
    type Content = Known;

    fn description() -> Phrase {
        say!(file_table)
    }

    fn into_content(self) -> Option<Known> {
        let mut state = TableState::of(serde_json::from_str::<Table>(&self.table).ok()?)?;
        let board = state.stored().game.variant().board();
        (state.unsent, state.deadline) = (self.unsent.and_then(|text| board.parse_ends(&text)), None);
        Some(Known { server: self.server, key: self.key, state })
    }
}

impl TableFile {
    pub(super) fn of(Known { server, key, state }: &Known) -> Self {
        Self {
            version: Self::VERSION,
            server: server.clone(),
            key: key.clone(),
            table: serde_json::to_string(&state.table).expect("a table is plain data"),
            unsent: state.unsent.map(|mv| state.stored().game.variant().board().ends(mv)),
        }
    }
}
