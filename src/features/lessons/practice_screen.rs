//! The list of lessons and solo crossings, and the offer of lessons on the title.

use bevy::prelude::*;
use halma_art::Artwork;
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
    services::preferences::Preferences,
    ui::{
        Element, Icon, Navigate, Question, Screen, Slot, View,
        element::{column, grid, icon, paragraph, picture, row},
        pages::{top_bar, wide_page},
        theme::{BODY, CARD_RADIUS, CLEAR, LOUD, MUTED, PANEL, RADIUS, ROUND},
        widgets::{aside, chevron, disc, entrance, entry, heading, icon_button, list, loud, titled_detail},
    },
};

const WIDEST: f32 = 1000.0;
const GAP: f32 = 12.0;

pub(super) fn describe(view: &View) -> Element {
    let progress = view.get::<Progress>();
    let width = view.viewport().size.x.min(WIDEST) - 28.0;
    let columns = if width < 700.0 { 1 } else { 3 };
    let each = ((width + GAP) / f32::from(columns) - GAP).floor();
    let lessons = LESSONS.iter().map(|lesson| {
        let is_done = progress.lessons_done.contains(&lesson.id);
        lesson_entry(lesson, is_done, (columns > 1).then_some(each))
    });
    let lessons = if columns > 1 { grid(columns, GAP).children(lessons) } else { list(lessons) };
    // The larger squares are crossed only from the command line or a link.
    let boards =
        names::families_in_order(view.get::<Preferences>().language).into_iter().flat_map(Family::variants);
    let boards = boards.filter(|&variant| variant.solo_board() == variant);
    let crossings = boards.map(|variant| (variant, progress.best_crossing(variant)));
    let crossings =
        crossings.filter(|&(variant, best)| par(variant).is_some() || best.is_some()).map(crossing);
    let mut puzzles = view.slot(Slot::Puzzles);
    let in_bar = puzzles.take_if(|_| columns > 1);
    let own_position = entrance(Icon::Arrange, say!(set_up_position), None, Navigate::To(Screen::Position));
    let content = column(22.0).children(puzzles).children([
        column(8.0).children([heading(say!(lessons)), lessons]),
        own_position.when(columns > 1, |pill| pill.style(|node| node.align_self = AlignSelf::Start)),
        column(8.0).children([
            heading(say!(solo_crossing)),
            aside(say!(solo_crossing_blurb)),
            list(crossings),
        ]),
    ]);
    wide_page(view.viewport(), WIDEST, top_bar(say!(practise)).children(in_bar), content)
}

fn tile(emblem: Element, title: Phrase, facts: [Option<Phrase>; 2]) -> Element {
    entry().children([emblem, titled_detail(title, Phrase::facts(facts.into_iter().flatten()))])
}

/// A row of a list, or a card that is `card_width` wide.
fn lesson_entry(lesson: &'static Lesson, is_done: bool, card_width: Option<f32>) -> Element {
    let cover = |width| picture(Artwork::Still(lesson.cover()), width).fill(CLEAR, RADIUS);
    let facts = [Some(lesson.summary.clone()), is_done.then(|| say!(done))];
    let tick = is_done.then(|| loud(disc(icon(Icon::Check, 16.0))).square(26.0));
    let face = match card_width {
        None => tile(cover(72.0), lesson.title.clone(), facts).child(tick.unwrap_or_else(chevron)),
        Some(width) => {
            let words = titled_detail(lesson.title.clone(), Phrase::facts(facts.into_iter().flatten()));
            // Inside a grid, wrapped text is given the right height only if its width is known.
            let words = row(6.0).width(px(width - 16.0)).padding(4.0, 2.0).child(words).children(tick);
            column(8.0).padding(8.0, 8.0).fill(PANEL, CARD_RADIUS).children([cover(width - 16.0), words])
        }
    };
    face.on_tap(lesson.title.clone(), lesson.opener())
}

fn crossing((variant, best): (Variant, Option<u32>)) -> Element {
    let is_other_offered = |other: Variant| other.solo_board() != variant && par(other).is_some();
    let name = match variant.family().variants().any(is_other_offered) {
        true => names::variant(variant),
        false => names::family(variant.family()),
    };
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
    let start = row(14.0).grow().at_least(58.0).fill(CLEAR, ROUND).children(symbol).child(words);
    let start = start.style(|node| node.padding.left = px(if view.viewport().is_tiny() { 16 } else { 20 }));
    let decline = icon_button(Icon::Close, say!(decline_lessons), ProgressChange::OfferAnswered).ink(MUTED);
    let offer = row(0.0).fill(LOUD, ROUND).style(|node| node.padding.right = px(4));
    Some(offer.children([start.on_tap(say!(start_lessons), LESSONS[0].opener()), decline]))
}
