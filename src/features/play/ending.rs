//! Who won and why, and what to do next.

use bevy::prelude::*;
use halma_art::{Artwork, Still};
use halma_match::Mode;
use halma_rules::{HouseRule, Outcome};
use halma_text::say;

use super::{
    commands::{PlayCommand, link_export},
    next_level, online,
    podium::podium,
};
use crate::{
    board::{
        AtRest,
        diagram::{cut_out, piece},
    },
    game::{ENDING, MatchEvent, OpenMatch, race, words},
    services::frames::Step,
    ui::{
        Behind, Dialog, Element, Icon, Navigate, Screen, Slot, View,
        dialog::{closing, sheet_aside},
        element::{column, icon, paragraph, picture, row},
        theme::{GOLD, MUTED, RADIUS},
        widgets::{button, main_button, tool, toolbar},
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
        paragraph(words::state(game, true), if view.viewport().is_short() { 22.0 } else { 30.0 })
            .bold()
            .centred()
            .breaking_anywhere(),
        paragraph(words::reason(game)?, 15.0).centred().breaking_anywhere().ink(MUTED),
    ];
    let is_low = view.viewport().is_low();
    let emblem = match game.ruleset().has(HouseRule::Places) && !game.position().finished().is_empty() {
        true => Some(podium(game, is_low)),
        false => (!is_low).then(|| what_counted(game).unwrap_or_else(|| emblem(game).padding(0.0, 6.0))),
    };
    let is_solo = game.mode().is_solo();
    let elsewhere = [
        tool(Icon::Chart, say!(review), PlayCommand::Review),
        tool(Icon::Eye, say!(see_the_board), Navigate::Close),
        match view.get::<Behind>().0 {
            Screen::Review => tool(Icon::Close, say!(leave), closing(Navigate::Back)),
            _ => tool(Icon::Home, say!(title_screen), Navigate::To(Screen::Title)),
        },
    ];
    let mut parts = vec![column(8.0).centred().children(emblem).children(verdict)];
    parts.extend(view.slot(if is_solo { Slot::BestCrossing } else { Slot::Points }));
    // A phone on its side has no line to spare for the rating.
    let is_short = view.viewport().is_short();
    parts.extend(next_level::describe(view, game).filter(|_| !is_short));
    let again = if is_solo { say!(try_again) } else { say!(rematch) };
    parts.extend(
        view.slot(Slot::Tally).filter(|_| online::table(view).is_none_or(|table| table.you.is_some())),
    );
    if let Some(table) = online::table(view) {
        parts.push(online::ending(view, game, table));
    } else if matches!(game.mode(), Mode::ByLink { .. }) {
        parts.push(main_button(Icon::Share, say!(send_result), closing(link_export(game, true))));
        parts.push(button(Some(Icon::Rematch), again, PlayCommand::Rematch));
    } else {
        let rematch = main_button(Icon::Rematch, again, PlayCommand::Rematch).stretch();
        parts.push(
            row(6.0).wrapping().child(rematch).children(next_level::offer(view, game).filter(|_| is_short)),
        );
    }
    parts.push(toolbar(elsewhere));
    Some(sheet_aside(view, parts).unasked())
}

/// A picture of the winner's target if the anti-block rule decided, as the sheet may cover it on a phone.
fn what_counted(game: &OpenMatch) -> Option<Element> {
    let (position, winner) = (game.position(), game.outcome()?.winner()?);
    let mut still = Still::coloured(position, game.palette());
    still.ringed = Some(race::counted_for_winner(position)).filter(|cells| !cells.is_empty())?;
    let target = Artwork::Still(cut_out(still, position.board().target(winner).to_vec()));
    Some(picture(target, 132.0).fill(Color::NONE, RADIUS))
}

fn emblem(game: &OpenMatch) -> Element {
    let of = |seat, size| piece(game.layout(), seat, size);
    let Some(winner) = game.outcome().and_then(Outcome::winner) else {
        return row(8.0).children(game.seats().all().map(|seat| of(seat, 32.0)));
    };
    let partner = game.ruleset().partner(winner).unwrap_or(winner);
    let pieces = |seat, sizes: [f32; 2]| sizes.map(|size| of(seat, size));
    let centre = if game.seats().is_person(winner) || partner != winner {
        icon(Icon::Trophy, 52.0).ink(GOLD)
    } else {
        of(winner, 56.0)
    };
    row(10.0).children(pieces(winner, [20.0, 32.0])).child(centre).children(pieces(partner, [32.0, 20.0]))
}
