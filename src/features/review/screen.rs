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
        diagram::seat_colour,
        panel::{self, Panel, PanelSpace},
    },
    game::{Demonstrate, Demonstration, menu, words},
    services::preferences::Preferences,
    ui::{
        Action, Dialog, Element, Icon, Navigate, Screen, View,
        element::{column, label, paragraph, row},
        theme::{GOLD, MUTED, TAP},
        touchable::Stroke,
        widgets::{button, enabled_if, field, golden, icon_button, tool},
    },
};

pub(super) const MENU: Dialog = Dialog("review menu");

/// Where *Show me* goes.
#[derive(Clone, Copy, PartialEq)]
enum ShowMe {
    InPanel,
    SixthTool,
    /// At a mistake it replaces the tool for the next one, and the list of mistakes is the way on.
    InPlaceOfMistake,
}

pub(super) fn describe(view: &View) -> Element {
    let (review, analysis, viewport) = (view.get::<Review>(), view.get::<Analysis>(), view.viewport());
    let (now, all) = (review.shown, review.length());
    let (graph, list) =
        (|height| graph(review, analysis, height), |height| mistakes::list(review, analysis, height));
    let body_height = if viewport.is_low() { 60.0 } else { 76.0 };
    // In some languages, a remark in larger text runs to six lines.
    let more_lines = if view.get::<Preferences>().large_text { 70.0 } else { 0.0 };
    let (body, controls, place) = match panel::space(view) {
        PanelSpace::Beside(size) if size.y > 250.0 => {
            let height = if size.y < 480.0 { 130.0 - more_lines } else { 130.0 };
            let graph = field(say!(graph_caption), graph((size.y - 190.0).min(height)));
            let buttons = [
                button(Some(Icon::Summary), say!(summary), Navigate::Show(SUMMARY)),
                show_me(view, |symbol, words, action| button(Some(symbol), words, action)),
            ];
            let buttons =
                row(6.0).children(buttons.map(|button| button.height(px(TAP)).padding(4.0, 0.0).grow()));
            (
                graph,
                vec![remark(view, 15.0, 94.0), buttons, list(size.y - 320.0 - more_lines)],
                ShowMe::InPanel,
            )
        }
        PanelSpace::Beside(size) => {
            let graph = graph((size.y - 110.0).clamp(44.0, 76.0));
            (graph, vec![list(0.0), remark(view, 13.5, 0.0)], ShowMe::InPlaceOfMistake)
        }
        PanelSpace::Below { spare } => {
            let summary = icon_button(Icon::Summary, say!(summary), Navigate::Show(SUMMARY)).height(px(TAP));
            let list = row(4.0).child(summary).child(list(0.0).grow());
            let needed = if view.get::<Preferences>().large_text { 420.0 } else { 360.0 };
            let place = if viewport.size.x < needed { ShowMe::InPlaceOfMistake } else { ShowMe::SixthTool };
            (remark(view, 13.5, body_height), vec![graph((spare - 150.0).clamp(44.0, 110.0)), list], place)
        }
    };
    let share = analysis.share_done(review);
    let (game, has_room) = (&review.whole, !viewport.is_low());
    let facts = [words::players(game), words::played_on(game), names::house_rules(game.ruleset())]
        .map(|fact| fact.filter(|_| has_room));
    let panel = Panel {
        title: names::family(review.whole.variant().family()),
        headline: if share < 1.0 {
            say!(analysing_share, percent = (100.0 * share) as u32)
        } else {
            say!(review)
        },
        detail: say!(review_place, round = review.round(now), now, all),
        footnote: Phrase::facts(facts.into_iter().flatten()),
        body,
        body_height,
        controls,
        tools: tools(view, place),
        ..default()
    };
    panel::around_board(view, panel, MENU)
        .on_key(Stroke::Arrow(IVec2::NEG_X), ReviewCommand::Step(-1))
        .on_key(Stroke::Arrow(IVec2::X), ReviewCommand::Step(1))
        .on_key(Stroke::Home, ReviewCommand::Seek(0))
        .on_key(Stroke::End, ReviewCommand::Seek(all))
        .on_key(Stroke::Letter('b'), ReviewCommand::ReadBoard)
}

