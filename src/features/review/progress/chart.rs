//! Draws the moves lost over time: all of them in a chart with a scale, and each phase's as a small line.

use bevy::prelude::*;
use halma_art::{Artwork, Chart, tint};
use halma_coach::Phase;
use halma_rules::Colour;
use halma_text::{Phrase, say};

use super::trend::Trend;
use crate::{
    game::words::date,
    ui::{
        Element,
        element::{column, label, picture, row, spacer},
        theme::{ACCENT, CAPTION, INK, MUTED, ROUND, SLATE},
        widgets::{aside, hairline},
    },
};

const MOST_DOTS: usize = 20;
const MOST_SMALL_STEPS: usize = 8;
const SCALE_WIDTH: f32 = 30.0;
/// The line keeps this far from the top and the right, to leave room for its dots.
const MARGIN: f32 = 6.0;

fn at(x: f32, y: f32) -> UiRect {
    UiRect { left: px(x), top: px(y), ..UiRect::AUTO }
}

fn highest(figures: &[f32]) -> f32 {
    figures.iter().copied().fold(1.0, f32::max)
}

/// How far down a figure lies, on a scale from none to `top`.
fn depth(figure: f32, top: f32, size: Vec2) -> f32 {
    MARGIN + (1.0 - figure / top) * (size.y - MARGIN - 1.0)
}

/// A line through two figures or more, which a screen reader reads out.
fn line(figures: &[f32], top: f32, size: Vec2) -> Element {
    let points =
        figures.iter().map(|&figure| ((10.0 * depth(figure, top, size)) as u16, tint(Colour::Amber)));
    let steps = figures.len() as u16 - 1;
    let chart =
        Chart { size: size.as_u16vec2().into(), baseline: size.y as u16, steps, points: points.collect() };
    let spoken = Phrase::facts(figures.iter().map(|&loss| say!(moves_lost_figure, loss))).unwrap_or_default();
    picture(Artwork::Chart(chart), size.x).named(say!(trend_figures, figures = spoken))
}

pub(super) fn of_all_phases(trend: &Trend, width: f32) -> Element {
    let size =
        vec2((width - SCALE_WIDTH - MARGIN).floor().max(1.0), (width / 3.4).clamp(100.0, 150.0).floor());
    let figures = trend.series(None, MOST_DOTS);
    let round = if highest(&figures) > 12.0 { 5.0 } else { 1.0 };
    let half = (highest(&figures) / 2.0 / round).ceil() * round;
    let down = |figure: f32| depth(figure, 2.0 * half, size);
    let rules = [0.0, half, 2.0 * half].into_iter().flat_map(|figure| {
        let number = label(Phrase::verbatim(figure), CAPTION).ink(MUTED).within(SCALE_WIDTH - 4.0);
        [
            row(0.0).height(px(24)).child(number).pinned(at(0.0, down(figure) - 12.0)).unspoken(),
            hairline().width(px(size.x)).pinned(at(SCALE_WIDTH, down(figure))),
        ]
    });
    let last = figures.len() - 1;
    let dots = figures.iter().enumerate().map(|(index, &figure)| {
        let (side, fill) = if index == last { (12.0, ACCENT) } else { (9.0, INK) };
        let corner = vec2(SCALE_WIDTH + size.x * index as f32 / last as f32, down(figure)) - side / 2.0;
        row(0.0).square(side).fill(fill, ROUND).outlined(SLATE, 2.0).pinned(at(corner.x, corner.y))
    });
    let plot = row(0.0).children(rules).child(line(&figures, 2.0 * half, size)).children(dots);
    let [from, to] = [trend.0[0], trend.0[trend.0.len() - 1]].map(|game| date(game.played_on));
    let day = |day: &Phrase| label(day.clone(), CAPTION).ink(MUTED).within(size.x / 2.0 - 4.0);
    let days = row(0.0).children([day(&from), spacer(), day(&to)]).named(say!(date_span, from, to));
    let games = trend.0.len() / figures.len();
    column(8.0)
        .children(
            [plot, days]
                .map(|part| part.style(|node| node.padding = UiRect::px(SCALE_WIDTH, MARGIN, 0.0, 0.0))),
        )
        .children((games > 1).then(|| aside(say!(trend_dots, games))))
}

/// The three share a scale, so that they can be compared at a glance.
pub(super) fn of_each_phase(trend: &Trend, width: f32) -> [Element; Phase::ALL.len()] {
    let series = Phase::ALL.map(|phase| trend.series(Some(phase), MOST_SMALL_STEPS));
    let (top, size) = (highest(&series.concat()), vec2(width.floor().max(1.0), 40.0));
    series.map(|figures| line(&figures, top, size))
}
