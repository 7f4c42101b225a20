//! The table that the player has gone to: first its lobby, then its board, until they go elsewhere.

use bevy::{ecs::system::SystemParam, prelude::*};
use halma_table::{Action as Deed, Phase, TableLink};
use halma_text::Phrase;

use super::{file::Known, known::Tables, mailbox::Mailbox, requests};
use crate::{
    game::{Connection, News, OpenMatch, OpenTable, OpenTableLink, StartPlay, TableState},
    platform,
    services::{server::Server, storage::Storage},
    ui::{Action, Navigate, Screen},
};

const OPEN_TABLE_KEY: &str = "open-table";

#[derive(Resource)]
pub(super) enum Visit {
    Seeking,
    /// With a way to try again.
    Failed(Phrase, Option<Action>),
    At(Stay),
}

pub(super) struct Stay {
    pub(super) id: String,
    pub(super) connection: Connection,
    /// A seat has been asked for.
    pub(super) is_sitting_down: bool,
    is_new: bool,
}

impl Visit {
    pub(super) fn at(id: String, connection: Connection) -> Self {
        Self::At(Stay { id, connection, is_sitting_down: false, is_new: true })
    }

    pub(super) fn stay(&self) -> Option<&Stay> {
        if let Self::At(stay) = self { Some(stay) } else { None }
    }
}

/// What most of this feature's systems work with.
#[derive(SystemParam)]
pub(super) struct Context<'w> {
    pub(super) tables: ResMut<'w, Tables>,
    pub(super) visit: Option<ResMut<'w, Visit>>,
    pub(super) server: Res<'w, Server>,
    pub(super) storage: Res<'w, Storage>,
    pub(super) mailbox: Res<'w, Mailbox>,
}

impl Context<'_> {
    pub(super) fn open(&self) -> Option<&Known> {
        self.tables.get(&self.visit.as_ref()?.stay()?.id)
    }

    pub(super) fn is_open(&self, id: &str) -> bool {
        self.visit.as_ref().and_then(|visit| visit.stay()).is_some_and(|stay| stay.id == id)
    }

    /// Does nothing unless that table is the open one.
    pub(super) fn change_stay(&mut self, id: &str, change: impl FnOnce(&mut Stay)) {
        if self.is_open(id)
            && let Some(Visit::At(stay)) = self.visit.as_deref_mut()
        {
            change(stay);
        }
    }

    pub(super) fn put(&mut self, known: Known) {
        self.tables.put(known, &self.storage);
    }

    pub(super) fn act(&self, known: &Known, deed: Deed) {
        let (client, id) = (known.client(&self.server), known.state.id.clone());
        self.mailbox.jobs.detach(requests::act(client, id, deed, self.mailbox.clone()));
    }

    /// Gives up the seat too, so that nobody waits for it.
    pub(super) fn leave(&mut self, id: &str) {
        if let Some(known) = self.tables.forget(id, &self.storage).filter(|known| known.state.you.is_some()) {
            self.act(&known, Deed::Leave);
        }
    }
}

/// Has a page that is loaded again return to its table.
pub(crate) fn resume(app: &mut App) {
    if let Some(id) = platform::recall(OPEN_TABLE_KEY).filter(|id| !id.is_empty()) {
        app.world_mut().write_message(OpenTableLink(TableLink::new(None, id, None)));
    }
}

/// That of its saved game, once it is over.
pub(super) fn game_name(table: &TableState) -> String {
    format!("game-table-{}", table.id)
}

pub(super) fn show(
    mut commands: Commands,
    (visit, tables, screen): (Option<ResMut<Visit>>, Res<Tables>, Res<State<Screen>>),
    mut starts: MessageWriter<StartPlay>,
    mut navigate: MessageWriter<Navigate>,
) {
    let Some(mut visit) =
        visit.filter(|visit| visit.is_changed() || tables.is_changed() || screen.is_changed())
    else {
        return;
    };
    let is_changed = visit.is_changed();
    let Visit::At(stay) = visit.bypass_change_detection() else {
        commands.remove_resource::<OpenTable>();
        navigate.write_batch((is_changed && *screen != Screen::Lobby).then_some(Navigate::To(Screen::Lobby)));
        return;
    };
    let Some(Known { state, key, .. }) = tables.get(&stay.id) else { return };
    let (connection, has_key) = (stay.connection.clone(), key.is_some());
    commands.insert_resource(OpenTable { state: state.clone(), connection, has_key });
    let is_new = std::mem::take(&mut stay.is_new);
    if is_new {
        platform::remember(OPEN_TABLE_KEY, &stay.id);
    }
    if state.phase != Phase::Lobby && (is_new || *screen == Screen::Lobby) {
        let game = state.game();
        let news =
            News { turns: if state.you.is_some() { News::unseen_turns(&game) } else { 0 }, words: None };
        starts.write(StartPlay { name: game_name(state), game, news, table: Some(stay.id.clone()) });
    } else if is_new && *screen != Screen::Lobby {
        navigate.write(Navigate::To(Screen::Lobby));
    }
}

/// A finished table is done with once it has been seen, unless a rematch may come of it.
fn is_done_with(table: &TableState) -> bool {
    let may_be_rematched = table.rematch.is_some() || table.others().next().is_some();
    let is_hoping = may_be_rematched && table.own_chair().is_some_and(|chair| chair.wants_rematch);
    table.you.is_none() || (table.phase == Phase::Over && !is_hoping)
}

pub(super) fn end(
    mut commands: Commands,
    mut context: Context,
    (screen, game): (Res<State<Screen>>, Option<Res<OpenMatch>>),
    mut last: Local<Option<String>>,
) {
    let is_online = game.is_some_and(|game| game.table().is_some());
    let goes_on = match **screen {
        Screen::Lobby => true,
        Screen::Play => is_online,
        other => other.is_detour(),
    };
    let open = context.visit.as_ref().and_then(|visit| visit.stay()).filter(|_| goes_on).map(|stay| &stay.id);
    if last.as_ref() != open
        && let Some(id) = std::mem::replace(&mut *last, open.cloned())
        && context.tables.get(&id).is_some_and(|known| is_done_with(&known.state))
    {
        context.leave(&id);
    }
    if !goes_on && context.visit.is_some() {
        platform::remember(OPEN_TABLE_KEY, "");
        commands.remove_resource::<Visit>();
        commands.remove_resource::<OpenTable>();
        if is_online {
            commands.remove_resource::<OpenMatch>();
        }
    }
}
