//! A player's other device asks for their seat at an online table, and somebody at the table answers.

use bevy::prelude::*;
use halma_protocol::{ActionKind, Claim, Phase, TableAction};
use halma_rules::Seat;
use halma_text::{Phrase, say};

use crate::{
    board::notes::{self, answers},
    game::{OpenMatch, OpenTable, TableRequest, menu::Entry, words},
    services::frames::Step,
    ui::{
        Action, AddViews, Dialog, Element, Icon, Navigate, Question, View,
        dialog::{closing, inner_width, titled},
        element::{column, icon, paragraph},
        theme::{ACCENT, BODY},
        widgets::{aside, button},
    },
};

const SEATS: Dialog = Dialog("seats to claim");

pub(super) fn plugin(app: &mut App) {
    app.add_dialog(SEATS, seats).add_message::<JustWatching>().init_resource::<JustWatching>();
    let choose = |mut choices: MessageReader<JustWatching>, mut chosen: ResMut<JustWatching>| {
        choices.read().for_each(|choice| *chosen = choice.clone())
    };
    app.add_systems(Update, choose.in_set(Step::Act));
}

/// The id of the table at which the watcher has said that no seat is theirs.
#[derive(Message, Resource, Clone, Default)]
struct JustWatching(String);

fn answer(words: Phrase, action: impl Into<Action>) -> Element {
    button(None, words, action).padding(10.0, 0.0).style(|node| node.min_width = px(56))
}

fn people(table: &OpenTable) -> impl Iterator<Item = Seat> {
    table.seat_states().filter(|(_, player)| player.name.is_some()).map(|(seat, _)| seat)
}

/// Who a watcher most likely is: the only person, or the only one who is not connected.
fn likeliest(table: &OpenTable) -> Option<Seat> {
    let is_alone = people(table).count() == 1;
    let mut seats = people(table).filter(|seat| is_alone || !table.seats[seat.index()].connected);
    seats.next().filter(|_| seats.next().is_none())
}

/// Asks once more before a device is let in, as a stranger with the link can make a claim too.
fn letting_in(game: &OpenMatch, Claim { seat, number, .. }: Claim) -> Action {
    let name = words::full_name(game, seat);
    let question = Question {
        asked: say!(claim_question, name = name.clone()),
        upshot: say!(claim_upshot, name, number = number.to_string()),
        symbol: Icon::Phone,
        yes: say!(claim_let_in),
        action: TableRequest::Act(TableAction::AcceptClaim { number }).into(),
    };
    Navigate::Ask(question).into()
}

pub(super) fn note(view: &View, game: &OpenMatch, table: &OpenTable) -> Option<Element> {
    if let Some(claim) = table.claim_to_answer() {
        let buttons = [
            answer(say!(allow), letting_in(game, claim)),
            answer(say!(refuse), TableRequest::Act(TableAction::DeclineClaim)),
        ];
        let asked = say!(claim_asked, name = words::full_name(game, claim.seat));
        return Some(notes::note(asked, answers(buttons)));
    }
    if let Some(words) = table.own_claim_words() {
        return Some(notes::note(words, icon(Icon::Phone, 18.0).ink(ACCENT)));
    }
    if table.you.is_some() || view.get::<JustWatching>().0 == table.id {
        return None;
    }
    let second = match likeliest(table) {
        Some(seat) => say!(claim_are_you, name = words::full_name(game, seat)),
        None => say!(claim_are_you_any),
    };
    let buttons = [
        answer(say!(claim_yes), Navigate::Show(SEATS)),
        answer(say!(claim_no), JustWatching(table.id.clone())),
    ];
    Some(notes::note(say!(two_sentences, first = say!(claim_why_watching), second), answers(buttons)))
}

pub(super) fn menu_entries(game: &OpenMatch, table: &OpenTable) -> impl Iterator<Item = Entry> {
    let may_claim = table.you.is_none() && table.phase == Phase::Playing;
    let claim = table.claim.filter(|_| table.allows(ActionKind::AcceptClaim));
    let shut_out = Question {
        asked: say!(shut_out_question),
        upshot: say!(shut_out_upshot),
        symbol: Icon::Close,
        yes: say!(shut_out),
        action: TableRequest::Act(TableAction::ShutOut).into(),
    };
    let entries = [
        may_claim.then(|| (Icon::Phone, say!(claim_seat), Navigate::Show(SEATS).into())),
        claim.map(|claim| (Icon::SignIn, say!(claim_let_in), letting_in(game, claim))),
        table
            .allows(ActionKind::ShutOut)
            .then(|| (Icon::Close, say!(shut_out), Navigate::Ask(shut_out).into())),
    ];
    entries.into_iter().flatten()
}

fn seats(view: &View) -> Option<Element> {
    let game = view.find::<OpenMatch>()?;
    let table =
        view.find::<OpenTable>().filter(|table| table.you.is_none() && table.phase == Phase::Playing)?;
    let (open, barred): (Vec<_>, Vec<_>) =
        people(table).partition(|seat| table.seats[seat.index()].claimable);
    let choice = |&seat: &Seat| {
        button(
            None,
            say!(claim_i_am, name = words::full_name(game, seat)),
            closing(TableRequest::Claim(seat)),
        )
        .within(inner_width(view.viewport()) - 32.0)
        .id(format!("claim/{seat}"))
    };
    let advice = (!open.is_empty())
        .then(|| paragraph(say!(claim_advice, is_alone = people(table).count() == 1), BODY));
    let barred = Phrase::list(barred.into_iter().map(|seat| words::full_name(game, seat)))
        .map(|names| paragraph(say!(claim_barred, names), BODY).breaking_anywhere());
    let body = column(8.0).children(advice).children(open.iter().map(choice)).children(barred);
    Some(titled(view, say!(claim_seat), body.child(aside(say!(claim_other_ways)))))
}
