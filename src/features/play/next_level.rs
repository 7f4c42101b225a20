//! In the ending, the margin of the race, what it did to the rating, and the level to play next.

use halma_ranking::margin;
use halma_rules::Level;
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

/// How far the player was behind, or else how far the winner was ahead.
pub(super) fn margin_line(game: &OpenMatch) -> Option<Element> {
    let winner = game.outcome()?.winner()?;
    let seat = game.you().unwrap_or(winner);
    let words = match margin(game.game(), seat)? {
        0 => say!(margin_none),
        moves if seat == winner => say!(margin_ahead, moves),
        moves => say!(margin_behind, moves),
    };
    Some(paragraph(words, 15.0).centred().ink(MUTED))
}

/// The level that would be an even match, if this game was the last to be rated.
fn suggestion(view: &View, game: &OpenMatch) -> Option<Level> {
    let ratings = view.get::<Ratings>();
    let is_rated = ratings.history(game.variant()).last()?.name == game.name();
    ratings.suggestion(&Setup::of(game)).filter(|_| is_rated)
}

/// A button to play another level, if that would be the even match.
pub(super) fn offer(view: &View, game: &OpenMatch) -> Option<Element> {
    let setup = Setup::of(game);
    let level = suggestion(view, game).filter(|&level| setup.level() != Some(level))?;
    let words = say!(try_level, level = names::level(level));
    Some(button(None, words, PlayCommand::StartWith(setup.with_level(level))))
}

pub(super) fn describe(view: &View, game: &OpenMatch) -> Option<Element> {
    let level = names::level(suggestion(view, game)?);
    let (last, earlier) = view.get::<Ratings>().history(game.variant()).split_last()?;
    let (rating, offer) = (last.after.value(game.variant()), offer(view, game));
    let standing = match earlier.last().map(|earlier| earlier.after.value(game.variant())) {
        _ if last.after.is_provisional() => say!(rating_guess, rating),
        Some(before) if before < rating => say!(rating_rose, rating, change = rating - before),
        Some(before) if before > rating => say!(rating_fell, rating, change = before - rating),
        _ => say!(rating_is, rating),
    };
    let why = if offer.is_some() { say!(level_would_suit, level) } else { say!(level_suits) };
    let why = (!view.viewport().is_low()).then(|| paragraph(why, 13.0).ink(MUTED));
    let lines = [paragraph(standing, 15.0).bold()].into_iter().chain(why);
    let lines = column(1.0).grow().children(lines.map(|line| line.when(offer.is_none(), Element::centred)));
    Some(row(8.0).child(lines).children(offer))
}
