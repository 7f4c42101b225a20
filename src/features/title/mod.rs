//! The first screen: go on with a game, or choose which to play.

use bevy::prelude::*;
use halma_rules::{Position, Variant};
use halma_text::{Phrase, names, say};

use crate::{
    board::diagram::miniature,
    ui::{
        AddViews, Dialog, Element, Icon, Navigate, Screen, Slot, Topic, View, Viewport,
        element::{column, label, paragraph, row},
        theme::{CARD, GOLD, MUTED},
        widgets::{page, screen, tool, toolbar},
    },
};

pub(crate) fn plugin(app: &mut App) {
    app.add_screen(Screen::Title, describe);
}

fn describe(view: &View) -> Element {
    let viewport = view.viewport();
    let (short, low) = (viewport.is_short(), viewport.is_low());
    let stacked = viewport.is_narrow() && !short;
    let offer = view.slot(Slot::Continue).or_else(|| view.slot(Slot::LessonOffer));
    let room = viewport.size.y - if offer.is_some() { 66.0 } else { 0.0 };
    let width = viewport.size.x.min(if stacked { 440.0 } else { 760.0 });
    let (wanted, least, most) = match (stacked, short) {
        (true, _) if low => ((room - 250.0) / 2.0, 64.0, width * 0.46),
        (true, _) => ((room - 270.0) / 2.0, 80.0, width * 0.46),
        (false, true) => (room - 170.0, 72.0, width * 0.21),
        (false, false) => (room - 370.0, 120.0, width / 2.0 - 50.0),
    };
    let picture_size = wanted.min(most).max(least);
    let has_blurbs = if stacked { room >= 490.0 } else { !viewport.is_narrow() };
    let cards =
        [(Variant::Halma8, say!(halma_blurb)), (Variant::Star6, say!(star_blurb))].map(|(variant, blurb)| {
            game_card(variant, has_blurbs.then_some(blurb), picture_size, stacked || short)
                .when(!stacked, Element::grow)
        });
    let gap = if stacked && low {
        8.0
    } else if stacked || short {
        12.0
    } else {
        20.0
    };
    let footer = [
        tool(Icon::Book, say!(how_to_play), Navigate::To(Screen::Help)),
        tool(Icon::Lessons, say!(practise), Navigate::To(Screen::Practice)),
        tool(Icon::History, say!(games), Navigate::To(Screen::Games)),
        tool(Icon::Trophy, say!(scores), Navigate::To(Screen::Scores)),
        tool(Icon::Settings, say!(settings), Navigate::Show(Dialog::SETTINGS)),
    ];
    let footer = match viewport.is_tiny() {
        true => toolbar(footer).style(|node| node.column_gap = px(3)),
        false => toolbar(footer.map(|tool| tool.padding(5.0, 0.0))),
    };
    let content = column(gap)
        .middle(width)
        .padding(12.0, 12.0)
        .child(wordmark(viewport, stacked && !low))
        .children(offer)
        .child(if stacked { column(gap) } else { row(gap).align(AlignItems::Stretch) }.children(cards))
        .child(footer);
    screen(viewport).child(page(content).grow())
}

fn wordmark(viewport: &Viewport, on_two_lines: bool) -> Element {
    let size = match viewport.size.x {
        width if on_two_lines => (width / 10.0).min(31.0),
        width => (width / 16.0).min(if viewport.is_low() { 26.0 } else { 50.0 }),
    };
    let name = |variant| label(names::game(variant), size).bold();
    let first =
        row(size * 0.26).children([name(Variant::Halma8), label(say!(ampersand), size).bold().ink(GOLD)]);
    let lines = if on_two_lines { column(0.0) } else { row(size * 0.26).wrapping() };
    let heading = column(6.0).child(lines.centred().children([first, name(Variant::Star2)]));
    let tagline = paragraph(say!(tagline), 16.0).centred().ink(MUTED);
    heading.when(viewport.size.y >= 700.0, |heading| heading.padding(0.0, 12.0).child(tagline))
}

fn game_card(variant: Variant, blurb: Option<Phrase>, picture_size: f32, side_by_side: bool) -> Element {
    let (name, board) = (names::game(variant), miniature(&Position::start(variant), picture_size));
    let card = if side_by_side {
        let words = column(4.0).grow().child(paragraph(name.clone(), 19.0).bold());
        row(8.0)
            .padding(8.0, 6.0)
            .children([board, words.children(blurb.map(|blurb| paragraph(blurb, 13.0).ink(MUTED)))])
    } else {
        let card = column(4.0).align(AlignItems::Center).children([board, label(name.clone(), 24.0).bold()]);
        let card = card.children(blurb.map(|blurb| paragraph(blurb, 13.5).centred().ink(MUTED)));
        card.style(|node| node.padding = UiRect::px(10.0, 10.0, 10.0, 22.0))
    };
    card.fill(CARD, 20.0).on_tap(name, Navigate::About(Screen::Setup, Topic { star: variant.is_star() }))
}
