//! The chart of the race, which is also the slider.

use bevy::prelude::*;
use halma_art::{Artwork, Chart, tint};
use halma_text::say;

use super::{
    analysis::{Analysis, Mistake},
    stepping::{Review, ReviewCommand},
};
use crate::ui::{
    Element,
    element::{label, picture, row},
    theme::{ACCENT, CAPTION, CLEAR, INK, MUTED, OUTLINE, RADIUS, ROUND, SLATE},
    touchable::{Slider, Touchable},
    widgets::hairline,
};

const MOST_STEPS: usize = 48;
/// The line keeps this far from the top and the bottom, to leave room for its dots.
const HEADROOM: f32 = 5.0;

/// The line is above the axis while the reviewed seat leads, over an area in the leader's colour.
fn chart(review: &Review, analysis: &Analysis, size: Vec2) -> Chart {
    // A step is a round at least, or the line would zigzag with every turn.
    let (all, seats) = (review.length(), review.whole.seats().count());
    let steps = (all / seats).clamp(1, MOST_STEPS);
    let standings: Vec<_> =
        (0..=steps).map_while(|step| analysis.standing(review, step * all / steps)).collect();
    let most = |side: f32| standings.iter().fold(2.0, |most, standing| (side * standing.lead).max(most));
    // Either side keeps room for its caption.
    let [ahead, behind] = [1.0, -1.0].map(|side| most(side).max(most(-side) / 2.5).ceil());
    let depth = |lead: f32| 10.0 * (HEADROOM + (ahead - lead) / (ahead + behind) * (size.y - 2.0 * HEADROOM));
    let points = standings
        .iter()
        .map(|standing| (depth(standing.lead) as u16, tint(review.layout.colour(standing.leader))));
    Chart {
        size: size.as_u16vec2().into(),
        baseline: (depth(0.0) / 10.0).round() as u16,
        steps: steps as u16,
        points: points.collect(),
    }
}

pub(super) fn graph(review: &Review, analysis: &Analysis, size: Vec2) -> Element {
    let (now, all, inner) =
        (review.turns_shown(), review.length(), size.floor() - vec2(2.0 * Slider::MARGIN, 0.0));
    let chart = chart(review, analysis, inner);
    let across = |turns: usize| inner.x * turns as f32 / all.max(1) as f32;
    let at = |x: f32, y: f32| UiRect { left: px(x), top: px(y), ..UiRect::AUTO };
    let dot = |turns: usize, side: f32, fill| {
        let corner = vec2(across(turns), chart.depth_at(across(turns))) - side / 2.0;
        row(0.0).square(side).fill(fill, ROUND).outlined(SLATE, 2.0).pinned(at(corner.x, corner.y))
    };
    let flags: Vec<_> = analysis
        .findings(review)
        .mistakes
        .iter()
        .map(|&Mistake { turns, .. }| dot(turns, 11.0, ACCENT))
        .collect();
    let is_at_mistake = analysis.mistake_shown(review).is_some();
    let knob = dot(now, 16.0, if is_at_mistake { ACCENT } else { INK });
    // In a variation it is hollow, and marks where that leaves the game.
    let knob = knob.when(review.is_off_the_game(), |knob| knob.fill(SLATE, ROUND).outlined(INK, 2.0));
    let axis = hairline().width(px(inner.x)).pinned(at(0.0, chart.baseline.into()));
    // It stops short of the captions.
    let cursor =
        row(0.0).width(px(1)).height(px(inner.y - 36.0)).fill(OUTLINE, 0.0).pinned(at(across(now), 18.0));
    let captions = [(say!(graph_ahead), 0.0), (say!(graph_behind), inner.y - 17.0)];
    let captions = captions
        .into_iter()
        .filter(|_| size.y >= 64.0)
        .map(|(words, top)| label(words, CAPTION).ink(MUTED).pinned(at(0.0, top)));
    let plot = row(0.0)
        .children([axis, cursor])
        .children(captions)
        .child(picture(Artwork::Chart(chart.clone()), inner.x));
    let slider = Slider { value: now, most: all, step: 1, set: |turns| ReviewCommand::Seek(turns).into() };
    let frame = row(0.0)
        .height(px(size.y))
        .padding(Slider::MARGIN, 0.0)
        .fill(CLEAR, RADIUS)
        .child(plot.children(flags).child(knob));
    frame.touchable(Touchable::Slider(slider)).named(say!(turns)).preferred(true)
}
