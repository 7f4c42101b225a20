//! What the panel says at the position shown: the player's comment, and the coach's word.

use halma_rules::{Node, Record};
use halma_text::{Phrase, say};

use super::{
    analysis::Analysis,
    best_moves::Ranking,
    comment::{better_move, comment},
    judging::{Verdict, Verdicts},
    notes::NOTES,
    silence::Silence,
    stepping::{Review, ReviewCommand},
};
use crate::{
    board::{PanelSpace, notes::Idea},
    game::{Advice, Demonstrate, Demonstration, words},
    ui::{
        Action, Element, Icon, Navigate, View,
        element::{column, icon, paragraph, row},
        theme::{ACCENT, BODY, CLEAR, RADIUS, SMALL, TAP},
        widgets::{button, enabled_if, loud},
    },
};

/// The room for the icon before a comment, with the gaps.
const BESIDE_COMMENT: f32 = 36.0;
/// The width that a line needs for each em of a comment, as its words seldom fill it.
const EM: f32 = 14.0;

/// Makes a control the one that starts a trial.
pub(super) fn trying(review: &Review, control: Element) -> Element {
    let can_go_on =
        review.ending().is_none() && review.study.way_back(review.shown).count() < Record::MAX_MOVES;
    enabled_if(can_go_on, control.named(say!(try_it_from_here)))
}

/// The coach's idea of a better move, and the node from which that is played.
fn idea<'a>(view: &View<'a>) -> Option<(Idea, &'a Advice, Node)> {
    let review = view.get::<Review>();
    if let Some(Verdict::Loses(loss, advice)) = view.get::<Verdicts>().shown(review) {
        // The board shows the position after the move, so the words name the cells.
        let (headline, words) = (say!(variation_loses, loss = *loss), better_move(review, advice));
        return Some((Idea { occasion: None, headline, words }, advice, review.study.parent(review.shown)?));
    }
    let mistake = view.get::<Analysis>().mistake_shown(review)?;
    let occasion = Phrase::facts([
        say!(round, round = review.round(mistake.turns)),
        say!(lost_moves, loss = mistake.loss),
    ]);
    let mut idea = Idea { occasion, ..mistake.advice.idea(&review.whole) };
    // The best moves hide the golden move and the grey one, of which the idea speaks.
    if view.get::<Ranking>().shown(review).is_some() {
        idea.words = better_move(review, &mistake.advice);
    }
    Some((idea, &mistake.advice, review.shown))
}

/// The start of the player's comment, in about `ems` times the letters' size. The whole is on the sheet.
fn own_comment(review: &Review, ems: f32) -> Option<Element> {
    let text = Some(review.study.comment(review.shown)).filter(|text| !text.is_empty())?;
    let words = column(0.0).grow().child(paragraph(words::free_text(&text, ems), SMALL).breaking_anywhere());
    let face = row(8.0).at_least(TAP).padding(6.0, 2.0).fill(CLEAR, RADIUS);
    let face = face.children([icon(Icon::Comment, 16.0).ink(ACCENT), words]);
    Some(face.on_tap(say!(comment), Navigate::Show(NOTES)).id("own_comment".into()))
}

pub(super) fn describe(view: &View, space: PanelSpace) -> Element {
    let (is_ample, idea, Silence(guarded)) = (space.is_ample(), idea(view), view.get());
    let (review, caption) = (view.get::<Review>(), view.get::<Demonstration>().caption());
    let try_it =
        is_ample.then(|| trying(review, button(Some(Icon::Play), say!(try_it), ReviewCommand::TryFromHere)));
    let lines = match is_ample {
        true => 5.0,
        false if idea.is_some() || guarded.is_some() || view.viewport().is_low() => 2.0,
        false => 3.0,
    };
    let ems = lines * (space.inner_width(view.viewport()) - BESIDE_COMMENT) / EM;
    let all = column(2.0).children(own_comment(review, ems));
    if let Some(guarded) = guarded {
        return all.child(guarded.note());
    }
    let Some((mut idea, advice, from)) = idea else {
        let words = paragraph(comment(review, view.get(), view.get()), if is_ample { BODY } else { SMALL });
        return all.child(column(10.0).padding(6.0, 4.0).child(words.breaking_anywhere()).children(try_it));
    };
    idea.headline = caption.clone().unwrap_or(idea.headline);
    let compare =
        ReviewCommand::Compare { from, played: advice.played.unwrap_or(advice.good), better: advice.good };
    let (symbol, words, action): (_, _, Action) = match caption {
        Some(_) => (Icon::Close, say!(stop), Demonstrate::Stop.into()),
        None => (Icon::Eye, say!(show_me), compare.into()),
    };
    all.child(match is_ample {
        true => idea.in_full([loud(button(Some(symbol), words, action))].into_iter().chain(try_it)),
        false => idea.in_short(loud(button(None, words, action))),
    })
}
