//! The table that the player has gone to: first its lobby, then its board, until they go elsewhere.

use bevy::{ecs::system::SystemParam, prelude::*};
use halma_protocol::{Phase, TableAction, TableLink};
use halma_text::Phrase;

use super::{file::KnownTable, known::KnownTables, mailbox::Mailbox, outbox};
use crate::{
    game::{CatchUp, Connection, KeepGame, OpenMatch, OpenTable, OpenTableLink, StartPlay, TableState},
    platform,
    services::{
        format::now,
        server::Server,
        speech::{Notices, Subject},
        storage::Storage,
    },
    ui::{Action, Navigate, Screen},
};

const OPEN_TABLE_KEY: &str = "open-table";

/// How far the player has come on the way to a table.
#[derive(Resource)]
pub(super) enum Visit {
    Searching,
    /// Why no table was found, with a way to try again.
    Failed(Phrase, Option<Action>),
    /// Why the game was called off, with a way to look for another.
    CalledOff(Phrase, Option<Action>),
    At(VisitedTable),
}

/// The table that the player has reached.
pub(super) struct VisitedTable {
    pub(super) id: String,
    pub(super) connection: Connection,
    is_new: bool,
}

impl Visit {
    pub(super) fn at(id: String, connection: Connection) -> Self {
        Self::At(VisitedTable { id, connection, is_new: true })
    }

    pub(super) fn visited(&self) -> Option<&VisitedTable> {
        if let Self::At(visited) = self { Some(visited) } else { None }
    }
}

/// What most of this feature's systems work with.
#[derive(SystemParam)]
pub(super) struct Context<'w> {
    pub(super) tables: ResMut<'w, KnownTables>,
    pub(super) visit: Option<ResMut<'w, Visit>>,
    pub(super) server: Res<'w, Server>,
    pub(super) storage: Res<'w, Storage>,
    pub(super) mailbox: Res<'w, Mailbox>,
    kept: MessageWriter<'w, KeepGame>,
}

impl Context<'_> {
    pub(super) fn open(&self) -> Option<&KnownTable> {
        self.tables.get(&self.visit.as_ref()?.visited()?.id)
    }

    pub(super) fn is_open(&self, id: &str) -> bool {
        self.visit.as_ref().and_then(|visit| visit.visited()).is_some_and(|visited| visited.id == id)
    }

    /// Sets the state of the connection, if that table is the open one.
    pub(super) fn connect(&mut self, id: &str, connection: Connection) {
        if self.is_open(id)
            && let Some(Visit::At(visited)) = self.visit.as_deref_mut()
        {
            visited.connection = connection;
        }
    }

    /// Takes the player to the table `next`, if they are at the table `id`.
    pub(super) fn go_on(&mut self, id: &str, next: &str) {
        if self.is_open(id)
            && let Some(visit) = &mut self.visit
        {
            **visit = Visit::at(next.to_owned(), Connection::Live);
        }
    }

    pub(super) fn put(&mut self, known: KnownTable) {
        self.tables.put(known, &self.storage);
    }

    /// Adds a table that has just been fetched to what is known of it.
    pub(super) fn come_to(&mut self, mut found: KnownTable) {
        let Some(own) = self.tables.get(&found.state.id).cloned() else { return self.put(found) };
        let key = found.key.take().or(own.key.clone());
        self.put(match own.is_seated() {
            true => KnownTable { key, ..own },
            false => KnownTable::new(found.server, key, own.state.followed_by(found.state)),
        });
    }

    /// Takes the table off the list. The server gives the seat up, unless another device has it.
    pub(super) fn leave(&mut self, id: &str) {
        let Some(mut known) = self.tables.get(id).filter(|known| known.removed_at.is_none()).cloned() else {
            return;
        };
        if !known.is_stored() {
            return self.tables.forget(id, &self.storage);
        }
        if known.missing_since.is_some() {
            self.keep_unfinished(&known);
        }
        known.state.unsent.claiming = None;
        // A seat that was asked for may have been given, with only the answer lost.
        if known.state.unsent.sitting.take().is_some() || known.state.you.is_some() {
            outbox::add(
                &mut known.state,
                TableAction::Leave,
                Some(known.device.unwrap_or_else(rand::random)),
            );
        }
        self.put(KnownTable { removed_at: Some(now()), ..known });
    }

    pub(super) fn keep_game(&mut self, table: &TableState) {
        if table.called_off.is_some() || (table.called.is_some() && table.ply < 2) {
            return;
        }
        // With today's date, a game that ended days ago would count in this evening's tally.
        let played_at = table.moved_at.filter(|_| table.phase == Phase::Over).unwrap_or_else(now);
        let may_be_saved = !self.tables.contains_key(&table.id);
        self.kept.write(KeepGame {
            name: game_name(table),
            game: table.stored_game(),
            played_at,
            may_be_saved,
        });
    }

    /// Saves the game of a table that the server no longer has. Returns whether there was anything to keep.
    pub(super) fn keep_unfinished(&mut self, known: &KnownTable) -> bool {
        let is_worth_it = known.is_seated() && known.state.ply > 0 && known.state.phase != Phase::Over;
        if is_worth_it {
            self.keep_game(&known.state);
        }
        is_worth_it
    }
}

