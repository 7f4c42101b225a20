//! Who won and why, and what to do next.

use bevy::prelude::*;
use halma_art::{Artwork, Mark, Still};
use halma_match::Mode;
use halma_rules::{HouseRule, Outcome};
use halma_text::{Phrase, names, say};

use super::{
    closer,
    commands::{PlayCommand, link_export},
    next_level, online,
    podium::podium,
};
use crate::{
    board::{
        AtRest,
        diagram::{cut_out, piece},
    },
    game::{ENDING, MatchEvent, OpenMatch, PICTURE, SharePicture, race, words},
    services::{frames::Step, speech::Note},
    ui::{
        Action, Behind, Dialog, Element, Icon, Navigate, Screen, Slot, View,
        dialog::{CREST, Head, closing, inner_width_aside, sheet_aside},
        element::{caption, column, paragraph, picture, row},
        theme::{ACCENT, BODY, CLEAR, HEADING, MUTED, RADIUS, SMALL, TITLE},
        widgets::{aside, button, hairline, main_button, tool, toolbar},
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
    // On a phone, every line is taken from the board above.
    let is_tall = view.viewport().size.y >= if view.viewport().is_wide() { 600.0 } else { 800.0 };
    // A phone on its side has no line to spare for the margin.
    let is_short = view.viewport().is_short();
    let has_podium = game.ruleset().has(HouseRule::Places) && !game.position().finished().is_empty();
    let headline = words::state(game, true);
    let headline = match is_tall || has_podium {
        true => paragraph(headline, if view.viewport().is_low() { HEADING } else { TITLE })
            .centred()
            .breaking_anywhere(),
        false => {
            let size = if view.viewport().size.y < 380.0 { HEADING } else { TITLE };
            let words = caption(headline, size).breaking_anywhere().style(|node| node.flex_shrink = 1.0);
            row(10.0).centred().children([emblem(game, 34.0), words])
        }
    };
    let facts = [reason(game)?].into_iter().chain(next_level::margin_words(game).filter(|_| !is_short));
    let facts = facts.map(|words| paragraph(words, if is_tall { BODY } else { SMALL }).ink(MUTED));
    let verdict = column(0.0)
        .child(headline.style(|node| node.margin = UiRect::vertical(px(if is_short { 0 } else { 4 }))))
        .children(facts.map(|line| line.centred().breaking_anywhere()));

    let picture =
        if has_podium { Some(podium(game, view.viewport())) } else { what_counted(game).filter(|_| is_tall) };
    let head =
        if is_tall && picture.is_none() { Head::Crest(Box::new(emblem(game, CREST))) } else { Head::None };
    let is_solo = game.mode().is_solo();
    let mut elsewhere = vec![
        tool(Icon::Chart, say!(review), PlayCommand::Review),
        tool(Icon::Eye, say!(see_the_board), Navigate::Close),
        match view.get::<Behind>().0 {
            Screen::Review => tool(Icon::Close, say!(leave), closing(Navigate::Back)),
            _ => tool(Icon::Home, say!(title_screen), Navigate::To(Screen::Title)),
        },
    ];
    let picture = picture.map(|picture| row(0.0).centred().child(picture));
    let mut parts = vec![column(6.0).children(picture).child(verdict)];
    let (rating, advice) = next_level::describe(view, game).unzip();
    let earned = view.slot(if is_solo { Slot::BestCrossing } else { Slot::Points });
    let figures =
        row(8.0).children(earned.into_iter().chain(rating).map(|figure| column(0.0).grow().child(figure)));
    let tally =
        view.slot(Slot::Tally).filter(|_| online::table(view).is_none_or(|table| table.you.is_some()));
    let figures: Vec<_> = Some(figures).filter(Element::has_children).into_iter().chain(tally).collect();
    parts.extend(
        (!figures.is_empty()).then(|| column(6.0).child(hairline()).children(figures).child(hairline())),
    );
    parts.extend(advice.filter(|_| !view.viewport().is_low()).map(|words| aside(words).centred()));
    let again = if is_solo { say!(try_again) } else { say!(rematch) };
    if let Some(table) = online::table(view) {
        parts.push(online::ending(view, game, table));
    } else if matches!(game.mode(), Mode::ByLink { .. }) {
        // The sheet covers the panel's own place for a note.
        parts.extend(view.get::<Note>().0.clone().map(|words| aside(words).centred().ink(ACCENT)));
        parts.push(main_button(Icon::Share, say!(send_result), link_export(game, true)));
        parts.push(button(Some(Icon::Rematch), again, closer::rematch_action(game)));
    } else if let Some(even_match) = next_level::offer(view, game) {
        parts.push(even_match);
        elsewhere.insert(0, tool(Icon::Rematch, again, closer::rematch_action(game)));
    } else {
        parts.push(main_button(Icon::Rematch, again, closer::rematch_action(game)));
    }
    // A fifth tool would not fit, and a game by link has its own way to be sent.
    if elsewhere.len() < 4 && !matches!(game.mode(), Mode::ByLink { .. }) {
        let action = Action::from(SharePicture::of(game.record())).and(Navigate::ShowAbove(PICTURE));
        elsewhere.insert(2, tool(Icon::Image, say!(share), action).named(say!(share_picture)));
    }
    parts.push(toolbar(inner_width_aside(view.viewport()), elsewhere));
    Some(sheet_aside(view, head, parts).unasked())
}

/// Why the game ended. The sheet covers the seats' plates, so it also says if the winner is a computer.
fn reason(game: &OpenMatch) -> Option<Phrase> {
    let winner = game.outcome()?.winner().filter(|_| !game.seats().people().any(|seat| game.has_won(seat)));
    let computer = winner.and_then(|seat| {
        let level = names::level(game.seats().level(seat)?);
        Some(say!(played_by_computer, colour = words::full_name(game, seat), level))
    });
    Phrase::sentences([words::reason(game)?].into_iter().chain(computer))
}

/// A picture of the winner's target if the anti-block rule decided.
fn what_counted(game: &OpenMatch) -> Option<Element> {
    let (position, winner) = (game.position(), game.outcome()?.winner()?);
    let mut still = Still::coloured(position, game.palette());
    let counted = Some(race::counted_for_winner(position)).filter(|cells| !cells.is_empty())?;
    still.marks = counted.into_iter().map(Mark::Ringed).collect();
    let target = Artwork::Still(cut_out(still, position.board().target(winner).to_vec()));
    Some(picture(target, 132.0).fill(CLEAR, RADIUS))
}

fn emblem(game: &OpenMatch, size: f32) -> Element {
    let of = |seat, size| piece(game.layout(), seat, size);
    let Some(winner) = game.outcome().and_then(Outcome::winner) else {
        return row(8.0).children(game.seats().all().map(|seat| of(seat, size * 0.4)));
    };
    row(4.0).children([winner].into_iter().chain(game.ruleset().partner(winner)).map(|seat| of(seat, size)))
}
