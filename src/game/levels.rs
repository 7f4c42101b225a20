//! The computer's levels as a list to choose from.

use halma_ranking::points;
use halma_rules::Level;
use halma_text::{Phrase, names, say};

use super::{ratings::Ratings, setup::Setup};
use crate::ui::{
    Action, Element, View,
    dialog::titled,
    element::{column, label, row},
    theme::{ACCENT, BODY, CAPTION, MUTED},
    widgets::{aside, choice, disc, entry, list, pickable},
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

fn described(level: Level, worth: Option<Element>, detail: Element, chosen: bool, action: Action) -> Element {
    let number = disc(label(Phrase::verbatim(level.number()), BODY).bold());
    let heading = row(8.0).child(label(names::level(level), BODY).bold().stretch()).children(worth);
    let line = entry().children([number, column(0.0).grow().children([heading, detail])]);
    pickable(line, chosen).on_tap(names::level(level), action)
}

/// A level in a list, for a game that earns no points.
pub(crate) fn plain_line(level: Level, chosen: bool, action: Action) -> Element {
    described(level, None, aside(description(level)), chosen, action)
}

pub(crate) fn line(view: &View, setup: &Setup, level: Level, action: Action) -> Element {
    let worth = label(say!(points, points = points(level)), CAPTION).ink(MUTED);
    let detail = match view.get::<Ratings>().suggestion(setup) == Some(level) {
        true => aside(say!(level_suggested_detail)).bold().ink(ACCENT),
        false => aside(description(level)),
    };
    described(level, Some(worth), detail, setup.level() == Some(level), action)
}

/// A dialog that lists all ten levels.
pub(crate) fn ladder(view: &View, setup: &Setup, choosing: &dyn Fn(Level) -> Action) -> Element {
    let lines = Level::ALL.map(|level| line(view, setup, level, choosing(level)));
    titled(view, say!(level_title), list(lines))
}