/// Has a page that is loaded again return to its table.
pub(super) fn resume(app: &mut App) {
    if let Some(id) = platform::recall(OPEN_TABLE_KEY).filter(|id| !id.is_empty()) {
        app.world_mut().write_message(OpenTableLink(TableLink::new(None, id, None)));
    }
}

/// The name under which a table's game is saved once it is over.
pub(super) fn game_name(table: &TableState) -> String {
    format!("game-table-{}", table.id)
}

/// Publishes the visited table as `OpenTable`, which the lobby and the board follow.
pub(super) fn show(
    mut commands: Commands,
    (visit, tables, screen): (Option<ResMut<Visit>>, Res<KnownTables>, Res<State<Screen>>),
    mut starts: MessageWriter<StartPlay>,
    mut navigate: MessageWriter<Navigate>,
) {
    let Some(mut visit) =
        visit.filter(|visit| visit.is_changed() || tables.is_changed() || screen.is_changed())
    else {
        return;
    };
    let is_changed = visit.is_changed();
    let Visit::At(visited) = visit.bypass_change_detection() else {
        commands.remove_resource::<OpenTable>();
        navigate.write_batch((is_changed && *screen != Screen::Lobby).then_some(Navigate::To(Screen::Lobby)));
        return;
    };
    let Some(KnownTable { state, key, .. }) = tables.get(&visited.id) else { return };
    let (connection, has_key) = (visited.connection.clone(), key.is_some());
    commands.insert_resource(OpenTable { state: state.clone(), connection, has_key });
    let is_new = std::mem::take(&mut visited.is_new);
    if is_new {
        platform::remember(OPEN_TABLE_KEY, &visited.id);
    }
    if state.phase != Phase::Lobby && (is_new || *screen == Screen::Lobby) {
        let game = state.game();
        let catch_up = CatchUp {
            turns: if state.you.is_some() { CatchUp::unseen_turns(&game) } else { 0 },
            words: None,
        };
        starts.write(StartPlay { name: game_name(state), game, catch_up, table: Some(visited.id.clone()) });
    } else if is_new && *screen != Screen::Lobby {
        navigate.write(Navigate::To(Screen::Lobby));
    }
}

/// A finished table is done with once it has been seen, unless a rematch may come of it.
fn is_done_with(table: &TableState) -> bool {
    let may_be_rematched = table.rematch.is_some() || table.company().next().is_some();
    let is_hoping = may_be_rematched && table.own_seat().is_some_and(|player| player.wants_rematch);
    !table.has_or_wants_seat() || (table.phase == Phase::Over && !is_hoping)
}

pub(super) fn end(
    mut commands: Commands,
    mut context: Context,
    (screen, game): (Res<State<Screen>>, Option<Res<OpenMatch>>),
    mut notices: ResMut<Notices>,
    mut last: Local<Option<String>>,
) {
    let is_online = game.is_some_and(|game| game.table().is_some());
    let goes_on = match **screen {
        Screen::Lobby => true,
        Screen::Play => is_online,
        other => other.is_detour(),
    };
    let open = context
        .visit
        .as_ref()
        .and_then(|visit| visit.visited())
        .filter(|_| goes_on)
        .map(|visited| &visited.id);
    if last.as_ref() != open
        && let Some(id) = std::mem::replace(&mut *last, open.cloned())
        && context.tables.get(&id).is_some_and(|known| is_done_with(&known.state))
    {
        context.leave(&id);
    }
    if !goes_on && let Some(visit) = &context.visit {
        visit.visited().into_iter().for_each(|left| notices.withdraw(Subject::Table(left.id.clone())));
        platform::remember(OPEN_TABLE_KEY, "");
        commands.remove_resource::<Visit>();
        commands.remove_resource::<OpenTable>();
        if is_online {
            commands.remove_resource::<OpenMatch>();
        }
    }
}
