//! The list of a game's moves, any of which can be tapped. Two players' moves stand side by side.

use bevy::prelude::*;
use halma_art::Layout;
use halma_match::Match;
use halma_rules::Seat;
use halma_text::{Phrase, say};

use super::{open_match::PlayedTurn, open_match::played_turns, words};
use crate::{
    board::{Route, diagram::piece},
    ui::{
        Action, Element, Icon, View,
        element::{label, row},
        pages::{long_list, page},
        theme::{CAPTION, CLEAR, MUTED, RADIUS, SMALL, WASH},
        touchable::{Rows, Touchable},
        widgets::placeholder,
    },
};

pub(crate) const LINE: f32 = 34.0;
/// The room for a round's number.
pub(crate) const GUTTER: f32 = 28.0;

fn abreast(game: &Match) -> usize {
    if game.seats().count() == 2 { 2 } else { 1 }
}

/// What stands in place of a list without moves.
pub(crate) fn empty(words: Phrase) -> Element {
    page(placeholder(Icon::History, words)).boxed()
}

/// The room for one move in a [`line`].
pub(crate) fn place(game: &Match) -> Element {
    row(7.0).padding(10.0, 0.0).width(percent(100 / abreast(game))).height(percent(100))
}

/// A seat's move, with `face` for its words.
pub(crate) fn cell(
    game: &Match,
    (seat, route): (Seat, &Route),
    face: impl IntoIterator<Item = Element>,
    is_lit: bool,
    action: Action,
) -> Element {
    let (hops, is_alone) = (route.len() - 1, abreast(game) == 1);
    let hops = (hops > 1 && is_alone)
        .then(|| label(say!(hops, hops), CAPTION).ink(MUTED).style(|node| node.margin.left = auto()));
    let piece = is_alone.then(|| piece(Layout::of_record(game.record()), seat, 16.0));
    // It has no name, as the keyboard steps through a game with the arrow keys.
    place(game)
        .children(piece.into_iter().chain(face).chain(hops))
        .fill(if is_lit { WASH } else { CLEAR }, RADIUS)
        .touchable(Touchable::Button(action))
}

/// Moves side by side, after the number of any round that they begin.
pub(crate) fn line(round: Option<u32>, cells: impl IntoIterator<Item = Element>) -> Element {
    let number = round.map(|round| label(Phrase::verbatim(round), SMALL).ink(MUTED));
    let number = number.map(|number| number.pinned(UiRect { left: px(4), ..UiRect::AUTO }));
    row(0.0).style(|node| node.padding.left = px(GUTTER)).children(number).children(cells)
}

/// Lists the moves, and lights the last of the first `shown`. `show` takes the number of turns up to a tapped one.
pub(crate) fn describe(view: &View, game: &Match, shown: usize, show: impl Fn(usize) -> Action) -> Element {
    let (count, abreast) = (game.game().turns().len(), abreast(game));
    if count == 0 {
        return empty(say!(no_moves_yet));
    }
    let cell = |index: usize, PlayedTurn { seat, route, .. }: &PlayedTurn| {
        let ends = label(words::route(game.variant(), &[route[0], route[route.len() - 1]]), SMALL);
        cell(game, (*seat, route), [ends], index + 1 == shown, show(index + 1))
    };
    let rows =
        Rows { count: count.div_ceil(abreast), height: LINE, current: shown.saturating_sub(1) / abreast };
    long_list(view, rows, |range| {
        // A round's number depends on the turn before.
        let earliest = range.start.saturating_sub(1) * abreast;
        let played = played_turns(game, earliest..count.min(range.end * abreast));
        let turn = |index: usize| played.get(index - earliest);
        let line_from = |first: usize| {
            let before = first.checked_sub(1).filter(|_| abreast == 1).and_then(turn).map(|turn| turn.round);
            let round = turn(first).map(|turn| turn.round).filter(|&round| before != Some(round));
            line(round, (first..first + abreast).filter_map(|index| Some(cell(index, turn(index)?))))
        };
        range.map(|index| line_from(index * abreast)).collect()
    })
}
