//! The panel of a review.

use bevy::prelude::*;
use halma_text::{Phrase, names, say};

use super::{
    analysis::{Analysis, Mistake},
    comment::comment,
    graph::graph,
    stepping::{Review, ReviewCommand, SUMMARY},
};
use crate::{
    board::{
        PanelSpace,
        notes::Idea,
        panel::{self, Panel},
    },
    game::{Demonstrate, Demonstration, menu, move_list, words},
    ui::{
        Action, Dialog, Element, Icon, Navigate, Screen, View,
        dialog::{closing, titled},
        element::{column, paragraph},
        theme::{BODY, SMALL},
        touchable::Stroke,
        widgets::{button, enabled_if, icon_button, loud, tool},
    },
};

pub(super) const MOVES: Dialog = Dialog("moves");
pub(super) const MENU: Dialog = Dialog("review menu");

pub(super) fn describe(view: &View) -> Element {
    let (review, analysis, viewport) = (view.get::<Review>(), view.get::<Analysis>(), view.viewport());
    let (now, all) = (review.shown, review.length());
    let space = PanelSpace::of(view);
    let graph = |height| graph(review, analysis, vec2(space.inner_width(viewport), height));
    let (body, control) = match space {
        PanelSpace::Beside(size) if space.is_ample() => {
            (graph((size.y - 270.0).clamp(64.0, 112.0)), remark(view, true))
        }
        PanelSpace::Beside(size) => (graph((size.y - 110.0).clamp(44.0, 110.0)), remark(view, false)),
        PanelSpace::Below { spare } => (remark(view, false), graph((spare - 60.0).clamp(56.0, 96.0))),
    };
    let share = analysis.share_done(review);
    let (game, has_room) = (&review.whole, !viewport.is_low());
    let facts = [words::players(game), words::played_on(game), names::house_rules(game.ruleset())]
        .map(|fact| fact.filter(|_| has_room));
    let panel = Panel {
        badge: Some(icon_button(Icon::Summary, say!(summary), Navigate::Show(SUMMARY))),
        headline: if share < 1.0 {
            say!(analysing_share, percent = (100.0 * share) as u32)
        } else {
            say!(review)
        },
        detail: say!(review_place, round = review.round(now), now, all),
        footnote: Phrase::facts(facts.into_iter().flatten()),
        body: Some(body),
        list: space.is_ample().then(|| moves(view)),
        body_height: if viewport.is_low() { 64.0 } else { 92.0 },
        control: Some(control),
        tools: tools(view, space),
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

/// The coach's idea at a mistake, the caption of a line that is being played out, or else how the race stands.
fn remark(view: &View, is_ample: bool) -> Element {
    let (review, caption) = (view.get::<Review>(), view.get::<Demonstration>().caption());
    let try_it =
        is_ample.then(|| trying(review, button(Some(Icon::Play), say!(try_it), ReviewCommand::TryFromHere)));
    let Some(mistake) = mistake_shown(view) else {
        let words = paragraph(comment(review, view.get()), if is_ample { BODY } else { SMALL });
        return column(10.0).padding(6.0, 4.0).child(words.breaking_anywhere()).children(try_it);
    };
    let (round, loss) =
        (say!(round, round = review.round(mistake.turns)), say!(lost_moves, loss = mistake.loss));
    let mut idea = Idea { occasion: Phrase::facts([round, loss]), ..mistake.advice.idea(&review.whole) };
    idea.headline = caption.clone().unwrap_or(idea.headline);
    let (symbol, words, action): (_, _, Action) = match caption {
        Some(_) => (Icon::Close, say!(stop), Demonstrate::Stop.into()),
        None => (Icon::Eye, say!(show_me), ReviewCommand::Compare(mistake.advice.good).into()),
    };
    match is_ample {
        true => idea.in_full([loud(button(Some(symbol), words, action))].into_iter().chain(try_it)),
        false => idea.in_short(loud(button(None, words, action))),
    }
}

fn moves(view: &View) -> Element {
    let review = view.get::<Review>();
    let mistakes =
        view.get::<Analysis>().findings(review).mistakes.iter().map(|mistake| mistake.turns).collect();
    let better = |mistake: &Mistake| {
        say!(review_better, better = words::ends(review.whole.variant(), mistake.advice.good))
    };
    let remarks = move_list::Remarks { mistakes, on_lit: mistake_shown(view).map(better) };
    let is_mistake = |index| remarks.mistakes.contains(&index);
    // A mistake is shown before it is made, with the better move beside it.
    let show = |turns| closing(ReviewCommand::Seek(turns - usize::from(is_mistake(turns - 1))));
    move_list::describe(
        view,
        &review.whole,
        review.shown + usize::from(is_mistake(review.shown)),
        &remarks,
        show,
    )
}

/// The list of moves, for a window that has no room for it beside the board.
pub(super) fn moves_sheet(view: &View) -> Option<Element> {
    view.find::<Review>().filter(|_| !PanelSpace::of(view).is_ample())?;
    Some(titled(view, say!(all_moves), moves(view).height(px(view.viewport().size.y * 0.55))))
}

fn trying(review: &Review, control: Element) -> Element {
    enabled_if(!review.shows_the_end(), control.named(say!(try_it_from_here)))
}

fn tools(view: &View, space: PanelSpace) -> Vec<Element> {
    let review = view.get::<Review>();
    let step = |symbol, words, by: isize| {
        let is_possible = review.shown.checked_add_signed(by).is_some_and(|turns| turns <= review.length());
        enabled_if(is_possible, tool(symbol, words, ReviewCommand::Step(by)))
    };
    let next = view.get::<Analysis>().next_mistake(review);
    let to_mistake = tool(Icon::Flag, say!(mistake), ReviewCommand::Seek(next.unwrap_or(review.shown)));

    let try_it = (!space.is_ample())
        .then(|| trying(review, tool(Icon::Play, say!(try_it), ReviewCommand::TryFromHere)));
    let steps = [
        step(Icon::Previous, say!(step_back), -1),
        step(Icon::Next, say!(step_on), 1),
        enabled_if(next.is_some(), to_mistake),
    ];
    steps.into_iter().chain(try_it).chain([menu::opener(MENU)]).collect()
}

pub(super) fn menu(view: &View) -> Option<Element> {
    let whole = &view.find::<Review>()?.whole;
    let moves = (!PanelSpace::of(view).is_ample())
        .then(|| (Icon::Chart, say!(all_moves), Navigate::Show(MOVES).into()));
    let own = [
        (Icon::Summary, say!(summary), Navigate::Show(SUMMARY).into()),
        (Icon::History, say!(games), Navigate::To(Screen::Games).into()),
    ];
    Some(menu::describe(view, whole.variant(), Some(whole.record()), moves.into_iter().chain(own).collect()))
}
