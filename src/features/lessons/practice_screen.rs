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
        element::{column, icon, label, paragraph, row},
        pages::{titled_page, top_bar},
        theme::{BODY, CARD_RADIUS, CLEAR, LOUD, MUTED, RADIUS},
        widgets::{aside, chevron, disc, entry, heading, icon_button, list, loud, titled_detail},
    },
};

pub(super) fn describe(view: &View) -> Element {
    let progress = view.get::<Progress>();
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
        column(8.0).children([heading(say!(lessons)), list(lessons)]),
        column(8.0).children([
            heading(say!(solo_crossing)),
            aside(say!(solo_crossing_blurb)),
            list(crossings),
        ]),
    ]);
    titled_page(view.viewport(), top_bar(say!(practise)), content)
}

fn tile(emblem: Element, title: Phrase, facts: [Option<Phrase>; 2]) -> Element {
    entry().children([emblem, titled_detail(title, Phrase::facts(facts.into_iter().flatten()))])
}

fn lesson_line(index: usize, lesson: &'static Lesson, done: bool) -> Element {
    let emblem = if done {
        loud(disc(icon(Icon::Check, 18.0)))
    } else {
        disc(label(Phrase::verbatim(index + 1), BODY).bold())
    };
    let facts = [Some(lesson.summary.clone()), done.then(|| say!(done))];
    tile(emblem, lesson.title.clone(), facts).child(chevron()).on_tap(lesson.title.clone(), lesson.opener())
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
        icon_button(Icon::Trash, say!(clear_best, game = name.clone()), Navigate::Ask(question)).ink(MUTED)
    });
    let start =
        start.on_tap(say!(option, group = say!(solo_crossing), option = name), StartCrossing(variant));
    row(0.0).child(start).children(clear)
}

pub(super) fn offer(view: &View) -> Option<Element> {
    if view.get::<Progress>().lessons_offered {
        return None;
    }
    let words = column(0.0)
        .grow()
        .children([paragraph(say!(lesson_offer), BODY).bold(), aside(say!(lesson_offer_detail))]);
    let symbol = (!view.viewport().is_tiny()).then(|| icon(Icon::Lessons, 24.0));
    let start = row(14.0).grow().at_least(54.0).fill(CLEAR, RADIUS).children(symbol).child(words);
    let start = start.style(|node| node.padding.left = px(if view.viewport().is_tiny() { 10 } else { 18 }));
    let decline = icon_button(Icon::Close, say!(decline_lessons), ProgressChange::OfferAnswered).ink(MUTED);
    let offer = row(0.0).fill(LOUD, CARD_RADIUS).style(|node| node.padding.right = px(4));
    Some(offer.children([start.on_tap(say!(start_lessons), LESSONS[0].opener()), decline]))
}
