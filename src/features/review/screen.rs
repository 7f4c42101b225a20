//! The panel of a review.

use bevy::prelude::*;
use halma_text::{Phrase, names, say};

use super::{
    analysis::{Analysis, Mistake},
    comment::comment,
    graph::graph,
    mistakes,
    stepping::{Review, ReviewCommand, SUMMARY},
};
use crate::{
    board::{
        OWN_LADDER, PLAYED, RIVAL_LADDER, SUGGESTION,
        panel::{self, Panel, Room},
    },
    game::{Demonstrate, Demonstration, menu, words},
    ui::{
        Dialog, Element, Icon, Navigate, Screen, View,
        element::{column, label, paragraph, row},
        theme::{GOLD, MUTED},
        touchable::Stroke,
        widgets::{enabled_if, field, golden, tool},
    },
};

pub(super) const MENU: Dialog = Dialog("review menu");

pub(super) fn describe(view: &View) -> Element {
    let (review, analysis) = (view.get::<Review>(), view.get::<Analysis>());
    let (now, all) = (review.shown, review.length());
    let (mistake, caption) = (analysis.mistake_shown(review), view.get::<Demonstration>().caption());
    let comment = |size, height| {
        let words = match caption.clone() {
            Some(caption) => paragraph(caption, size + 2.0).bold(),
            None => {
                paragraph(comment(review, analysis), size).when(mistake.is_some(), |words| words.ink(GOLD))
            }
        };
        let key = mistake
            .filter(|_| caption.is_none() && !view.viewport().is_low())
            .map(|mistake| key(review, mistake));
        let parts = column(4.0).centred().align(AlignItems::Stretch).child(words).children(key);
        parts.style(|node| node.min_height = px(height)).padding(4.0, 0.0)
    };
    let comment_height = if view.viewport().is_low() { 60.0 } else { 76.0 };
    let is_cramped = view.viewport().is_low() || view.viewport().is_tiny();
    let (graph, list) = (
        |height| graph(review, analysis, height),
        |height| mistakes::list(review, analysis, height, is_cramped),
    );
    let (body, controls) = match panel::room(view) {
        Room::Beside(size) if size.y > 250.0 => {
            let graph = field(say!(graph_caption), graph((size.y - 190.0).min(130.0)));
            (graph, vec![comment(15.0, 98.0), list(size.y - 270.0)])
        }
        Room::Beside(size) => {
            (graph((size.y - 110.0).clamp(44.0, 76.0)), vec![list(0.0), comment(13.5, 0.0)])
        }
        Room::Below { spare } => {
            (comment(13.5, comment_height), vec![graph((spare - 150.0).clamp(44.0, 110.0)), list(0.0)])
        }
    };
    let step = |symbol, words, by: isize| {
        let is_possible = now.checked_add_signed(by).is_some_and(|turns| turns <= all);
        enabled_if(is_possible, tool(symbol, words, ReviewCommand::Step(by)))
    };
    let next_mistake = analysis.next_mistake(review);
    let to_mistake = tool(Icon::Mistake, say!(mistake), ReviewCommand::Seek(next_mistake.unwrap_or(now)));
    let show_me = match mistake {
        _ if caption.is_some() => golden(tool(Icon::Close, say!(stop), Demonstrate::Stop)),
        Some(mistake) => golden(tool(Icon::Eye, say!(show_me), ReviewCommand::Compare(mistake.advice.good))),
        None => enabled_if(false, tool(Icon::Eye, say!(show_me), Demonstrate::Stop)),
    };
    let try_it = tool(Icon::Play, say!(try_it), ReviewCommand::TryFromHere).named(say!(try_it_from_here));
    // Where only five fit, the list is the way on from a mistake.
    let tools = [
        Some(step(Icon::Previous, say!(step_back), -1)),
        Some(step(Icon::Next, say!(step_on), 1)),
        (!is_cramped || mistake.is_none()).then(|| enabled_if(next_mistake.is_some(), to_mistake)),
        (!is_cramped || mistake.is_some()).then_some(show_me),
        Some(enabled_if(!review.shows_the_end(), try_it)),
        Some(menu::opener(MENU)),
    ];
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
        body_height: comment_height,
        controls,
        standing_note: None,
        tools: tools.into_iter().flatten().collect(),
        takes_moves: false,
    };
    panel::around_board(view, panel, MENU)
        .on_key(Stroke::Arrow(IVec2::NEG_X), ReviewCommand::Step(-1))
        .on_key(Stroke::Arrow(IVec2::X), ReviewCommand::Step(1))
        .on_key(Stroke::Home, ReviewCommand::Seek(0))
        .on_key(Stroke::End, ReviewCommand::Seek(all))
        .on_key(Stroke::Letter('b'), ReviewCommand::ReadBoard)
}

/// What the colours of the routes on the board stand for.
fn key(review: &Review, mistake: &Mistake) -> Element {
    let annotations = mistake.advice.annotations(&review.whole, review.position());
    let ladder = annotations.chain.map(|_| match annotations.rival {
        Some(rival) => {
            (RIVAL_LADDER, say!(key_rival_ladder, rival = words::short_name(&review.whole, rival)))
        }
        None => (OWN_LADDER, say!(key_ladder)),
    });
    let entry = |(colour, words)| {
        row(5.0)
            .children([row(0.0).width(px(14)).height(px(4)).fill(colour, 2.0), label(words, 12.0).ink(MUTED)])
    };
    let entries = [(PLAYED, say!(key_played)), (SUGGESTION, say!(key_better))].into_iter().chain(ladder);
    row(12.0).wrapping().style(|node| node.row_gap = px(0)).children(entries.map(entry))
}

pub(super) fn menu(view: &View) -> Option<Element> {
    let whole = &view.find::<Review>()?.whole;
    let own = vec![
        (Icon::Summary, say!(summary), Navigate::Show(SUMMARY).into()),
        (Icon::History, say!(games), Navigate::To(Screen::Games).into()),
    ];
    Some(menu::describe(view, whole.variant(), Some(whole.record()), own))
}
