//! The panel of a review.

use bevy::prelude::*;
use halma_text::{Phrase, names, say};

use super::{
    analysis::Analysis,
    best_list, continuations,
    editing::{Edit, History},
    graph::graph,
    keys, list,
    notes::NOTES,
    remark::{self, trying},
    stepping::{Review, ReviewCommand, SUMMARY},
};
use crate::{
    board::{
        PanelSpace,
        notes::note,
        panel::{self, Panel},
    },
    game::{SetUpPosition, SharePicture, menu, words},
    ui::{
        Dialog, Element, Icon, Navigate, Screen, View,
        dialog::{inner_width, titled},
        element::{column, row},
        theme::ACCENT,
        widgets::{button, enabled_if, icon_button, loud, tool},
    },
};

pub(super) const MOVES: Dialog = Dialog("moves");
pub(super) const MENU: Dialog = Dialog("review menu");

pub(super) fn describe(view: &View) -> Element {
    let (review, analysis, viewport) = (view.get::<Review>(), view.get::<Analysis>(), view.viewport());
    let (space, has_turns) = (PanelSpace::of(view), review.length() > 0);
    let (width, remark) = (space.inner_width(viewport), remark::describe(view, space));
    let graph = |size| has_turns.then(|| graph(review, analysis, size));
    let graph = |height| best_list::or_graph(view, vec2(width, height), space.is_ample(), graph);
    let strip = || continuations::strip(review, width, NOTES);
    let (body, control) = match space {
        PanelSpace::Beside(size) if space.is_ample() => (graph((size.y - 270.0).clamp(64.0, 132.0)), remark),
        PanelSpace::Beside(size) => {
            (graph((size.y - 110.0).clamp(44.0, 110.0)), column(4.0).children([remark, strip()]))
        }
        PanelSpace::Below { spare } => {
            let strip = (spare > 60.0 || !has_turns).then(strip);
            (Some(remark), column(6.0).children(strip).children(graph((spare - 150.0).clamp(56.0, 96.0))))
        }
    };
    let game = &review.whole;
    let title = game.notes().title().map(|title| words::free_text(title, 30.0));
    let facts = [title, words::players(game), words::played_on(game), names::house_rules(game.ruleset())];
    let notes = icon_button(Icon::Comment, say!(notes), Navigate::Show(NOTES));
    let summary = has_turns.then(|| icon_button(Icon::Summary, say!(summary), Navigate::Show(SUMMARY)));
    let undo = || note(say!(variation_deleted), loud(button(None, say!(undo), Edit::Undo)));
    let (headline, detail) = status(review, analysis);
    let panel = Panel {
        badge: Some(row(0.0).child(notes).children(summary)),
        headline,
        detail,
        footnote: Phrase::facts(facts.into_iter().flatten()).filter(|_| !viewport.is_low()),
        body,
        list: space.is_ample().then(|| list::describe(view, width)),
        body_height: if viewport.is_low() { 64.0 } else { 92.0 },
        control: Some(control),
        standing_note: (view.get::<History>().deleted_at == Some(review.shown)).then(undo),
        tools: tools(view, space),
        takes_moves: review.position().outcome().is_none(),
        starts_off_board: has_turns,
        ..default()
    };
    best_list::add_keys(keys::add_to(panel::around_board(view, panel, MENU), review), view)
}

/// The headline and its detail.
fn status(review: &Review, analysis: &Analysis) -> (Phrase, Phrase) {
    let (round, share) = (review.round(review.shown.index()), analysis.share_done(review));
    let headline = match review.is_off_the_game() {
        true => say!(variation),
        false if share < 1.0 => say!(analysing_share, percent = (100.0 * share) as u32),
        false => say!(review),
    };
    if !review.is_off_the_game() && review.length() > 0 {
        return (headline, say!(review_place, round, now = review.turns_shown(), all = review.length()));
    }
    let colour = words::short_name(&review.whole, review.position().turn());
    let to_move = review.ending().is_none().then(|| say!(to_move, you = false, colour));
    (headline, Phrase::facts([say!(round, round)].into_iter().chain(to_move)).unwrap_or_default())
}

/// The list of moves, for a window that has no room for it beside the board.
pub(super) fn moves_sheet(view: &View) -> Option<Element> {
    view.find::<Review>().filter(|_| !PanelSpace::of(view).is_ample())?;
    let list = list::describe(view, inner_width(view.viewport()));
    Some(titled(view, say!(all_moves), list.height(px(view.viewport().size.y * 0.55))))
}

fn tools(view: &View, space: PanelSpace) -> Vec<Element> {
    let review = view.get::<Review>();
    let (study, node) = (&review.study, review.shown);
    let next = view.get::<Analysis>().next_mistake(review);
    let onward = match review.is_off_the_game() {
        true => tool(Icon::Undo, say!(to_game), ReviewCommand::Seek(review.turns_shown()))
            .named(say!(to_game_in_full))
            .ink(ACCENT),
        false => enabled_if(
            next.is_some(),
            tool(Icon::Flag, say!(mistake), ReviewCommand::Seek(next.unwrap_or(0))),
        ),
    };
    let best_moves_or_trial = match space.is_ample() {
        true => best_list::switch(view),
        false => trying(review, tool(Icon::Play, say!(try_it), ReviewCommand::TryFromHere)),
    };
    vec![
        enabled_if(study.parent(node).is_some(), tool(Icon::Previous, say!(step_back), ReviewCommand::Back)),
        enabled_if(!study.children(node).is_empty(), tool(Icon::Next, say!(step_on), ReviewCommand::Next)),
        onward,
        best_moves_or_trial,
        menu::opener(MENU),
    ]
}

pub(super) fn menu(view: &View) -> Option<Element> {
    let review = view.find::<Review>()?;
    let moves = (!PanelSpace::of(view).is_ample())
        .then(|| (Icon::Chart, say!(all_moves), Navigate::Show(MOVES).into()));
    let summary =
        (review.length() > 0).then(|| (Icon::Summary, say!(summary), Navigate::Show(SUMMARY).into()));
    let games = (Icon::History, say!(games), Navigate::To(Screen::Games).into());
    let set_up = SetUpPosition(review.position().clone(), review.whole.palette());
    let set_up = (Icon::Arrange, say!(set_up_position), set_up.into());
    let picture = SharePicture { record: review.whole.record().clone(), shown: review.moves_shown() };
    let own = moves.into_iter().chain(summary).chain([set_up, games, menu::picturing(picture)]);
    let own = own.chain(menu::sharing(review.whole.record(), review.moves_shown()));
    Some(menu::describe(view, review.whole.variant(), None, own.collect()))
}
