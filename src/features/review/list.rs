//! The list of a study's moves, with its variations indented, its marks and its comments.

use bevy::prelude::*;
use halma_rules::{MoveMark, Node, Seat};
use halma_text::{Phrase, say};

use super::{
    analysis::Analysis,
    continuations::invitation,
    outline::{Entry, Line},
    stepping::{Review, ReviewCommand},
};
use crate::{
    game::{
        move_list::{self, GUTTER, LINE},
        words,
    },
    ui::{
        Element, View,
        dialog::closing,
        element::{column, label, row},
        pages::long_list,
        theme::{ACCENT, CLEAR, MUTED, OUTLINE, RADIUS, SMALL},
        touchable::{Rows, Touchable},
    },
};

/// The room for the upright line of one variation.
const INDENT: f32 = 9.0;
/// Deeper variations are indented no further, or a phone would have no room for their moves.
const MOST_INDENTS: usize = 4;

/// The list, in `width`.
pub(super) fn describe(view: &View, width: f32) -> Element {
    let (review, analysis) = (view.get::<Review>(), view.get::<Analysis>());
    let lines = &review.outline.lines;
    if lines.is_empty() {
        return move_list::empty(say!(variation_invitation));
    }
    // The better move stands under the mistake that is about to be made.
    let better = analysis.mistake_shown(review).and_then(|mistake| {
        let words = say!(review_better, better = words::ends(review.whole.variant(), mistake.advice.good));
        Some((review.outline.line_of(review.study.played(mistake.turns + 1)?) + 1, words))
    });
    let (count, current) =
        (lines.len() + usize::from(better.is_some()), review.outline.line_of(review.shown));
    let row_at = |index: usize| match &better {
        Some((place, words)) if index == *place => under_move(label(words.clone(), SMALL).ink(ACCENT)),
        Some((place, _)) if index > *place => line(review, analysis, lines[index - 1], width),
        _ => line(review, analysis, lines[index], width),
    };
    let list = long_list(view, Rows { count, height: LINE, current }, |range| range.map(row_at).collect());
    let has_room = view.viewport().size.y >= 760.0 && better.is_none();
    let invitation = invitation(review).filter(|_| has_room && !review.whole.notes().has_study());
    column(4.0).children(invitation).child(list.grow())
}

fn under_move(words: Element) -> Element {
    row(0.0).style(|node| node.padding.left = px(GUTTER + 10.0)).child(words)
}

fn line(review: &Review, analysis: &Analysis, Line { entry, depth }: Line, width: f32) -> Element {
    let (study, indents) = (&review.study, depth.min(MOST_INDENTS));
    let (content, opens) = match entry {
        Entry::Comment(node) => {
            let room = width - GUTTER - 24.0 - indents as f32 * INDENT;
            let words = label(words::free_text(&study.comment(node), 40.0), SMALL).ink(MUTED).cut_at(room);
            let show = Touchable::Button(closing(ReviewCommand::Show(node)));
            (under_move(words).fill(CLEAR, RADIUS).touchable(show), false)
        }
        Entry::Moves(node, reply) => {
            let parent = study.parent(node).unwrap_or_default();
            let before = &review.positions[parent.index()];
            let opens = study.is_variation(node) || study.is_played(parent) != study.is_played(node);
            let is_for_two = before.seat_count() == 2;
            let is_new_round = review.way_to(parent).is_none_or(|(last, _)| last.round() != before.round());
            let round = (is_for_two || opens || is_new_round).then(|| before.round());
            let gap = (is_for_two && before.turn() != Seat::A).then(|| {
                move_list::place(&review.whole).child(label(Phrase::verbatim("…"), SMALL).ink(MUTED))
            });
            let cells = [node].into_iter().chain(reply).filter_map(|node| cell(review, analysis, node));
            (move_list::line(round, gap.into_iter().chain(cells)), opens)
        }
    };
    // The gap above a variation's own line parts it from the variation before.
    let upright = |level: usize| {
        let gap = if opens && level == indents { 8.0 } else { 0.0 };
        let margin = UiRect::px(INDENT - 4.0, 2.0, gap, 0.0);
        row(0.0).width(px(2)).fill(OUTLINE, 0.0).style(|node| node.margin = margin)
    };
    row(0.0).align(AlignItems::Stretch).children((1..=indents).map(upright)).child(content.grow())
}

fn cell(review: &Review, analysis: &Analysis, node: Node) -> Option<Element> {
    let (study, (seat, route)) = (&review.study, review.turn_to(node)?);
    let (mv, parent) = study.mv(node).zip(study.parent(node))?;
    let mut mistakes = analysis.findings(review).mistakes.iter();
    let is_mistake = mistakes.any(|mistake| mistake.turns + 1 == node.index());
    let ends = label(words::ends(review.whole.variant(), mv), SMALL);
    let ends = ends.when(!study.is_played(node) && node != review.shown, |ends| ends.ink(MUTED));
    let mark = study.mark(node).or(is_mistake.then_some(MoveMark::Mistake));
    let mark = mark.map(|mark| label(Phrase::verbatim(mark.symbol()), SMALL).bold().ink(ACCENT));
    let face = [ends.when(is_mistake, |ends| ends.bold().ink(ACCENT))].into_iter().chain(mark);
    // A mistake is shown before it is made, with the better move beside it. A second tap makes it.
    let goal = if is_mistake && review.shown != parent { parent } else { node };
    let show = closing(ReviewCommand::Show(goal));
    Some(move_list::cell(&review.whole, (seat, &route), face, node == review.shown, show))
}
