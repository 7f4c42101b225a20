//! The moves that go on from the position shown, for a window that has no room for the list.

use bevy::prelude::*;
use halma_rules::{MoveMark, Node};
use halma_text::{Phrase, say};

use super::stepping::{Review, ReviewCommand};
use crate::{
    game::words,
    ui::{
        Dialog, Element, Icon, Navigate,
        dialog::closing,
        element::{label, row},
        theme::{CHOSEN, ROUND, SMALL, TAP, WASH},
        widgets::{aside, field, icon_button},
    },
};

/// The most that one move's button needs, with its gap.
const CHIP_WIDTH: f32 = 100.0;

/// The game's own move stands out.
fn chip(review: &Review, node: Node) -> Option<Element> {
    let (mv, mark) = (review.study.mv(node)?, review.study.mark(node).map_or("", MoveMark::symbol));
    let ends = review.whole.board().ends(mv);
    let fill = if review.study.is_played(node) { CHOSEN } else { WASH };
    let face = row(0.0).centred().height(px(TAP)).padding(12.0, 0.0).fill(fill, ROUND);
    let face = face.child(label(Phrase::verbatim(format!("{ends}{mark}")), SMALL).bold().unspoken());
    let name = say!(option, group = say!(next_moves), option = words::ends(review.whole.variant(), mv));
    Some(face.on_tap(name, closing(ReviewCommand::Show(node))).id(format!("next_move/{ends}")))
}

/// Tells that the board takes moves.
pub(super) fn invitation(review: &Review) -> Option<Element> {
    review.position().outcome().is_none().then(|| aside(say!(variation_invitation)))
}

/// One row in `width`, whose height never changes. Moves that do not fit are on the sheet `rest`.
pub(super) fn strip(review: &Review, width: f32, rest: Dialog) -> Element {
    let (strip, nodes) = (row(6.0).height(px(TAP)), review.study.children(review.shown));
    // Next plays a move that has no rival.
    if nodes.len() < 2 {
        let is_inviting = nodes.is_empty() || !review.whole.notes().has_study();
        return strip.padding(6.0, 0.0).children(invitation(review).filter(|_| is_inviting));
    }
    let fitting = |width: f32| (width / CHIP_WIDTH) as usize;
    let more = (nodes.len() > fitting(width))
        .then(|| icon_button(Icon::Branch, say!(next_moves), Navigate::Show(rest)));
    let count = fitting(width - more.as_ref().map_or(0.0, |_| TAP));
    strip.children(nodes.iter().take(count).filter_map(|&node| chip(review, node))).children(more)
}

/// All the moves, if Next alone would not reach them.
pub(super) fn all(review: &Review) -> Option<Element> {
    let nodes = Some(review.study.children(review.shown)).filter(|nodes| nodes.len() > 1)?;
    let chips = nodes.iter().filter_map(|&node| chip(review, node));
    Some(field(say!(next_moves), row(6.0).wrapping().children(chips)))
}
