//! The player's tables, with those that wait for them first.

use bevy::prelude::*;
use halma_protocol::{Phase, TableLink};
use halma_text::{names, say};

use super::{commands::TableCommand, file::KnownTable, known::KnownTables, visit::game_name, words};
use crate::{
    board::diagram::miniature,
    game::{AtStake, GamesAtTables, OpenTableLink, TableState, clock::Now, rematch},
    ui::{
        Action, Element, Icon, Navigate, Question, View,
        element::{column, paragraph, row},
        theme::{ACCENT, BODY, CLEAR, MUTED, RADIUS, SMALL, WASH},
        widgets::{entry, heading, icon_button, list},
    },
};

/// Whether a table is listed. One that the player has left stays in sight while the server has not heard of that.
pub(super) fn is_shown(known: &KnownTable) -> bool {
    let table = &known.state;
    match known.removed_at {
        None => table.has_or_wants_seat(),
        Some(_) => table.unsent.is_overdue && table.phase != Phase::Over && known.missing_since.is_none(),
    }
}

/// A finished game is saved at once, but stays on this list until the player has seen its end.
pub(super) fn publish(tables: Res<KnownTables>, mut games: ResMut<GamesAtTables>) {
    if tables.is_changed() {
        let shown = tables.values().filter(|known| is_shown(known));
        games.set_if_neq(GamesAtTables(shown.map(|known| game_name(&known.state)).collect()));
    }
}

/// Has the engine keep quiet about the games that the player is playing against other people.
pub(super) fn guard(tables: Res<KnownTables>, mut at_stake: ResMut<AtStake>) {
    if tables.is_changed() {
        let seated = tables.values().filter(|known| known.is_seated() && known.missing_since.is_none());
        let playing =
            seated.filter(|known| known.state.phase == Phase::Playing && known.state.has_other_people());
        let positions = playing.map(|known| known.state.stored().game.position().clone()).collect();
        at_stake.reborrow().map_unchanged(|at_stake| &mut at_stake.online).set_if_neq(positions);
    }
}

pub(super) fn describe(view: &View) -> Option<Element> {
    let mut tables: Vec<_> = view.get::<KnownTables>().values().filter(|known| is_shown(known)).collect();
    tables.sort_by_key(|known| {
        (!known.waits_for_you(), known.missing_since.is_some(), known.state.phase == Phase::Over)
    });
    let lines: Vec<_> = tables.into_iter().map(|known| line(known, view.get::<Now>())).collect();
    (!lines.is_empty()).then(|| column(8.0).child(heading(say!(your_tables))).child(list(lines)))
}

/// The action that leaves a table. It asks first, unless the game is over or the seat is only claimed.
pub(super) fn leaving(table: &TableState, then: Option<Action>) -> Action {
    let action = then.into_iter().fold(TableCommand::Leave(table.id.clone()).into(), Action::and);
    if table.phase == Phase::Over || table.own_claim().is_some() {
        return action;
    }
    let upshot = match table.owes_first_move() {
        true => say!(leaving_calls_off),
        false => say!(leave_table_for_good, has_begun = table.phase != Phase::Lobby),
    };
    let (asked, yes) = (say!(leave_table_question), say!(leave));
    Navigate::Ask(Question { asked, upshot, symbol: Icon::SignOut, yes, action }).into()
}

fn line(known: &KnownTable, now: &Now) -> Element {
    let table = &known.state;
    let (game, waits, id) = (&table.stored().game, known.waits_for_you(), &table.id);
    let (name, state) = (names::variant(game.variant()), words::state(known, now));
    let is_unsent = table.unsent.mv.is_some() || table.unsent.is_overdue;
    let wish = (table.phase == Phase::Over).then(|| rematch::words(&table.stored_game(), table)).flatten();
    let words = column(2.0)
        .grow()
        .child(paragraph(name.clone(), BODY).bold())
        .children(words::people(table).map(|people| paragraph(people, SMALL).breaking_anywhere()))
        .child(
            paragraph(state.clone(), SMALL)
                .breaking_anywhere()
                .ink(if waits || is_unsent { ACCENT } else { MUTED })
                .when(waits, Element::bold),
        )
        .children(wish.map(|wish| paragraph(wish, SMALL).breaking_anywhere().ink(ACCENT)))
        .children(words::terms(table).map(|terms| paragraph(terms, SMALL).ink(MUTED)));
    let open = entry().grow().fill(if waits { WASH } else { CLEAR }, RADIUS);
    let open = open.children([miniature(game.position(), table.stored().palette(), 64.0), words]);
    if known.removed_at.is_some() {
        return row(0.0).child(open);
    }
    let link = OpenTableLink(TableLink::new(None, id.clone(), None));
    row(4.0).children([
        open.on_tap(say!(two_facts, first = name, second = state), link).id(format!("table/{id}")),
        icon_button(Icon::SignOut, say!(leave_table), leaving(table, None))
            .ink(MUTED)
            .id(format!("leave_table/{id}")),
    ])
}
