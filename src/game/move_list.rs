//! The list of a game's moves, any of which can be tapped. Two players' moves stand side by side.

use bevy::prelude::*;
use halma_match::Match;
use halma_text::{Phrase, say};

use super::{open_match::PlayedTurn, open_match::played_turns, words};
use crate::{
    board::diagram::piece,
    ui::{
        Action, Element, Icon, View,
        element::{label, row},
        pages::{long_list, page},
        theme::{ACCENT, CAPTION, CLEAR, MUTED, RADIUS, SMALL, WASH},
        touchable::{Rows, Touchable},
        widgets::placeholder,
    },
};

const LINE: f32 = 34.0;
/// The room for a round's number.
const GUTTER: f32 = 28.0;

/// What a review adds to the list.
#[derive(Default)]
pub(crate) struct Remarks {
    /// The number of turns before each mistake.
    pub(crate) mistakes: Vec<usize>,
    /// A line under the lit move.
    pub(crate) on_lit: Option<Phrase>,
}

/// Lists the moves, and lights the last of the first `shown`. `show` takes the number of turns up to a tapped one.
pub(crate) fn describe(
    view: &View,
    game: &Match,
    shown: usize,
    remarks: &Remarks,
    show: impl Fn(usize) -> Action,
) -> Element {
    let (count, layout) = (game.game().turns().len(), halma_art::Layout::of_record(game.record()));
    if count == 0 {
        return page(placeholder(Icon::History, say!(no_moves_yet))).boxed();
    }
    let abreast = if game.seats().count() == 2 { 2 } else { 1 };
    let cell = |index: usize, PlayedTurn { seat, route, .. }: &PlayedTurn| {
        let (ends, hops) =
            (words::route(game.variant(), &[route[0], route[route.len() - 1]]), route.len() - 1);
        let is_mistake = remarks.mistakes.contains(&index);
        let ends = label(ends, SMALL).when(is_mistake, |ends| ends.bold().ink(ACCENT));
        let flag = is_mistake.then(|| label(Phrase::verbatim("?"), SMALL).bold().ink(ACCENT));
        let hops = (hops > 1 && abreast == 1)
            .then(|| label(say!(hops, hops), CAPTION).ink(MUTED).style(|node| node.margin.left = auto()));
        let face = row(7.0)
            .padding(10.0, 0.0)
            .children((abreast == 1).then(|| piece(layout, *seat, 16.0)))
            .child(ends);
        // It has no name, as the keyboard steps through a game with the arrow keys.
        face.children(flag.into_iter().chain(hops))
            .fill(if index + 1 == shown { WASH } else { CLEAR }, RADIUS)
            .touchable(Touchable::Button(show(index + 1)))
            .width(percent(100 / abreast))
            .height(percent(100))
    };
    let current = shown.saturating_sub(1) / abreast;
    let lines = count.div_ceil(abreast) + usize::from(remarks.on_lit.is_some());
    long_list(view, Rows { count: lines, height: LINE, current }, |range| {
        // The remark pushes the lines after it down by one, and a round's number depends on the turn before.
        let earliest = range.start.saturating_sub(2) * abreast;
        let played = played_turns(game, earliest..count.min(range.end * abreast));
        let turn = |index: usize| played.get(index - earliest);
        let line = |first: usize| {
            let before = first.checked_sub(1).filter(|_| abreast == 1).and_then(turn).map(|turn| turn.round);
            let number = turn(first).filter(|turn| before != Some(turn.round)).map(|turn| {
                let number = label(Phrase::verbatim(turn.round), SMALL).ink(MUTED);
                number.pinned(UiRect { left: px(4), ..UiRect::AUTO })
            });
            let cells = (first..first + abreast).filter_map(|index| Some(cell(index, turn(index)?)));
            row(0.0).style(|node| node.padding.left = px(GUTTER)).children(number).children(cells)
        };
        let row_at = |index: usize| match &remarks.on_lit {
            Some(words) if index == current + 1 => {
                let words = label(words.clone(), SMALL).ink(ACCENT);
                row(0.0).style(|node| node.padding.left = px(GUTTER + 10.0)).child(words)
            }
            remark => line((index - usize::from(remark.is_some() && index > current)) * abreast),
        };
        range.map(row_at).collect()
    })
}
