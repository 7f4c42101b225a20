//! The player's tables, with those that wait for them first.

use bevy::prelude::*;
use halma_table::{Phase, TableLink};
use halma_text::{Phrase, names, say};

use super::{commands::TableCommand, known::Tables, words};
use crate::{
    board::diagram::miniature,
    game::{OpenTableLink, TableState},
    ui::{
        Action, Element, Icon, Navigate, Question, View,
        element::{column, paragraph, row},
        theme::{CARD, GOLD, MUTED, RADIUS},
        widgets::{heading, quiet_icon_button},
    },
};

pub(super) fn describe(view: &View) -> Option<Element> {
    let mut tables = Vec::from_iter(view.get::<Tables>().seated().map(|known| &known.state));
    tables.sort_by_key(|table| (!table.waits_for_you(), table.phase == Phase::Over));
    (!tables.is_empty())
        .then(|| column(8.0).child(heading(say!(your_tables))).children(tables.into_iter().map(line)))
}

/// Asks first, unless the game is over.
pub(super) fn leaving(table: &TableState, then: Option<Action>) -> Action {
    let action = then.into_iter().fold(TableCommand::Leave(table.id.clone()).into(), Action::and);
    if table.phase == Phase::Over {
        return action;
    }
    let upshot = say!(leave_table_for_good, has_begun = table.phase != Phase::Lobby);
    let (asked, yes) = (say!(leave_table_question), say!(leave));
    Navigate::Ask(Question { asked, upshot, symbol: Icon::SignOut, yes, action }).into()
}

fn line(table: &TableState) -> Element {
    let (game, waits, id) = (&table.stored().game, table.waits_for_you(), &table.id);
    let (name, state) = (names::variant(game.variant()), words::state(table));
    let people = Phrase::list(table.chairs().filter_map(|(seat, _)| words::person(table, seat)));
    let words = column(2.0)
        .grow()
        .child(paragraph(name.clone(), 15.0).bold())
        .children(people.map(|people| paragraph(people, 13.0).breaking_anywhere()))
        .child(
            paragraph(state.clone(), 13.0)
                .breaking_anywhere()
                .ink(MUTED)
                .when(waits, |state| state.bold().ink(GOLD)),
        )
        .children(words::terms(table).map(|terms| paragraph(terms, 13.0).ink(MUTED)));
    let open =
        row(8.0).grow().padding(6.0, 4.0).fill(CARD, RADIUS).outlined(if waits { GOLD } else { CARD }, 2.0);
    let open = open.children([miniature(game.position(), game.palette(), 64.0), words]);
    let link = OpenTableLink(TableLink::new(None, id.clone(), None));
    row(4.0).children([
        open.on_tap(say!(two_facts, first = name, second = state), link).id(format!("table/{id}")),
        quiet_icon_button(Icon::SignOut, say!(leave_table), leaving(table, None))
            .id(format!("leave_table/{id}")),
    ])
}
