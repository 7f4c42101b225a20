//! The computer's levels as a list to choose from.

use bevy::prelude::*;
use halma_ranking::points;
use halma_rules::Level;
use halma_text::{Phrase, names, say};

use super::{ratings::Ratings, setup::Setup};
use crate::ui::{
    Action, Element, View,
    dialog::titled,
    element::{column, label, paragraph, row},
    theme::{GOLD, INK, MUTED, RADIUS, RAISED, TAP, WELL},
    widgets::choice,
};

/// The levels that have names, and `current` in its place among them.
pub(crate) fn named_and(current: Option<Level>) -> impl Iterator<Item = Level> {
    Level::ALL.into_iter().filter(move |&level| level.is_named() || current == Some(level))
}

/// The level's name or bare number, which is all that a row of options has room for.
pub(crate) fn in_short(level: Level) -> Phrase {
    if level.is_named() { names::level(level) } else { Phrase::verbatim(level.number()) }
}

/// A choice of all ten levels by number, in two rows of five.
pub(crate) fn numbers<A: Into<Action>>(chosen: Option<Level>, action: impl Fn(Level) -> A) -> Element {
    let option = |&level: &Level| (Phrase::verbatim(level.number()), chosen == Some(level), action(level));
    column(4.0).children(Level::ALL.chunks(5).map(|five| choice(say!(level_title), five.iter().map(option))))
}

fn description(level: Level) -> Phrase {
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

pub(crate) fn line(view: &View, setup: &Setup, level: Level, action: Action) -> Element {
    let (chosen, is_suggested) =
        (setup.level() == Some(level), view.get::<Ratings>().suggestion(setup) == Some(level));
    let number = label(Phrase::verbatim(level.number()), 15.0).bold().ink(GOLD);
    let disc = row(0.0).centred().width(px(32)).height(px(32)).fill(WELL, RADIUS).child(number);
    let heading = row(8.0).children([
        label(names::level(level), 15.0).bold().stretch(),
        label(say!(points, points = points(level)), 12.0).ink(MUTED),
    ]);
    let detail = match is_suggested {
        true => paragraph(say!(level_suggested_detail), 13.0).bold().ink(GOLD),
        false => paragraph(description(level), 13.0).ink(MUTED),
    };
    let line = row(10.0).padding(8.0, 4.0).style(|node| node.min_height = px(TAP)).fill(RAISED, RADIUS);
    line.children([disc, column(0.0).grow().children([heading, detail])])
        .outlined(if chosen { INK } else { RAISED }, 2.0)
        .on_tap(names::level(level), action)
        .chosen(chosen)
        .preferred(chosen)
}

/// A dialog that lists all ten levels.
pub(crate) fn ladder(view: &View, setup: &Setup, choosing: &dyn Fn(Level) -> Action) -> Element {
    let lines = Level::ALL.map(|level| line(view, setup, level, choosing(level)));
    titled(view, say!(level_title), column(5.0).children(lines))
}
