//! In the ending, the margin of the race, what it did to the rating, and the level to play next.

use halma_ranking::margin;
use halma_rules::Level;
use halma_text::{Phrase, names, say};

use super::commands::PlayCommand;
use crate::{
    game::{OpenMatch, Ratings, Setup},
    ui::{
        Element, Icon, View,
        widgets::{main_button, plaque},
    },
};

/// How far the player was behind, or else how far the winner was ahead.
pub(super) fn margin_words(game: &OpenMatch) -> Option<Phrase> {
    let winner = game.outcome()?.winner()?;
    let seat = game.you().unwrap_or(winner);
    Some(match margin(game.game(), seat)? {
        0 => say!(margin_none),
        moves if seat == winner => say!(margin_ahead, moves),
        moves => say!(margin_behind, moves),
    })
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
    Some(main_button(Icon::Play, words, PlayCommand::StartWith(setup.with_level(level))))
}

/// The rating after this game, and a word on the level that suits it.
pub(super) fn describe(view: &View, game: &OpenMatch) -> Option<(Element, Phrase)> {
    let level = suggestion(view, game)?;
    let (last, earlier) = view.get::<Ratings>().history(game.variant()).split_last()?;
    let rating = last.after.value(game.variant());
    let standing = match earlier.last().map(|earlier| earlier.after.value(game.variant())) {
        _ if last.after.is_provisional() => say!(rating_guess),
        Some(before) if before < rating => say!(rating_rose, change = rating - before),
        Some(before) if before > rating => say!(rating_fell, change = before - rating),
        _ => say!(rating_is),
    };
    let suits = Setup::of(game).level() == Some(level);
    let why = if suits { say!(level_suits) } else { say!(level_would_suit, level = names::level(level)) };
    Some((plaque(say!(rating_value, rating), Some(standing)), why))
}
