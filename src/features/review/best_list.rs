//! The best moves in the panel: their switch, and a button that plays each.

use bevy::prelude::*;
use halma_art::MEDALS;
use halma_engine::Candidate;
use halma_text::{Phrase, say};

use super::{
    best_moves::{AskBestMoves, Ranking, figure, in_words, is_equal},
    editing::Edit,
    stepping::Review,
};
use crate::{
    game::{Advice, words},
    ui::{
        Element, Icon, View,
        element::{column, icon, label, row},
        role::Role,
        theme::{ACCENT, BODY, CAPTION, CHOSEN, MUTED, RADIUS, ROUND, SMALL, TAP, WASH},
        touchable::Stroke,
        widgets::{meter, tool},
    },
};

const SWITCH_WIDTH: f32 = 58.0;
/// A narrower chip has a sign in place of a word.
const WIDTH_FOR_WORDS: f32 = 64.0;
const GAP: f32 = 4.0;
const METER: f32 = 3.0;

fn medal(rank: usize) -> Color {
    Srgba::from_vec3(MEDALS[rank]).into()
}

fn playing(button: Element, review: &Review, rank: usize, candidate: &Candidate) -> Element {
    button.on_tap(in_words(review, rank, candidate), Edit::Play(candidate.mv)).id(format!("best_move/{rank}"))
}

/// A move on a line of its own, with the coach's idea of what it gains.
fn line(review: &Review, rank: usize, candidate: &Candidate, width: f32) -> [Element; 3] {
    let idea = Advice::hint(review.position(), candidate.mv);
    let idea = idea.reason.as_ref().map(|_| idea.idea(&review.whole).headline);
    let figure = label(figure(rank, candidate, false), SMALL).ink(medal(rank)).within(0.42 * width);
    let mv = label(words::ends(review.whole.variant(), candidate.mv), BODY).bold().within(0.42 * width);
    let idea = idea.map(|words| label(words, CAPTION).ink(MUTED).cut_at(0.58 * width - 56.0));
    [row(0.0).square(10.0).fill(medal(rank), ROUND), column(0.0).grow().child(mv).children(idea), figure]
}

/// A move in a third of a line.
fn chip(review: &Review, rank: usize, candidate: &Candidate, width: f32) -> [Element; 2] {
    let mv = label(Phrase::verbatim(review.whole.board().ends(candidate.mv)), CAPTION).bold();
    let figure = match rank {
        0 if width < WIDTH_FOR_WORDS => icon(Icon::Trophy, 16.0),
        _ if width < WIDTH_FOR_WORDS && is_equal(candidate) => label(Phrase::verbatim("="), SMALL).bold(),
        _ => label(figure(rank, candidate, true), SMALL).bold(),
    };
    [mv, figure.ink(medal(rank))].map(|words| words.within(width - GAP))
}

/// The moves in `width`, over a bar that fills as the engine works. Their places are kept until they are found.
fn list(view: &View, width: f32, is_ample: bool) -> Option<Element> {
    let review = view.get::<Review>();
    let found = view.get::<Ranking>().shown(review)?;
    let chip_width = (width - 2.0 * GAP) / 3.0;
    let buttons = (0..MEDALS.len()).map(|rank| {
        let button = match is_ample {
            true => row(10.0).at_least(TAP).padding(10.0, 0.0),
            false => column(0.0).centred().at_least(TAP + 8.0).width(px(chip_width)),
        };
        let Some(candidate) = found.top().get(rank) else {
            return button.when(!found.is_final(), |button| button.fill(WASH, RADIUS));
        };
        let button = match is_ample {
            true => button.children(line(review, rank, candidate, width)),
            false => button.children(chip(review, rank, candidate, chip_width)),
        };
        playing(button.fill(WASH, RADIUS), review, rank, candidate)
    });
    let all = if is_ample { column(GAP) } else { row(GAP) };
    let progress = (!found.is_final()).then(|| meter(found.percent_done() as f32 / 100.0, ACCENT, METER));
    Some(column(GAP).children([all.children(buttons), column(0.0).height(px(METER)).children(progress)]))
}

/// The tool that asks for the moves, or puts them away.
pub(super) fn switch(view: &View) -> Element {
    let is_asked = view.get::<Ranking>().is_asked;
    let switch = tool(Icon::Engine, say!(best_moves), AskBestMoves(!is_asked));
    switch.chosen(is_asked).role(Role::Switch).when(is_asked, |switch| switch.fill(CHOSEN, RADIUS))
}

/// The moves or else the `graph`, which is made for the size that it is given. In little room, the [`switch`] stands
/// beside them.
pub(super) fn or_graph(
    view: &View,
    size: Vec2,
    is_ample: bool,
    graph: impl Fn(Vec2) -> Option<Element>,
) -> Option<Element> {
    if is_ample {
        return list(view, size.x, true).or_else(|| graph(size));
    }
    let switch = switch(view).width(px(SWITCH_WIDTH)).within(SWITCH_WIDTH - GAP);
    let width = size.x - SWITCH_WIDTH - GAP;
    let content = list(view, width, false).or_else(|| graph(size.with_x(width)));
    Some(row(GAP).at_least(size.y).children([column(0.0).width(px(width)).children(content), switch]))
}

pub(super) fn add_keys(screen: Element, view: &View) -> Element {
    let ranking = view.get::<Ranking>();
    let moves = ranking.shown(view.get()).into_iter().flat_map(|found| found.top()).zip('1'..);
    let screen = screen.on_key(Stroke::Letter('e'), AskBestMoves(!ranking.is_asked));
    moves.fold(screen, |screen, (one, key)| screen.on_key(Stroke::Letter(key), Edit::Play(one.mv)))
}
