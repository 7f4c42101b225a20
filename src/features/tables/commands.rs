//! What the player does at a table.

use std::sync::Arc;

use bevy::prelude::*;
use halma_protocol::{Phase, TableAction, TableLink};
use halma_text::say;

use super::{file::KnownTable, outbox, visit::Context};
use crate::{
    game::{LastSetups, OpenTableLink, TableRequest, player_names},
    services::{frames::Step, server::Server},
    ui::{Action, AskText, TextKind},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<TableCommand>();
    app.add_systems(Update, (obey, pass_on).chain().after(Step::Act).before(Step::Decide));
}

#[derive(Message, Clone)]
pub(super) enum TableCommand {
    /// Takes a seat at the open table, under this name.
    Sit(String),
    /// Takes the table with this id off this device.
    Leave(String),
}

pub(super) fn asking_name(
    server: &Server,
    setups: &LastSetups,
    then: impl Fn(String) -> Action + Send + Sync + 'static,
) -> AskText {
    let accept = move |typed: &str| player_names::from_typed(typed)?.map(&then).ok_or(say!(name_needed));
    let likeliest = server.user.as_ref().map(|user| &user.name).or(setups.names.first());
    AskText {
        kind: TextKind::Name,
        title: say!(own_name_question),
        text: likeliest.cloned().unwrap_or_default(),
        accept: Arc::new(accept),
    }
}

pub(super) fn fresh_key() -> String {
    format!("{:032x}{:032x}", rand::random::<u128>(), rand::random::<u128>())
}

fn obey(mut commands: MessageReader<TableCommand>, mut context: Context, mut setups: ResMut<LastSetups>) {
    for command in commands.read() {
        match (command, context.open().cloned()) {
            (TableCommand::Leave(id), _) => context.leave(id),
            (TableCommand::Sit(name), Some(mut known)) if known.state.you.is_none() => {
                setups.remember_name(name);
                known.key.get_or_insert_with(fresh_key);
                known.state.unsent.sitting = Some(name.clone());
                context.put(known);
            }
            _ => {}
        }
    }
}

/// Tells the server of each seat that is new here, so that clearing it from another device does not give it up.
pub(super) fn hold_seats(mut context: Context) {
    let is_in_use = |known: &KnownTable| match known.state.phase {
        Phase::Playing => true,
        // A device that only lists the account's lobbies must not keep the player from leaving them.
        Phase::Lobby => known.key.is_some() || context.is_open(&known.state.id),
        Phase::Over => false,
    };
    let new = context
        .tables
        .values()
        .filter(|known| known.device.is_none() && known.is_seated() && is_in_use(known));
    for mut known in new.cloned().collect::<Vec<_>>() {
        known.device = Some(rand::random());
        outbox::add(&mut known.state, TableAction::Hold, known.device);
        context.put(known);
    }
}

fn pass_on(
    mut requests: MessageReader<TableRequest>,
    mut context: Context,
    mut links: MessageWriter<OpenTableLink>,
) {
    for request in requests.read() {
        let Some(mut known) = context.open().cloned() else { continue };
        match *request {
            // The board may still be catching up with a move that was made for the player.
            TableRequest::Move(ply, mv)
                if ply == known.state.ply as usize && known.state.unsent.mv.is_none() =>
            {
                known.state.unsent.mv = Some(mv);
                context.put(known);
            }
            TableRequest::Move(..) => {}
            TableRequest::Act(action) => {
                outbox::add(&mut known.state, action, None);
                context.put(known);
            }
            TableRequest::Rename(seat, ref name) => {
                outbox::add_with(&mut known.state, TableAction::Rename { seat }, None, Some(name.clone()));
                context.put(known);
            }
            TableRequest::Claim(seat) => {
                known.key.get_or_insert_with(fresh_key);
                known.state.unsent.claiming = Some(seat);
                context.put(known);
            }
            TableRequest::GoToRematch => {
                let link = |id| OpenTableLink(TableLink::new(Some(known.server), id, known.key));
                links.write_batch(known.state.table.rematch.map(link));
            }
        }
    }
}
