//! The list of the turns that lost most. It always has them all.

use bevy::prelude::*;
use halma_text::say;

use super::{
    analysis::{Analysis, Mistake},
    stepping::{Review, ReviewCommand},
};
use crate::{
    board::diagram::piece,
    ui::{
        Element,
        element::{column, label, row, spacer},
        theme::{CARD, GOLD, RADIUS, TAP},
    },
};

const GAP: f32 = 6.0;

/// Lists the mistakes in lines if they fit the `height`, and otherwise side by side.
pub(super) fn list(review: &Review, analysis: &Analysis, height: f32) -> Element {
    let mistakes = &analysis.findings(review).mistakes;
    let in_lines = height >= (TAP + GAP) * mistakes.len() as f32 - GAP;
    let entry = |&Mistake { turns, loss, .. }: &Mistake| {
        let seat = review.positions[turns].turn();
        let round = review.round(turns);
        let name = say!(round, round);
        let entry = if in_lines {
            let loss = label(say!(lost_moves, loss), 14.0).ink(GOLD);
            row(10.0).padding(12.0, 0.0).children([
                piece(review.layout, seat, 20.0),
                label(name.clone(), 14.0).bold(),
                spacer(),
                loss,
            ])
        } else {
            let words = [
                label(say!(round_short, round), 12.0).bold().within(TAP - 4.0),
                label(say!(lost_moves_short, loss), 12.0).ink(GOLD),
            ];
            column(0.0)
                .centred()
                .grow()
                .style(|node| (node.min_width, node.max_width) = (px(TAP), px(96)))
                .children(words)
        };
        let entry = entry
            .height(px(TAP))
            .fill(CARD, RADIUS)
            .outlined(if review.shown == turns { GOLD } else { CARD }, 2.0);
        entry.on_tap(name, ReviewCommand::Seek(turns)).id(format!("mistake/{turns}"))
    };
    let list =
        if in_lines { column(GAP) } else { row(1.0).centred().style(|node| node.column_gap = percent(1.0)) };
    list.style(|node| node.min_height = px(TAP)).children(mistakes.iter().map(entry))
}
