//! The name, the table and the ways in: side by side, or one above another.

use bevy::prelude::*;
use halma_rules::{Family, Palette, Position};
use halma_text::{Phrase, names, say};

use crate::{
    board::diagram::miniature,
    game::variants_on_board,
    ui::{
        Dialog, Element, Icon, Navigate, Screen, Slot, Topic, View, Viewport,
        element::{column, label, paragraph, row},
        theme::{BRASS, CARD, GOLD, MUTED},
        touchable::Touchable,
        widgets::{page, screen, tool, toolbar_within},
    },
};

pub(super) fn has_table(viewport: &Viewport) -> bool {
    if viewport.is_wide() { viewport.size.x >= 640.0 } else { viewport.size.y >= 620.0 }
}

pub(super) fn describe(view: &View) -> Element {
    let (viewport, size) = (view.viewport(), view.viewport().size);
    let is_beside = has_table(viewport) && viewport.is_wide();
    let is_roomy = size.y >= if is_beside { 700.0 } else { 830.0 };
    let width = if is_beside { (size.x * 0.36).clamp(360.0, 440.0) } else { size.x.min(480.0) };
    let (gap, picture_size) = if is_roomy { (12.0, 104.0) } else { (8.0, 64.0) };
    let offer = view.slot(Slot::Continue).or_else(|| view.slot(Slot::LessonOffer));
    let cards = Family::ALL.map(|family| game_card(family, size.y >= 380.0, picture_size));
    let lines: &[Slot] = if viewport.is_low() { &[Slot::Unsent] } else { &[Slot::Online, Slot::Puzzles] };
    let lines = lines.iter().filter_map(|&slot| view.slot(slot));
    let ways_in = column(gap).children(offer).children(cards).children(lines).child(footer(width));
    let name = wordmark(width, is_roomy).when(is_roomy && is_beside, with_tagline);
    let table = row(0.0).grow().touchable(Touchable::Canvas);
    let middle = |part: Element| part.middle(width).padding(12.0, 10.0);
    let layout = if is_beside {
        let side = page(middle(column(gap).children([name, ways_in]))).boxed().width(px(width));
        let margin = UiRect::axes(px(size.x * 0.025), px(size.y * 0.05));
        let both =
            row(0.0).align(AlignItems::Stretch).children([table.style(|node| node.margin = margin), side]);
        both.style(|node| node.padding.right = margin.right)
    } else if has_table(viewport) {
        let table = table.style(|node| node.margin = UiRect::horizontal(px(8)));
        column(0.0).children([middle(name), table, middle(ways_in)])
    } else {
        page(middle(column(gap).children([name, ways_in])))
    };
    screen(viewport).child(layout.boxed().grow())
}

fn wordmark(width: f32, on_two_lines: bool) -> Element {
    let size = if on_two_lines { (width / 11.5).min(40.0) } else { (width / 16.0).min(26.0) };
    let name = |family| label(names::family(family), size).bold();
    let first =
        row(size * 0.26).children([name(Family::Halma), label(say!(ampersand), size).bold().ink(GOLD)]);
    let lines = if on_two_lines { column(0.0) } else { row(size * 0.26).wrapping() };
    column(8.0).child(lines.centred().children([first, name(Family::ChineseCheckers)]))
}

fn with_tagline(name: Element) -> Element {
    name.padding(0.0, 18.0).child(paragraph(say!(tagline), 16.0).centred().ink(MUTED))
}

fn blurb(family: Family) -> Phrase {
    match family {
        Family::Halma => say!(halma_blurb),
        Family::ChineseCheckers => say!(star_blurb),
    }
}

/// The way to a family's set-up. It pictures the family's first board with as many armies as that can seat.
fn game_card(family: Family, has_blurb: bool, picture_size: f32) -> Element {
    let (name, first) = (names::family(family), family.first_variant());
    let fullest = variants_on_board(first).max_by_key(|variant| variant.seat_count()).unwrap_or(first);
    let board = miniature(&Position::start(fullest), Palette::usual(fullest), picture_size);
    let words = column(2.0).grow().child(paragraph(name.clone(), 19.0).bold());
    let words =
        words.padding(0.0, 7.0).children(has_blurb.then(|| paragraph(blurb(family), 13.0).ink(MUTED)));
    let card = row(10.0).padding(10.0, 0.0).style(|node| node.min_height = px(picture_size));
    let card = card.children([board, words]).fill(CARD, 16.0).outlined(BRASS, 1.0);
    card.on_tap(name, Navigate::About(Screen::Setup, Topic(family)))
}

fn footer(width: f32) -> Element {
    let tools = [
        tool(Icon::Book, say!(how_to_play), Navigate::To(Screen::Help)),
        tool(Icon::Lessons, say!(practise), Navigate::To(Screen::Practice)),
        tool(Icon::History, say!(games), Navigate::To(Screen::Games)),
        tool(Icon::Trophy, say!(scores), Navigate::To(Screen::Scores)),
        tool(Icon::Settings, say!(settings), Navigate::Show(Dialog::SETTINGS)),
    ];
    toolbar_within(width - 24.0, if width < 360.0 { 3.0 } else { 5.0 }, tools)
}
