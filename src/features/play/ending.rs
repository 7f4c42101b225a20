//! Who won and why, and what to do next.

use bevy::prelude::*;
use halma_match::Match;
use halma_rules::Outcome;
use halma_text::say;

use super::commands::PlayCommand;
use crate::{
    board::{AtRest, diagram::piece},
    game::{ENDING, MatchEvent, OpenMatch, words},
    services::frames::Step,
    ui::{
        Dialog, Element, Icon, Navigate, Screen, Slot, View,
        dialog::sheet_aside,
        element::{column, icon, label, paragraph, row},
        theme::{GOLD, MUTED},
        widgets::{main_button, tool, toolbar},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, open_when_due.before(Step::Input));
}

/// The ending waits for the winner's pieces to finish their ripple, and for any other dialog to close.
fn open_when_due(
    mut events: MessageReader<MatchEvent>,
    game: Option<Res<OpenMatch>>,
    at_rest: Res<AtRest>,
    (screen, dialog): (Res<State<Screen>>, Res<State<Dialog>>),
    mut navigate: MessageWriter<Navigate>,
    mut due: Local<bool>,
) {
    for event in events.read() {
        *due = matches!(event, MatchEvent::EndShown) || (*due && !matches!(event, MatchEvent::Started));
    }
    *due &= *screen == Screen::Play && game.is_some_and(|game| game.outcome().is_some());
    if *due && at_rest.0 && *dialog == Dialog::NONE {
        *due = false;
        navigate.write(Navigate::Show(ENDING));
    }
}

pub(super) fn describe(view: &View) -> Option<Element> {
    let game = view.find::<OpenMatch>()?;
    let verdict = [
        label(words::state(game, true), 32.0).bold(),
        paragraph(words::reason(game)?, 15.0).centred().ink(MUTED),
    ];
    let emblem = (!view.viewport().is_low()).then(|| emblem(game).padding(0.0, 6.0));
    let is_solo = game.position().is_solo();
    let elsewhere = [
        tool(Icon::Chart, say!(review), PlayCommand::Review),
        tool(Icon::Eye, say!(see_the_board), Navigate::Close),
        tool(Icon::Home, say!(title_screen), Navigate::To(Screen::Title)),
    ];
    let mut parts = vec![column(8.0).centred().children(emblem).children(verdict)];
    parts.extend(view.slot(if is_solo { Slot::BestCrossing } else { Slot::Points }));
    let again = if is_solo { say!(try_again) } else { say!(rematch) };
    parts.extend([main_button(Icon::Rematch, again, PlayCommand::Rematch), toolbar(elsewhere)]);
    Some(sheet_aside(view, parts).unasked())
}

fn emblem(game: &Match) -> Element {
    let of = |seat, size| piece(game.variant(), seat, size);
    let Some(winner) = game.outcome().and_then(Outcome::winner) else {
        return row(8.0).children(game.seats().all().map(|seat| of(seat, 32.0)));
    };
    let pieces = |sizes: [f32; 2]| sizes.map(|size| of(winner, size));
    let centre =
        if game.seats().is_person(winner) { icon(Icon::Trophy, 52.0).ink(GOLD) } else { of(winner, 56.0) };
    row(10.0).children(pieces([20.0, 32.0])).child(centre).children(pieces([32.0, 20.0]))
}
