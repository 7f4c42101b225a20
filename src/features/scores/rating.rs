//! The ratings that the results come to, and a graph of each.

use bevy::prelude::*;
use halma_art::{Artwork, Chart, tint};
use halma_ranking::Rating;
use halma_rules::{Colour, Level, Variant};
use halma_text::{names, say};

use super::results::Results;
use crate::{
    game::{RatedGame, Ratings},
    services::{backlog::Backlog, frames::Step},
    ui::{
        Element, View,
        element::{column, label, paragraph, picture, row},
        pages::WIDEST,
        role::Role,
        theme::{ACCENT, CAPTION, HEADING, MUTED, ROUND, SLATE, TITLE},
        widgets::{aside, card, hairline},
    },
};

const MOST_GAMES_DRAWN: usize = 40;
const NAMES_WIDTH: f32 = 88.0;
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
    let name =
        column(0.0).grow().child(paragraph(say!(rating_of, game = names::family(duel.family())), HEADING));
    let heading = row(10.0).children([
        name,
        label(say!(rating_value, rating = rating.value(duel)), TITLE).role(Role::Text).ink(ACCENT),
    ]);
    let level = names::level(rating.even_match(duel));
    let advice = say!(rating_advice, level, games = history.len(), is_provisional = rating.is_provisional());
    let recent = &history[history.len().saturating_sub(MOST_GAMES_DRAWN)..];
    let graph = (recent.len() > 1).then(|| graph(duel, recent, view.viewport().size.x.min(WIDEST) - 58.0));
    Some(card(8.0).child(heading).children(graph).child(aside(advice)))
}

/// A line through the ratings with a dot for each game, gold for a win, over a rule for each level nearby.
fn graph(variant: Variant, games: &[RatedGame], width: f32) -> Element {
    let size = vec2((width - NAMES_WIDTH - 6.0).floor(), 130.0);
    let values: Vec<_> = games.iter().map(|game| game.after.value(variant) as f32).collect();
    let first_level = Rating::of_level(variant, Level::ALL[0]) as f32;
    let top = values.iter().copied().fold(first_level - HEADROOM / 2.0, f32::max) + HEADROOM;
    let bottom = values.iter().copied().fold(top, f32::min) - HEADROOM;
    let down = |value: f32| size.y * (top - value) / (top - bottom);
    let at = |x: f32, y: f32| UiRect { left: px(NAMES_WIDTH + x), top: px(y), ..UiRect::AUTO };
    // Rules that are too close for their names are thinned out.
    let levels = Level::ALL.into_iter().filter(|level| top - bottom < 1000.0 || level.is_named());
    let levels = levels
        .map(|level| (level, Rating::of_level(variant, level) as f32))
        .filter(|(_, value)| (bottom..top).contains(value));
    let rules = levels.flat_map(|(level, value)| {
        let name = row(0.0)
            .height(px(0))
            .child(label(names::level(level), CAPTION).ink(MUTED).within(NAMES_WIDTH - 4.0));
        [
            name.pinned(at(-NAMES_WIDTH, down(value))),
            hairline().width(px(size.x)).pinned(at(0.0, down(value))),
        ]
    });
    let steps = games.len().max(FEWEST_COLUMNS) - 1;
    let points = values.iter().map(|&value| ((10.0 * down(value)) as u16, tint(Colour::Amber))).collect();
    let chart =
        Chart { size: size.as_u16vec2().into(), baseline: size.y as u16, steps: steps as u16, points };
    let dots = games.iter().zip(&values).enumerate().map(|(index, (game, &value))| {
        let dot = row(0.0)
            .square(8.0)
            .fill(if game.won { ACCENT } else { SLATE }, ROUND)
            .outlined(if game.won { ACCENT } else { MUTED }, 1.0);
        dot.pinned(at(size.x * index as f32 / steps as f32 - 4.0, down(value) - 4.0))
    });
    let line = picture(Artwork::Chart(chart), size.x).pinned(at(0.0, 0.0));
    row(0.0)
        .height(px(size.y))
        .style(|node| node.margin = UiRect::vertical(px(8)))
        .child(line)
        .children(rules)
        .children(dots)
}
