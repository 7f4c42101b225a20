//! What the network's tasks have to tell the game.

use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;

use super::{file::KnownTable, outbox::UnsentRequest, waiting_tables::WaitingTables};
use crate::{
    game::TableState,
    services::{api::ApiError, jobs::Jobs},
};

pub(super) fn plugin(app: &mut App) {
    let jobs = app.world().resource::<Jobs>().clone();
    app.insert_resource(Mailbox { news: default(), waiting_tables: default(), jobs });
}

/// What a network task has learnt about one table.
pub(super) enum TableNews {
    Changed(TableState),
    /// The server has an older table than it once had, as after a backup was restored.
    Rewound(TableState),
    /// A table from the list of this server. It may be new to this device.
    Listed(String, TableState),
    /// The answer to a request: the table with its effect, or the server's refusal.
    Answered(UnsentRequest, Result<TableState, ApiError>),
    /// What is unsent has had no answer for a while.
    Silence,
    /// The table that follows this one.
    Rematch(KnownTable),
    /// The server says that it has no such table.
    Gone,
    Unreachable(ApiError),
}

/// Carries news from the network's tasks to the game's systems.
#[derive(Resource, Clone)]
pub(super) struct Mailbox {
    /// The news that is not yet taken in, each with its table's id.
    news: Arc<Mutex<Vec<(String, TableNews)>>>,
    pub(super) waiting_tables: WaitingTables,
    pub(super) jobs: Jobs,
}

impl Mailbox {
    pub(super) fn send(&self, id: &str, news: TableNews) {
        if let TableNews::Changed(table) | TableNews::Listed(_, table) | TableNews::Answered(_, Ok(table)) =
            &news
        {
            self.waiting_tables.ring_if_hidden(table);
        }
        let mut waiting = self.news.lock().unwrap_or_else(PoisonError::into_inner);
        // A hidden page may not look for days.
        waiting.retain(|(other, earlier)| other != id || !news.outdates(earlier));
        waiting.push((id.to_owned(), news));
        self.jobs.wake();
    }

    pub(super) fn take(&self) -> Vec<(String, TableNews)> {
        std::mem::take(&mut self.news.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

impl TableNews {
    fn outdates(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Changed(new), Self::Changed(old)) | (Self::Listed(_, new), Self::Listed(_, old)) => {
                new.version > old.version || new.table == old.table || matches!(self, Self::Listed(..))
            }
            (Self::Unreachable(_), Self::Unreachable(_)) | (Self::Gone, Self::Gone) => true,
            _ => false,
        }
    }
}
