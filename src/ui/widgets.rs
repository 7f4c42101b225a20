//! Buttons, choices, pages and the other parts that screens share.

use bevy::prelude::*;
use halma_text::{Phrase, say};

use super::{
    action::Action,
    element::{Element, bar, column, icon, label, paragraph, row, spacer},
    icon::Icon,
    places::Navigate,
    theme::{BEVEL, BRASS, CARD, FAINT, GOLD, INK, MUTED, ON_GOLD, RADIUS, RAISED, TAP, WELL},
    touchable::Touchable,
    viewport::Viewport,
};

fn button_shape() -> Element {
    row(8.0).centred().height(px(TAP + 2.0)).fill(RAISED, RADIUS)
}

pub(crate) fn button(symbol: Option<Icon>, words: Phrase, action: impl Into<Action>) -> Element {
    let face = symbol.map(|symbol| icon(symbol, 18.0)).into_iter().chain([label(words.clone(), 15.0).bold()]);
    button_shape().padding(14.0, 0.0).children(face).on_tap(words, action)
}

/// The button for the one thing on a screen that most people want next.
pub(crate) fn main_button(symbol: Icon, words: Phrase, action: impl Into<Action>) -> Element {
    golden(button(Some(symbol), words, action)).preferred(true)
}

pub(crate) fn golden(button: Element) -> Element {
    button.fill(GOLD, RADIUS).ink(ON_GOLD)
}

/// A button with its words under its icon, so that several fit in a row.
pub(crate) fn tool(symbol: Icon, words: Phrase, action: impl Into<Action>) -> Element {
    let face = column(2.0).centred().height(px(TAP + 6.0)).padding(3.0, 0.0).fill(RAISED, RADIUS);
    face.children([
        icon(symbol, 19.0),
        row(0.0)
            .centred()
            .style(|node| node.min_width = px(TAP - 6.0))
            .child(label(words.clone(), 12.0).bold()),
    ])
    .on_tap(words, action)
}

pub(crate) fn toolbar(tools: impl IntoIterator<Item = Element>) -> Element {
    let share = |tool: Element| tool.style(|node| (node.flex_grow, node.flex_basis) = (1.0, px(0)));
    row(5.0).wrapping().children(tools.into_iter().map(share))
}

/// A toolbar that keeps to a single line of `width`, unless its words would become too small for that.
pub(crate) fn toolbar_within(width: f32, gap: f32, tools: impl IntoIterator<Item = Element>) -> Element {
    let bar = toolbar(tools).style(|node| node.column_gap = px(gap));
    let room = width - bar.children.len() as f32 * (gap + 8.0);
    bar.within(room)
}

/// The face of a switch.
pub(crate) fn toggle(on: bool) -> Element {
    let knob = row(0.0).width(px(20)).height(px(20)).fill(if on { ON_GOLD } else { MUTED }, 20.0);
    let track = row(0.0)
        .width(px(46))
        .height(px(26))
        .padding(3.0, 0.0)
        .fill(if on { GOLD } else { WELL }, 26.0)
        .child(knob);
    track.when(on, |track| track.style(|node| node.justify_content = JustifyContent::End))
}

pub(crate) fn switch(words: Phrase, on: bool, action: impl Into<Action>) -> Element {
    let line = row(10.0).style(|node| node.min_height = px(TAP)).padding(2.0, 0.0).fill(Color::NONE, RADIUS);
    line.children([column(0.0).grow().child(paragraph(words.clone(), 15.0)), toggle(on)])
        .on_tap(words, action)
        .chosen(on)
}

/// A line that leads to another screen, with any news from there at its end.
pub(crate) fn entrance(
    symbol: Icon,
    words: Phrase,
    news: Option<Element>,
    action: impl Into<Action>,
) -> Element {
    let line = row(12.0).padding(16.0, 0.0).fill(CARD, RADIUS).outlined(BRASS, 1.0);
    let line = line.style(|node| node.min_height = px(TAP + 2.0));
    let face =
        [icon(symbol, 20.0).ink(GOLD), column(0.0).grow().child(paragraph(words.clone(), 16.0).bold())];
    line.children(face).children(news).on_tap(words, action)
}

pub(crate) fn heading(words: Phrase) -> Element {
    label(words, 19.0).bold().ink(GOLD)
}

pub(crate) fn card(gap: f32) -> Element {
    column(gap).padding(13.0, 13.0).fill(CARD, 16.0).outlined(BEVEL, 1.0)
}

/// A paragraph in small, muted text.
pub(crate) fn aside(words: Phrase) -> Element {
    paragraph(words, 14.0).ink(MUTED)
}

