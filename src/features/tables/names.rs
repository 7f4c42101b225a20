//! The other people's names at a table. Anybody can hide one on their own device, and the host can change one.

use std::sync::Arc;

use bevy::prelude::*;
use halma_art::Layout;
use halma_protocol::{ActionKind, Phase};
use halma_rules::Seat;
use halma_text::{Phrase, say};

use super::{visit::Context, words};
use crate::{
    board::diagram::piece,
    game::{OpenTable, TableRequest, player_names},
    services::{
        frames::Step,
        speech::{Notices, Subject},
    },
    ui::{
        AskText, Element, TextKind, View,
        dialog::titled,
        element::{column, row},
        widgets::{aside, button, entry, list, titled_detail},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<HideName>().add_systems(Update, hide.in_set(Step::Act));
}

/// Hides this name at the open table, or with false shows it again.
#[derive(Message, Clone)]
struct HideName(String, bool);

fn hide(mut requests: MessageReader<HideName>, mut context: Context, mut notices: ResMut<Notices>) {
    for HideName(name, is_hidden) in requests.read() {
        let Some(mut known) = context.open().cloned() else { continue };
        let others = known.state.hidden_names().iter().filter(|&other| other != name);
        known.state.hide_names(others.chain(is_hidden.then_some(name)).cloned().collect());
        notices.withdraw(Subject::Table(known.state.id.clone()));
        // A finished game is saved already, with the names that it had then.
        if known.state.phase == Phase::Over && known.state.you.is_some() {
            context.keep_game(&known.state);
        }
        context.put(known);
    }
}

fn renaming(table: &OpenTable, seat: Seat, name: Phrase) -> AskText {
    let accept = move |typed: &str| {
        let name = player_names::from_typed(typed)?.ok_or(say!(name_needed))?;
        Ok(TableRequest::Rename(seat, name).into())
    };
    let text = table.shown_name(seat).and_then(player_names::drawable).unwrap_or_default();
    AskText { kind: TextKind::Name, title: say!(rename_question, name), text, accept: Arc::new(accept) }
}

fn line(table: &OpenTable, seat: Seat) -> Option<Element> {
    let (name, shown) = (table.seats.get(seat.index())?.name.clone()?, words::person(table, seat)?);
    let is_hidden = table.shown_name(seat).is_none();
    let (words, id) = if is_hidden { (say!(show_name), "show_name") } else { (say!(hide_name), "hide_name") };
    let hide = button(None, words, HideName(name, !is_hidden)).id(format!("{id}/{seat}"));
    let rename = table.allows(ActionKind::Rename).then(|| {
        button(None, say!(rename), renaming(table, seat, shown.clone())).id(format!("rename/{seat}"))
    });
    let who = [
        piece(Layout::of_record(table.stored()), seat, 28.0),
        titled_detail(shown, is_hidden.then(|| say!(name_hidden))),
    ];
    Some(match rename {
        None => entry().children(who).child(hide.within(90.0)),
        Some(rename) => column(6.0).padding(6.0, 8.0).children([
            row(12.0).children(who),
            row(8.0).wrapping().children([hide.stretch(), rename.stretch()]),
        ]),
    })
}

pub(super) fn describe(view: &View) -> Option<Element> {
    let table = view.find::<OpenTable>().filter(|table| table.has_other_people())?;
    let lines = table
        .seat_states()
        .filter(|&(seat, _)| Some(seat) != table.you)
        .filter_map(|(seat, _)| line(table, seat));
    Some(titled(view, say!(names_title), column(8.0).children([list(lines), aside(say!(hide_name_advice))])))
}
