//! The sheets that choose the board with its rules, and whose turn it is.

use std::sync::Arc;

use halma_rules::{Family, HouseRule};
use halma_text::{Phrase, names, say};

use super::{
    draft::Draft,
    editor::{Editor, EditorCommand::Edit},
};
use crate::{
    board::diagram::piece,
    services::preferences::Preferences,
    ui::{
        AskText, Dialog, Element, Icon, TextKind, View,
        dialog::{closing, titled},
        element::column,
        widgets::{aside, button, choice, entry, field, list, pickable, switch, titled_detail},
    },
};

pub(super) const BOARD: Dialog = Dialog("position's board");
pub(super) const TURN: Dialog = Dialog("position's turn");

/// No rule looks at a round anywhere near this one.
const LAST_ROUND: u32 = 999;

pub(super) fn board(view: &View) -> Option<Element> {
    let draft = &view.get::<Editor>().draft;
    let (rules, is_solo) = (draft.ruleset, draft.is_solo);
    let boards = |family: Family| {
        let option = |variant| {
            let is_chosen = variant == draft.variant();
            let then = if is_chosen { draft.clone() } else { draft.started(rules.on(variant), is_solo) };
            (names::board(variant), is_chosen, Edit(then))
        };
        field(names::family(family), choice(names::family(family), family.variants().map(option)))
    };
    let solo = switch(say!(solo_crossing), is_solo, Edit(draft.started(rules, !is_solo)));
    let suitable = HouseRule::ALL.iter().copied().filter(|rule| rule.suits(draft.variant()));
    let switches = suitable.map(|rule| {
        let other = if rules.has(rule) { rules.without(rule) } else { rules.with(rule) };
        switch(names::house_rule(rule), rules.has(rule), Edit(draft.with_rules(other)))
    });
    let form = column(12.0)
        .children(names::families_in_order(view.get::<Preferences>().language).map(boards))
        .children([list([solo]), field(say!(house_rules), list(switches))]);
    Some(titled(view, say!(board), form))
}

pub(super) fn turn(view: &View) -> Option<Element> {
    let draft = &view.get::<Editor>().draft;
    let line = |turn| {
        let face =
            entry().children([piece(draft.layout(), turn, 28.0), titled_detail(draft.colour(turn), None)]);
        pickable(face, turn == draft.turn)
            .on_tap(draft.colour(turn), closing(Edit(Draft { turn, ..draft.clone() })))
    };
    let round = draft.has_deadline().then(|| {
        let change = button(Some(Icon::Pencil), say!(round, round = draft.round), asking_round(draft));
        column(8.0).children([aside(say!(position_round_matters)), change])
    });
    let seats = list(draft.seats().filter(|seat| !draft.finished.contains(seat)).map(line));
    Some(titled(view, say!(position_who_moves), column(12.0).child(seats).children(round)))
}

fn asking_round(draft: &Draft) -> AskText {
    let before = draft.clone();
    let accept = move |typed: &str| -> Result<_, Phrase> {
        let round = typed.trim().parse().ok().filter(|round| (1..=LAST_ROUND).contains(round));
        let round = round.ok_or(say!(position_bad_round, last = LAST_ROUND))?;
        Ok(Edit(Draft { round, ..before.clone() }).into())
    };
    let (title, text) = (say!(position_which_round), draft.round.to_string());
    AskText { title, text, kind: TextKind::Short, accept: Arc::new(accept) }
}
