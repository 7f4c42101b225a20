//! The computer's levels as a list to choose from.

use bevy::prelude::*;
use halma_ranking::points_at;
use halma_rules::{Level, Strength};
use halma_text::{Phrase, names, say};

use super::{ratings::Ratings, setup::Setup};
use crate::ui::{
    Action, Element, View,
    dialog::titled,
    element::{column, label, paragraph, row},
    theme::{GOLD, INK, MUTED, RADIUS, RAISED, TAP, WELL},
    widgets::choice,
};

pub(crate) fn named() -> impl Iterator<Item = Strength> {
    Level::ALL.into_iter().map(Strength::from)
}

/// Those with names, and `current` in its place among them.
pub(crate) fn named_and(current: Option<Strength>) -> impl Iterator<Item = Strength> {
    Strength::ALL.into_iter().filter(move |&level| level.named().is_some() || current == Some(level))
}

/// For a row of options, which has room only for a name or a number.
pub(crate) fn in_short(level: Strength) -> Phrase {
    level.named().map_or(Phrase::verbatim(level.number()), names::level)
}

/// All ten by number, in two rows of five.
pub(crate) fn numbers<A: Into<Action>>(chosen: Option<Strength>, action: impl Fn(Strength) -> A) -> Element {
    let option = |&level: &Strength| (Phrase::verbatim(level.number()), chosen == Some(level), action(level));
    column(4.0)
        .children(Strength::ALL.chunks(5).map(|five| choice(say!(level_title), five.iter().map(option))))
}

fn manner(level: Strength) -> Phrase {
    match level.number() {
        1 => say!(level_1_detail),
        2 => say!(level_easy_detail),
        3 => say!(level_3_detail),
        4 => say!(level_4_detail),
        5 => say!(level_normal_detail),
        6 => say!(level_6_detail),
        7 => say!(level_7_detail),
        8 => say!(level_8_detail),
        9 => say!(level_9_detail),
        _ => say!(level_expert_detail),
    }
}

pub(crate) fn line(view: &View, setup: &Setup, level: Strength, action: Action) -> Element {
    let (chosen, is_suggested) =
        (setup.level() == Some(level), view.get::<Ratings>().suggestion(setup) == Some(level));
    let number = label(Phrase::verbatim(level.number()), 15.0).bold().ink(GOLD);
    let disc = row(0.0).centred().width(px(32)).height(px(32)).fill(WELL, RADIUS).child(number);
    let heading = row(8.0).children([
        label(names::strength(level), 15.0).bold().stretch(),
        label(say!(points, points = points_at(level)), 12.0).ink(MUTED),
    ]);
    let detail = match is_suggested {
        true => paragraph(say!(level_suggested_detail), 13.0).bold().ink(GOLD),
        false => paragraph(manner(level), 13.0).ink(MUTED),
    };
    let line = row(10.0).padding(8.0, 4.0).style(|node| node.min_height = px(TAP)).fill(RAISED, RADIUS);
    line.children([disc, column(0.0).grow().children([heading, detail])])
        .outlined(if chosen { INK } else { RAISED }, 2.0)
        .on_tap(names::strength(level), action)
        .chosen(chosen)
        .preferred(chosen)
}

/// A dialog of all ten.
pub(crate) fn ladder(view: &View, setup: &Setup, choosing: &dyn Fn(Strength) -> Action) -> Element {
    let lines = Strength::ALL.map(|level| line(view, setup, level, choosing(level)));
    titled(view, say!(level_title), column(5.0).children(lines))
}