/// A screen with a way back, a title and one scrolling column.
pub(crate) fn titled_page(viewport: &Viewport, bar: Element, content: Element) -> Element {
    const WIDEST: f32 = 680.0;
    let page = page(
        content
            .middle(viewport.size.x.min(WIDEST))
            .padding(14.0, 8.0)
            .style(|node| node.margin = UiRect::bottom(px(8))),
    );
    screen(viewport).children([bar.middle(viewport.size.x.min(WIDEST)), page.grow()])
}

pub(crate) fn icon_button(symbol: Icon, name: Phrase, action: impl Into<Action>) -> Element {
    button_shape().width(px(TAP + 2.0)).child(icon(symbol, 20.0)).on_tap(name, action)
}

/// An icon button that stays in the background.
pub(crate) fn quiet_icon_button(symbol: Icon, name: Phrase, action: impl Into<Action>) -> Element {
    icon_button(symbol, name, action).fill(Color::NONE, RADIUS).ink(MUTED)
}

/// A small label with round ends.
pub(crate) fn badge(words: Phrase, ink: Color) -> Element {
    row(0.0).padding(10.0, 4.0).fill(RAISED, 20.0).child(label(words, 12.0).bold().ink(ink))
}

/// A large figure, and a word on it.
pub(crate) fn plaque(figure: Phrase, detail: Option<Phrase>) -> Element {
    let plaque = row(14.0).wrapping().centred().padding(8.0, 12.0).fill(WELL, RADIUS);
    plaque
        .child(label(figure, 26.0).bold().ink(GOLD))
        .children(detail.map(|detail| label(detail, 14.0).ink(MUTED)))
}

/// A button that opens a list of other values.
pub(crate) fn chooser(value: Phrase, action: impl Into<Action>) -> Element {
    button(None, value, action).child(icon(Icon::Down, 16.0).ink(MUTED))
}

pub(crate) fn enabled_if(enabled: bool, button: Element) -> Element {
    button.when(!enabled, |button| {
        Element { touch: None, disabled: true, ..button }.fill(RAISED.with_alpha(0.25), RADIUS).ink(FAINT)
    })
}

/// A row of options, one of which is chosen. Each is named `group: option`.
pub(crate) fn choice<A: Into<Action>>(
    group: Phrase,
    options: impl IntoIterator<Item = (Phrase, bool, A)>,
) -> Element {
    let option = |(words, chosen, action): (Phrase, bool, A)| {
        let caption = row(0.0).centred().style(|node| node.min_width = px(TAP - 8.0));
        let caption = caption.child(label(words.clone(), 14.0).bold());
        let face = row(0.0).centred().height(px(TAP)).padding(4.0, 0.0).child(caption);
        let face = face
            .style(|node| (node.flex_grow, node.flex_basis) = (1.0, px(0)))
            .on_tap(say!(option, group = group.clone(), option = words), action)
            .chosen(chosen);
        if chosen {
            face.fill(INK, RADIUS - 2.0).ink(WELL)
        } else {
            face.fill(Color::NONE, RADIUS - 2.0).ink(MUTED)
        }
    };
    row(0.0).wrapping().padding(2.0, 2.0).fill(WELL, RADIUS).children(options.into_iter().map(option))
}

/// A control with a caption above it.
pub(crate) fn field(caption: Phrase, control: Element) -> Element {
    column(7.0).child(paragraph(caption, 13.0).bold().breaking_anywhere().ink(MUTED)).child(control)
}

/// A bar that is `share` full, and moves smoothly when that changes.
pub(crate) fn meter(share: f32, colour: Color, thickness: f32) -> Element {
    in_track(bar(share), colour, thickness)
}

/// A bar that is `share` full, and follows a change at once.
pub(crate) fn steady_meter(share: f32, colour: Color, thickness: f32) -> Element {
    in_track(row(0.0).width(percent(100.0 * share)).height(percent(100)), colour, thickness)
}

fn in_track(level: Element, colour: Color, thickness: f32) -> Element {
    let level = level.style(|node| node.min_width = px(thickness)).fill(colour, thickness);
    row(0.0).height(px(thickness)).fill(WELL, thickness).child(level)
}

/// The root of a layer, clear of notches and system bars.
pub(crate) fn screen(viewport: &Viewport) -> Element {
    column(0.0).style(|node| node.padding = viewport.margins)
}

/// Scrolls `content` if it is too tall, and otherwise centres it, unless it has margins of its own.
pub(crate) fn page(content: Element) -> Element {
    let content = content.style(|node| {
        if node.margin == UiRect::DEFAULT {
            node.margin = UiRect::vertical(auto())
        }
    });
    let page = column(0.0).touchable(Touchable::Page).child(content);
    page.style(|node| (node.overflow, node.flex_shrink, node.min_height) = (Overflow::scroll_y(), 1.0, px(0)))
}

pub(crate) fn top_bar(title: Phrase) -> Element {
    let back = icon_button(Icon::Back, say!(back), Navigate::Back);
    row(14.0).padding(14.0, 10.0).children([back, label(title, 22.0).bold(), spacer()])
}
