//! The graph of the race, which is also the slider.

use bevy::prelude::*;
use halma_text::say;

use super::{
    analysis::{Analysis, Mistake},
    stepping::{Review, ReviewCommand},
};
use crate::{
    board::diagram::seat_colour,
    ui::{
        Element,
        element::{label, row},
        theme::{CARD, FAINT, GOLD, INK, MUTED, RADIUS},
        touchable::{Slider, Touchable},
        widgets::steady_meter,
    },
};

const MOST_BARS: usize = 72;

/// The graph's bars rise while the reviewed seat leads, and hang in the leader's colour while it trails.
pub(super) fn graph(review: &Review, analysis: &Analysis, height: f32) -> Element {
    let (now, all) = (review.shown, review.length());
    let bars = all.clamp(1, MOST_BARS);
    let standing_of = |bar: usize| analysis.standing(review, (bar + 1) * all / bars);
    let scale =
        (0..bars).filter_map(standing_of).fold(2.0, |most, standing| standing.lead.abs().max(most)).ceil()
            as u32;
    let place = |turns: usize| percent(100.0 * turns as f32 / all.max(1) as f32);
    let centred_on = |turns, width: f32, top, bottom| {
        let mark =
            row(0.0).width(px(width)).pinned(UiRect { left: place(turns), right: auto(), top, bottom });
        mark.style(|node| node.margin.left = px(-width / 2.0))
    };
    let bar = |index: usize| {
        let standing = standing_of(index)?;
        let (near, far) = (percent(50), percent(50.0 - 50.0 * standing.lead.abs() / scale as f32));
        let (top, bottom) = if standing.lead < 0.0 { (near, far) } else { (far, near) };
        let [left, right] =
            [index, bars - index - 1].map(|bars_aside| percent(100.0 * bars_aside as f32 / bars as f32));
        Some(
            row(0.0)
                .pinned(UiRect { left, right, top, bottom })
                // Overlapping, or rounding leaves a hair between two bars.
                .style(|node| node.margin.right = px(-0.5))
                .fill(seat_colour(review.layout.colour(standing.leader)), 0.0),
        )
    };
    let axis = row(0.0).height(px(1)).fill(FAINT, 0.0).pinned(UiRect {
        left: px(0),
        right: px(0),
        top: percent(50),
        bottom: auto(),
    });
    let flag =
        |mistake: &Mistake| centred_on(mistake.turns, 10.0, auto(), px(-5)).height(px(10)).fill(GOLD, 10.0);
    let share = analysis.share_done(review);
    let progress = steady_meter(share, GOLD, 4.0).pinned(UiRect {
        left: px(0),
        right: px(0),
        top: px(-4),
        bottom: auto(),
    });
    let caption = |words, corner| label(words, 11.0).ink(MUTED).pinned(corner);
    let captions = [
        caption(say!(graph_top, scale), UiRect { left: px(5), top: px(-2), ..UiRect::AUTO }),
        caption(say!(graph_bottom, scale), UiRect { left: px(5), bottom: px(-2), ..UiRect::AUTO }),
    ];
    let plot = row(0.0).grow().height(percent(100)).children((0..bars).filter_map(bar)).children([axis]);
    let plot = plot.children(captions);
    let plot = plot
        .child(centred_on(now, 3.0, px(-3), px(-3)).fill(INK, 3.0))
        .children(analysis.findings(review).mistakes.iter().map(flag));
    let slider = Touchable::Slider(Slider {
        value: now,
        most: all,
        step: 1,
        set: |turns| ReviewCommand::Seek(turns).into(),
    });
    let frame = row(0.0).height(px(height)).padding(Slider::MARGIN, 9.0).fill(CARD, RADIUS);
    frame
        .child(plot.children((share < 1.0).then_some(progress)))
        .touchable(slider)
        .named(say!(turns))
        .preferred(true)
}
