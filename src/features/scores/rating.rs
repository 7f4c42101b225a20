//! The ratings that the results come to, and a graph of each.

use bevy::prelude::*;
use halma_ranking::Rating;
use halma_rules::{Level, Variant};
use halma_text::{names, say};

use super::results::Results;
use crate::{
    game::{RatedGame, Ratings},
    services::{backlog::Backlog, frames::Step},
    ui::{
        Element, View,
        element::{column, label, paragraph, row},
        theme::{BEVEL, GOLD, MUTED, RADIUS, WELL},
        widgets::{aside, card},
    },
};

const MOST_GAMES_DRAWN: usize = 40;
const FEWEST_COLUMNS: usize = 10;
/// How far the graph reaches beyond its highest and lowest ratings, which brings the next levels into it.
const HEADROOM: f32 = 170.0;

pub(super) fn plugin(app: &mut App) {
    let has_news = not(resource_exists::<Backlog<Results>>).and_then(resource_changed::<Results>);
    app.add_systems(Update, rate.in_set(Step::React).run_if(has_news));
}

/// Works out the ratings. Nothing is stored: the results, in order, always give the same ratings.
fn rate(results: Res<Results>, mut ratings: ResMut<Ratings>) {
    let mut fresh = Ratings::default();
    for (name, result) in results.in_order() {
        fresh.add(name.clone(), result.finish());
    }
    ratings.set_if_neq(fresh);
}

/// The rating's card for the game whose board for two is `duel`, once a ranked game of it has ended.
pub(super) fn describe(view: &View, duel: Variant) -> Option<Element> {
    let ratings = view.get::<Ratings>();
    let (rating, history) = (ratings.current(duel)?, ratings.history(duel));
    let name = column(0.0)
        .grow()
        .child(paragraph(say!(rating_of, game = names::family(duel.family())), 16.0).bold());
    let heading = row(10.0)
        .children([name, label(say!(rating_value, rating = rating.value(duel)), 26.0).bold().ink(GOLD)]);
    let level = names::level(rating.even_match(duel));
    let advice = say!(rating_advice, level, games = history.len(), is_provisional = rating.is_provisional());
    let recent = &history[history.len().saturating_sub(MOST_GAMES_DRAWN)..];
    Some(card(8.0).children([heading, graph(duel, recent), aside(advice)]))
}

/// A step for each game and a dot at its end, gold for a win, over a line for each level nearby.
fn graph(variant: Variant, games: &[RatedGame]) -> Element {
    let values: Vec<_> = games.iter().map(|game| game.after.value(variant) as f32).collect();
    let first_level = Rating::of_level(variant, Level::ALL[0]) as f32;
    let top = values.iter().copied().fold(first_level - HEADROOM / 2.0, f32::max) + HEADROOM;
    let bottom = values.iter().copied().fold(top, f32::min) - HEADROOM;
    let down = |value: f32| 100.0 * (top - value) / (top - bottom);
    let across = |index: usize| 100.0 * (index + 1) as f32 / games.len().max(FEWEST_COLUMNS) as f32;
    // It covers the rectangle between two points, and reaches this far beyond.
    let mark = |[left, right]: [f32; 2], [one, other]: [f32; 2], reach: f32, colour| {
        let (top, bottom) = (percent(down(one.max(other))), percent(100.0 - down(one.min(other))));
        let mark =
            row(0.0).pinned(UiRect { left: percent(left), right: percent(100.0 - right), top, bottom });
        mark.style(|node| node.margin = UiRect::all(px(-reach))).fill(colour, reach)
    };
    let mut plot = row(0.0).grow().height(percent(100));
    let mut names = row(0.0).width(px(66)).height(percent(100));
    // Lines that are too close for their names are thinned out.
    let is_shown = |level: &Level| top - bottom < 1500.0 || level.is_named();
    for level in Level::ALL.into_iter().filter(is_shown) {
        let value = Rating::of_level(variant, level) as f32;
        if (bottom..top).contains(&value) {
            plot = plot.child(mark([0.0, 100.0], [value; 2], 0.5, BEVEL));
            let name = row(0.0).height(px(0)).pinned(UiRect {
                left: px(0),
                top: percent(down(value)),
                ..UiRect::AUTO
            });
            names = names.child(name.child(label(names::level(level), 11.0).ink(MUTED).within(62.0)));
        }
    }
    for (index, pair) in values.windows(2).enumerate() {
        let ([from, to], line) = ([across(index), across(index + 1)], GOLD.mix(&WELL, 0.45));
        plot = plot.children([
            mark([from, to], [pair[0]; 2], 1.0, line),
            mark([to; 2], [pair[0], pair[1]], 1.0, line),
        ]);
    }
    for (index, (game, &value)) in games.iter().zip(&values).enumerate() {
        let dot = mark([across(index); 2], [value; 2], 3.5, if game.won { GOLD } else { WELL });
        plot = plot.child(dot.outlined(if game.won { GOLD } else { MUTED }, 1.0));
    }
    row(0.0).height(px(150)).padding(12.0, 10.0).fill(WELL, RADIUS).children([names, plot])
}
