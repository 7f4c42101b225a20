//! The list of a game's moves, any of which can be tapped.

use bevy::prelude::*;
use halma_match::Match;
use halma_text::{Phrase, say};

use super::{open_match::PlayedTurn, open_match::played_turns, words};
use crate::{
    board::diagram::piece,
    ui::{
        Action, Element, Icon, View,
        element::{icon, label, row},
        pages::{long_list, page},
        theme::{ACCENT, CAPTION, CLEAR, MUTED, RADIUS, SMALL, WASH},
        touchable::{Rows, Touchable},
        widgets::placeholder,
    },
};

const LINE: f32 = 34.0;

/// Lists the moves, and lights the last of the first `shown`. `show` takes the number of turns up to a tapped one.
pub(crate) fn describe(
    view: &View,
    game: &Match,
    shown: usize,
    is_mistake: impl Fn(usize) -> bool,
    show: impl Fn(usize) -> Action,
) -> Element {
    let (count, layout) = (game.game().turns().len(), halma_art::Layout::of_record(game.record()));
    if count == 0 {
        return page(placeholder(Icon::History, say!(no_moves_yet))).boxed();
    }
    let line = |index: usize, PlayedTurn { round, seat, route }: &PlayedTurn, opens_round: bool| {
        let (ends, hops) =
            (words::route(game.variant(), &[route[0], route[route.len() - 1]]), route.len() - 1);
        // Each node costs every frame a little, so the line has no boxes of its own.
        let number = opens_round.then(|| {
            label(Phrase::verbatim(round), SMALL).ink(MUTED).pinned(UiRect { left: px(8), ..UiRect::AUTO })
        });
        let ends = label(ends, SMALL).when(is_mistake(index), |ends| ends.bold().ink(ACCENT));
        let flag = is_mistake(index).then(|| icon(Icon::Mistake, 14.0).ink(ACCENT));
        let hops = (hops > 1)
            .then(|| label(say!(hops, hops), CAPTION).ink(MUTED).style(|node| node.margin.left = auto()));
        let line = row(8.0).style(|node| node.padding = UiRect::px(46.0, 8.0, 0.0, 0.0));
        let line =
            line.children([piece(layout, *seat, 16.0), ends]).children(flag).children(hops).children(number);
        // It has no name, as the keyboard steps through a game with the arrow keys.
        line.fill(if index + 1 == shown { WASH } else { CLEAR }, RADIUS)
            .touchable(Touchable::Button(show(index + 1)))
    };
    long_list(view, Rows { count, height: LINE, current: shown.saturating_sub(1) }, |range| {
        let first = range.start.saturating_sub(1);
        let turns = played_turns(game, first..range.end);
        let opens_round =
            |index: usize| index == 0 || turns[index - first - 1].round != turns[index - first].round;
        range.map(|index| line(index, &turns[index - first], opens_round(index))).collect()
    })
}
