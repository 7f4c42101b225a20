//! The panel of a Rush: the clock, the score, the task, and the result.

use bevy::prelude::*;
use halma_text::{Phrase, say};

use super::{
    best::BestRush,
    clock::Resume,
    run::{PENALTY, Phase, Rush, SECONDS, starter},
};
use crate::{
    board::panel::Panel,
    game::{
        clock,
        exercise::{self, Exercise},
        menu,
    },
    ui::{
        Element, Icon, Navigate, Screen, View,
        element::{column, icon, label, paragraph, row},
        role::Role,
        theme::{ACCENT, CARD_RADIUS, CLEAR, CONNECTED, FIGURE, MUTED, PAPER, ROUND, SMALL, TAP, WASH},
        widgets::{disc, enabled_if, loud, meter, plaque, tool},
    },
};

/// The bar of the time changes colour for so many seconds at the end.
const LAST_SECONDS: u32 = 20;

pub(super) fn describe(view: &View) -> Element {
    let rush = view.get::<Rush>();
    let (left, is_over) = (rush.state.seconds_left, rush.phase == Phase::Over);
    let best = if is_over { view.get::<BestRush>().score.max(rush.state.score) } else { rush.state.to_beat };
    let again = tool(Icon::Rematch, say!(again), starter());
    let mut tools = vec![tool(Icon::Close, say!(leave), Navigate::To(Screen::Puzzles))];
    match rush.phase {
        Phase::Ready | Phase::Running => tools.push(menu::opener(Rush::MENU)),
        Phase::Paused => {
            let resume = loud(tool(Icon::Play, say!(continue_game), Resume)).preferred(true);
            tools.extend([again, enabled_if(rush.game().is_some(), resume)]);
        }
        Phase::Over => tools.push(loud(again).preferred(true)),
    }
    let waiting = exercise::panel(view, say!(puzzles), say!(puzzle_being_made), false);
    let panel = Panel {
        headline: if is_over { rush.ending() } else { clock::left(left) },
        detail: match best {
            score if score > 0 && !is_over => {
                say!(two_facts, first = say!(rush), second = say!(rush_best_is, score))
            }
            _ => say!(rush),
        },
        badge: (!is_over).then(|| score(rush)),
        body: if is_over { Some(result(rush, best)) } else { task(rush).or(waiting.body) },
        control: Some(time_bar(left)),
        tools,
        takes_moves: rush.is_in_play() && rush.game().is_some(),
        ..waiting
    };
    exercise::screen::<Rush>(view, panel)
}

fn time_bar(left: u32) -> Element {
    let colour = match left {
        0 => CLEAR,
        1..=LAST_SECONDS => ACCENT,
        _ => CONNECTED,
    };
    meter(left as f32 / SECONDS as f32, colour, 6.0)
}

fn score(rush: &Rush) -> Element {
    let face = [icon(Icon::Check, 18.0), label(Phrase::verbatim(rush.state.score), FIGURE).unspoken()];
    row(6.0)
        .padding(14.0, 3.0)
        .fill(WASH, ROUND)
        .children(face)
        .ink(ACCENT)
        .named(rush.score())
        .role(Role::Text)
}

fn paper() -> Element {
    row(12.0).padding(16.0, 8.0).at_least(TAP + 16.0).fill(PAPER, CARD_RADIUS)
}

/// The moves that are left, in large type, over the task or how the last one went.
fn task(rush: &Rush) -> Option<Element> {
    let (puzzle, made) = rush.puzzle()?;
    let moves = puzzle.par() - made.len();
    let (sign, words) = match (rush.phase, rush.was_right) {
        (Phase::Paused, _) => (None, say!(rush_clock_waits)),
        (Phase::Ready, _) => (None, Phrase::sentences([rush.task()?, say!(rush_clock_starts)])?),
        (_, Some(false)) => (Some(disc(icon(Icon::Close, 18.0))), say!(rush_wrong, seconds = PENALTY)),
        (_, was_right) => (was_right.map(|_| loud(disc(icon(Icon::Check, 18.0)))), rush.task()?),
    };
    let aim = match rush.phase {
        Phase::Paused => say!(rush_paused),
        _ if moves == 0 && rush.was_right == Some(true) => say!(solved),
        _ if made.is_empty() => say!(moves, moves),
        _ => say!(moves_left, moves),
    };
    let lines = [paragraph(aim, FIGURE), paragraph(words, SMALL).breaking_anywhere().ink(MUTED)];
    Some(paper().child(column(0.0).grow().children(lines)).children(sign))
}

fn result(rush: &Rush, best: u32) -> Element {
    let figures = [(rush.state.score, say!(rush_score)), (best, say!(rush_best))];
    paper().children(figures.map(|(figure, name)| plaque(Phrase::verbatim(figure), Some(name)).grow()))
}
