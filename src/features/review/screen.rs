//! The panel of a review.

use bevy::prelude::*;
use halma_text::{Phrase, names, say};

use super::{
    analysis::Analysis,
    graph::graph,
    mistakes,
    stepping::{Review, ReviewCommand},
};
use crate::{
    board::panel::{self, Panel, Room},
    game::{menu, words},
    ui::{
        Dialog, Element, Icon, Navigate, Screen, View,
        element::{column, paragraph},
        theme::GOLD,
        touchable::Stroke,
        widgets::{enabled_if, field, tool},
    },
};

pub(super) const MENU: Dialog = Dialog("review menu");

pub(super) fn describe(view: &View) -> Element {
    let (review, analysis) = (view.get::<Review>(), view.get::<Analysis>());
    let (now, all) = (review.shown, review.length());
    let comment = |size, height| {
        let words = paragraph(analysis.comment(review), size);
        let words = words.when(analysis.mistake_at(now).is_some(), |words| words.ink(GOLD));
        column(0.0).centred().style(|node| node.min_height = px(height)).padding(4.0, 0.0).child(words)
    };
    let (graph, list) =
        (|height| graph(review, analysis, height), |height| mistakes::list(review, analysis, height));
    let (body, controls) = match panel::room(view) {
        Room::Beside(size) if size.y > 250.0 => {
            let graph = field(say!(graph_caption), graph((size.y - 190.0).min(130.0)));
            (graph, vec![comment(15.0, 80.0), list(size.y - 255.0)])
        }
        Room::Beside(size) => {
            (graph((size.y - 110.0).clamp(44.0, 76.0)), vec![list(0.0), comment(13.5, 0.0)])
        }
        Room::Below { spare } => {
            (comment(13.5, 60.0), vec![graph((spare - 140.0).clamp(44.0, 110.0)), list(0.0)])
        }
    };
    let step = |symbol, words, by: isize| {
        let is_possible = now.checked_add_signed(by).is_some_and(|turns| turns <= all);
        enabled_if(is_possible, tool(symbol, words, ReviewCommand::Step(by)))
    };
    let next_mistake = analysis.next_mistake(now);
    let to_mistake = tool(Icon::Mistake, say!(mistake), ReviewCommand::Seek(next_mistake.unwrap_or(now)));
    let try_it = tool(Icon::Play, say!(try_it), ReviewCommand::TryFromHere).named(say!(try_it_from_here));
    let share = analysis.share_done(review);
    let (game, has_room) = (&review.whole, !view.viewport().is_low());
    let facts = [words::players(game), words::played_on(game), names::house_rules(game.ruleset())]
        .map(|fact| fact.filter(|_| has_room));
    let panel = Panel {
        title: names::game(review.whole.variant()),
        badge: None,
        choosers: Vec::new(),
        about: None,
        headline: if share < 1.0 {
            say!(analysing_share, percent = (100.0 * share) as u32)
        } else {
            say!(review)
        },
        detail: say!(review_place, round = review.round(now), now, all),
        footnote: Phrase::facts(facts.into_iter().flatten()),
        body,
        body_height: 60.0,
        controls,
        standing_note: None,
        tools: vec![
            step(Icon::Previous, say!(step_back), -1),
            step(Icon::Next, say!(step_on), 1),
            enabled_if(next_mistake.is_some(), to_mistake),
            enabled_if(!review.shows_the_end(), try_it),
            menu::opener(MENU),
        ],
        takes_moves: false,
    };
    panel::around_board(view, panel, MENU)
        .on_key(Stroke::Arrow(IVec2::NEG_X), ReviewCommand::Step(-1))
        .on_key(Stroke::Arrow(IVec2::X), ReviewCommand::Step(1))
        .on_key(Stroke::Home, ReviewCommand::Seek(0))
        .on_key(Stroke::End, ReviewCommand::Seek(all))
        .on_key(Stroke::Letter('b'), ReviewCommand::ReadBoard)
}

pub(super) fn menu(view: &View) -> Option<Element> {
    let whole = &view.find::<Review>()?.whole;
    let own = vec![(Icon::History, say!(games), Navigate::To(Screen::Games).into())];
    Some(menu::describe(view, whole.variant(), Some(whole.record()), own))
}
