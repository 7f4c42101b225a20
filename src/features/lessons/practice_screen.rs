//! The list of lessons and solo crossings, and the offer of lessons on the title.

use bevy::prelude::*;
use halma_rules::{Family, Palette, Position, Variant};
use halma_text::{Phrase, names, say};

use super::{
    course::{LESSONS, Lesson},
    crossing::StartCrossing,
    progress::{Progress, ProgressChange},
};
use crate::{
    board::diagram::miniature,
    game::race::par,
    ui::{
        Element, Icon, Navigate, Question, Slot, View,
        element::{column, grid, icon, label, paragraph, row},
        theme::{CARD, GOLD, MUTED, RADIUS, WELL},
        widgets::{aside, golden, heading, quiet_icon_button, titled_page, top_bar},
    },
};

pub(super) fn describe(view: &View) -> Element {
    let progress = view.get::<Progress>();
    let columns = if view.viewport().is_narrow() { 1 } else { 2 };
    let lessons = LESSONS
        .iter()
        .enumerate()
        .map(|(index, lesson)| lesson_line(index, lesson, progress.lessons_done.contains(&lesson.id)));
    // The larger squares are crossed only from the command line or a link.
    let boards = Family::ALL.into_iter().rev().flat_map(Family::variants);
    let boards = boards.filter(|&variant| variant.solo_board() == variant);
    let crossings = boards.map(|variant| (variant, progress.best_crossing(variant)));
    let crossings =
        crossings.filter(|&(variant, best)| par(variant).is_some() || best.is_some()).map(crossing);
    let content = column(22.0).children(view.slot(Slot::Puzzles)).children([
        column(8.0).children([heading(say!(lessons)), grid(columns, 8.0).children(lessons)]),
        column(8.0).children([
            heading(say!(solo_crossing)),
            aside(say!(solo_crossing_blurb)),
            grid(columns, 8.0).children(crossings),
        ]),
    ]);
    titled_page(view.viewport(), top_bar(say!(practise)), content)
}

fn tile(emblem: Element, title: Phrase, facts: [Option<Phrase>; 2]) -> Element {
    let detail = Phrase::facts(facts.into_iter().flatten()).map(|facts| paragraph(facts, 13.0).ink(MUTED));
    let words = column(1.0).grow().child(paragraph(title, 16.0).bold()).children(detail);
    row(12.0).padding(12.0, 9.0).fill(CARD, RADIUS).children([emblem, words])
}

fn lesson_line(index: usize, lesson: &'static Lesson, done: bool) -> Element {
    let disc = row(0.0).centred().width(px(34)).height(px(34));
    let emblem = if done {
        golden(disc.child(icon(Icon::Check, 18.0)))
    } else {
        disc.fill(WELL, RADIUS).child(label(Phrase::verbatim(index + 1), 15.0).bold().ink(GOLD))
    };
    let facts = [Some(lesson.summary.clone()), done.then(|| say!(done))];
    tile(emblem, lesson.title.clone(), facts).on_tap(lesson.title.clone(), lesson.opener())
}

fn crossing((variant, best): (Variant, Option<u32>)) -> Element {
    let name = if par(variant).is_some() { names::family(variant.family()) } else { names::variant(variant) };
    let facts = [
        par(variant).map(|par| say!(par, par)),
        Some(best.map_or(say!(not_crossed), |moves| say!(your_best, moves))),
    ];
    let start =
        tile(miniature(&Position::solo(variant), Palette::usual(variant), 84.0), name.clone(), facts).grow();
    let clear = best.map(|moves| {
        let (asked, upshot) = (say!(clear_best_question), say!(clear_best_upshot, moves));
        let question = Question {
            asked,
            upshot,
            symbol: Icon::Trash,
            yes: say!(clear),
            action: ProgressChange::ClearBest(variant).into(),
        };
        quiet_icon_button(Icon::Trash, say!(clear_best, game = name.clone()), Navigate::Ask(question))
    });
    let start =
        start.on_tap(say!(option, group = say!(solo_crossing), option = name), StartCrossing(variant));
    row(0.0).fill(CARD, RADIUS).child(start).children(clear)
}

pub(super) fn offer(view: &View) -> Option<Element> {
    if view.get::<Progress>().lessons_offered {
        return None;
    }
    let words = column(0.0).grow().children([
        paragraph(say!(lesson_offer), 16.0).bold(),
        label(say!(lesson_offer_detail), 13.0).ink(MUTED).within(220.0),
    ]);
    let symbol = (!view.viewport().is_tiny()).then(|| icon(Icon::Lessons, 24.0).ink(GOLD));
    let start = row(14.0).grow().height(px(54)).fill(Color::NONE, RADIUS).children(symbol).child(words);
    let start = start.style(|node| node.padding.left = px(if view.viewport().is_tiny() { 10 } else { 18 }));
    let decline = quiet_icon_button(Icon::Close, say!(decline_lessons), ProgressChange::OfferAnswered);
    let offer = row(0.0)
        .fill(CARD, RADIUS)
        .outlined(GOLD.with_alpha(0.5), 1.0)
        .style(|node| node.padding.right = px(4));
    Some(offer.children([start.on_tap(say!(start_lessons), LESSONS[0].opener()), decline]))
}
