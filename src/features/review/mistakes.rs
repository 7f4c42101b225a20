//! The turns that lost most, side by side in the summary.

use bevy::prelude::*;
use halma_text::{Phrase, say};

use super::{
    analysis::{Analysis, Mistake},
    stepping::{Review, ReviewCommand},
};
use crate::ui::{
    Element,
    dialog::closing,
    element::{column, label, row},
    theme::{ACCENT, CAPTION, RADIUS, SMALL, TAP, WASH},
};

pub(super) fn chips(review: &Review, analysis: &Analysis, has_room: bool) -> Element {
    let mistakes = &analysis.findings(review).mistakes;
    let chip = |&Mistake { turns, loss, .. }: &Mistake| {
        let round = review.round(turns);
        let words = [
            label(
                if has_room && mistakes.len() <= 4 { say!(round, round) } else { Phrase::verbatim(round) },
                SMALL,
            )
            .bold()
            .within(66.0),
            label(say!(lost_moves_short, loss), CAPTION).ink(ACCENT),
        ];
        let chip = column(0.0)
            .centred()
            .grow()
            .height(px(TAP))
            .style(|node| (node.min_width, node.max_width) = (px(TAP), px(96)));
        let chip = chip.children(words).fill(WASH, RADIUS);
        let name = say!(two_facts, first = say!(round, round), second = say!(lost_moves, loss));
        chip.on_tap(name, closing(ReviewCommand::Seek(turns))).id(format!("mistake/{turns}"))
    };
    let chips = row(1.0).at_least(TAP).style(|node| node.column_gap = percent(1.0));
    chips.children(mistakes.iter().map(chip))
}