fn mistake_shown<'a>(view: &View<'a>) -> Option<&'a Mistake> {
    view.get::<Analysis>().mistake_shown(view.get())
}

/// The comment, or the caption of a line that is being played out.
fn remark(view: &View, size: f32, height: f32) -> Element {
    let (review, mistake) = (view.get::<Review>(), mistake_shown(view));
    let lines = column(4.0).centred().align(AlignItems::Stretch).padding(4.0, 0.0);
    let lines = lines.style(|node| node.min_height = px(height));
    if let Some(caption) = view.get::<Demonstration>().caption() {
        return lines.child(paragraph(caption, size + 2.0).bold());
    }
    let comment =
        paragraph(comment(review, view.get()), size).when(mistake.is_some(), |words| words.ink(GOLD));
    lines
        .child(comment)
        .children(mistake.filter(|_| !view.viewport().is_low()).map(|mistake| key(review, mistake)))
}

fn show_me(view: &View, shape: fn(Icon, Phrase, Action) -> Element) -> Element {
    let is_showing = view.get::<Demonstration>().caption().is_some();
    match mistake_shown(view).map(|mistake| ReviewCommand::Compare(mistake.advice.good)) {
        _ if is_showing => golden(shape(Icon::Close, say!(stop), Demonstrate::Stop.into())),
        Some(command) => golden(shape(Icon::Eye, say!(show_me), command.into())),
        None => enabled_if(false, shape(Icon::Eye, say!(show_me), Demonstrate::Stop.into())),
    }
}

fn tools(view: &View, place: ShowMe) -> Vec<Element> {
    let review = view.get::<Review>();
    let step = |symbol, words, by: isize| {
        let is_possible = review.shown.checked_add_signed(by).is_some_and(|turns| turns <= review.length());
        enabled_if(is_possible, tool(symbol, words, ReviewCommand::Step(by)))
    };
    let next = view.get::<Analysis>().next_mistake(review);
    let to_mistake = tool(Icon::Mistake, say!(mistake), ReviewCommand::Seek(next.unwrap_or(review.shown)));
    let try_it = tool(Icon::Play, say!(try_it), ReviewCommand::TryFromHere).named(say!(try_it_from_here));
    let is_replaced = place == ShowMe::InPlaceOfMistake && mistake_shown(view).is_some();
    let tools = [
        Some(step(Icon::Previous, say!(step_back), -1)),
        Some(step(Icon::Next, say!(step_on), 1)),
        (!is_replaced).then(|| enabled_if(next.is_some(), to_mistake)),
        (is_replaced || place == ShowMe::SixthTool).then(|| show_me(view, tool)),
        Some(enabled_if(!review.shows_the_end(), try_it)),
        Some(menu::opener(MENU)),
    ];
    tools.into_iter().flatten().collect()
}

/// What the colours of the routes beside the better move stand for.
fn key(review: &Review, mistake: &Mistake) -> Element {
    let annotations = mistake.advice.annotations(&review.whole, review.position());
    let colour = |seat| seat_colour(review.whole.palette().of(seat));
    let ladder = annotations.chain.map(|_| match annotations.rival {
        Some(rival) => {
            (colour(rival), say!(key_rival_ladder, rival = words::short_name(&review.whole, rival)))
        }
        None => (colour(review.position().turn()), say!(key_ladder)),
    });
    let entry = |(colour, words)| {
        row(5.0)
            .children([row(0.0).width(px(14)).height(px(4)).fill(colour, 2.0), label(words, 12.0).ink(MUTED)])
    };
    let entries = [(Srgba::from_vec3(halma_art::SMOKE).into(), say!(key_played))].into_iter().chain(ladder);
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
