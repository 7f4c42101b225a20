//! In the ending, what the game did to the rating, and the level to play next.

use halma_text::{names, say};

use super::commands::PlayCommand;
use crate::{
    game::{OpenMatch, Ratings, Setup},
    ui::{
        Element, View,
        element::{column, paragraph, row},
        theme::MUTED,
        widgets::button,
    },
};

pub(super) fn describe(view: &View, game: &OpenMatch) -> Option<Element> {
    let (ratings, setup) = (view.get::<Ratings>(), Setup::of(game));
    let (last, earlier) = ratings.history(game.variant()).split_last()?;
    let level = ratings.suggestion(&setup).filter(|_| last.name == game.name())?;
    let rating = last.after.value();
    let standing = match earlier.last().map(|game| game.after.value()) {
        Some(before) if before < rating => say!(rating_rose, rating, change = rating - before),
        Some(before) if before > rating => say!(rating_fell, rating, change = before - rating),
        _ => say!(rating_is, rating),
    };
    let (is_played, name) = (setup.level() == Some(level), names::strength(level));
    let why = if is_played { say!(level_suits) } else { say!(level_would_suit, level = name.clone()) };
    let lines = [
        Some(paragraph(standing, 15.0).bold()),
        (is_played || !view.viewport().is_low()).then(|| paragraph(why, 13.0).ink(MUTED)),
    ];
    let lines = lines.into_iter().flatten().map(|line| line.when(is_played, Element::centred));
    let offer = (!is_played).then(|| {
        button(None, say!(try_level, level = name), PlayCommand::StartWith(setup.with_level(level)))
    });
    Some(row(8.0).child(column(1.0).grow().children(lines)).children(offer))
}
