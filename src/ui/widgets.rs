//! Buttons, choices, pages and the other parts that screens share.

use bevy::prelude::*;
use halma_art::{Layout, Picture, Scene};
use halma_rules::{Colour, Position};

use super::{
    Action,
    element::{Element, column, icon, label, paragraph, picture, row, spacer},
    icon::Icon,
    theme::{CARD, FAINT, GOLD, INK, MUTED, ON_GOLD, RADIUS, RAISED, TAP, WELL},
};
use crate::{input::Touchable, viewport::Viewport};

fn button_shape() -> Element {
    row(8.0).centred().height(px(TAP + 2.0)).fill(RAISED, RADIUS)
}

pub(super) fn button(symbol: Option<Icon>, words: &str, action: Action) -> Element {
    let face = symbol.map(|symbol| icon(symbol, 18.0)).into_iter().chain([label(words, 15.0).bold()]);
    button_shape().padding(14.0, 0.0).children(face).on_tap(words, action)
}

/// The one thing on a screen that most people want next.
pub(super) fn main_button(symbol: Icon, words: &str, action: Action) -> Element {
    golden(button(Some(symbol), words, action)).preferred(true)
}

pub(super) fn golden(button: Element) -> Element {
    button.fill(GOLD, RADIUS).ink(ON_GOLD)
}

/// A button with its words under its icon, so that several fit in a row.
pub(super) fn tool(symbol: Icon, words: &str, action: Action) -> Element {
    let face = column(2.0).centred().height(px(TAP + 6.0)).padding(3.0, 0.0).fill(RAISED, RADIUS);
    face.children([icon(symbol, 19.0), label(words, 12.0).bold()]).on_tap(words, action)
}

pub(super) fn toolbar(tools: impl IntoIterator<Item = Element>) -> Element {
    let share = |tool: Element| tool.style(|node| (node.flex_grow, node.flex_basis) = (1.0, px(0)));
    row(5.0).wrapping().children(tools.into_iter().map(share))
}

pub(super) fn switch(words: &str, on: bool, action: Action) -> Element {
    let knob = row(0.0).width(px(20)).height(px(20)).fill(if on { ON_GOLD } else { MUTED }, 20.0);
    let track = row(0.0)
        .width(px(46))
        .height(px(26))
        .padding(3.0, 0.0)
        .fill(if on { GOLD } else { WELL }, 26.0)
        .child(knob);
    let track = track.when(on, |track| track.style(|node| node.justify_content = JustifyContent::End));
    let line = row(10.0).height(px(TAP)).padding(2.0, 0.0).fill(Color::NONE, RADIUS);
    line.children([label(words, 15.0), spacer(), track]).on_tap(words, action).chosen(on)
}

pub(super) fn heading(words: &str) -> Element {
    label(words, 19.0).bold().ink(GOLD)
}

pub(super) fn card(gap: f32) -> Element {
    column(gap).padding(14.0, 14.0).fill(CARD, 16.0)
}

pub(super) fn aside(words: impl Into<String>) -> Element {
    paragraph(words, 14.0).ink(MUTED)
}

/// A screen with a way back, a title and one scrolling column.
pub(super) fn titled_page(viewport: &Viewport, bar: Element, content: Element) -> Element {
    const WIDEST: f32 = 680.0;
    let page = page(
        content
            .middle(viewport.size.x.min(WIDEST))
            .padding(14.0, 8.0)
            .style(|node| node.margin = UiRect::bottom(px(8))),
    );
    screen(viewport).children([bar.middle(viewport.size.x.min(WIDEST)), page.grow()])
}

pub(super) fn icon_button(symbol: Icon, name: &str, action: Action) -> Element {
    button_shape().width(px(TAP + 2.0)).child(icon(symbol, 20.0)).on_tap(name, action)
}

/// A button that opens a list of other values.
pub(super) fn chooser(value: &str, action: Action) -> Element {
    button(None, value, action).child(icon(Icon::Down, 16.0).ink(MUTED))
}

pub(super) fn enabled_if(enabled: bool, button: Element) -> Element {
    button.when(!enabled, |button| {
        Element { touch: None, disabled: true, ..button }.fill(RAISED.with_alpha(0.25), RADIUS).ink(FAINT)
    })
}

/// A row of options, one of which is chosen. Each is named `group: option`.
pub(super) fn choice<'a>(group: &str, options: impl IntoIterator<Item = (&'a str, bool, Action)>) -> Element {
    let option = |(words, chosen, action): (&str, bool, Action)| {
        let face = row(0.0).centred().height(px(TAP)).padding(4.0, 0.0).child(label(words, 14.0).bold());
        let face = face
            .style(|node| node.flex_grow = 1.0)
            .on_tap(format!("{group}: {words}"), action)
            .chosen(chosen);
        if chosen {
            face.fill(INK, RADIUS - 2.0).ink(WELL)
        } else {
            face.fill(Color::NONE, RADIUS - 2.0).ink(MUTED)
        }
    };
    row(0.0).wrapping().padding(2.0, 2.0).fill(WELL, RADIUS).children(options.into_iter().map(option))
}

pub(super) fn field(caption: &str, control: Element) -> Element {
    column(7.0).child(label(caption, 13.0).bold().ink(MUTED)).child(control)
}

/// A bar that is `share` full.
pub(super) fn meter(share: f32, colour: Color, thickness: f32) -> Element {
    let level = row(0.0)
        .width(percent(100.0 * share))
        .height(percent(100))
        .style(|node| node.min_width = px(thickness));
    row(0.0).height(px(thickness)).fill(WELL, thickness).child(level.fill(colour, thickness))
}

pub(super) fn marble(colour: Colour, size: f32) -> Element {
    picture(Picture::Marble(colour, 0), size)
}

pub(super) fn scene(position: &Position) -> Scene {
    let variant = position.variant();
    let army = |seat| position.pieces(seat).map(move |cell| (cell, variant.colour(seat)));
    Scene {
        layout: Layout::new(variant),
        pieces: variant.seats().flat_map(army).collect(),
        destinations: Vec::new(),
        route: Vec::new(),
        symbols: false,
        close_up: Vec::new(),
    }
}

pub(super) fn miniature(position: &Position, width: f32) -> Element {
    picture(Picture::Scene(scene(position)), width)
}

/// The root of a layer, clear of notches and system bars.
pub(super) fn screen(viewport: &Viewport) -> Element {
    column(0.0).style(|node| node.padding = viewport.safe_area)
}

/// Scrolls `content` if it is too tall, and otherwise centres it, unless it has margins of its own.
pub(super) fn page(content: Element) -> Element {
    let content = content.style(|node| {
        if node.margin == UiRect::DEFAULT {
            node.margin = UiRect::vertical(auto())
        }
    });
    let page = column(0.0).touchable(Touchable::Page, "").child(content);
    page.style(|node| (node.overflow, node.flex_shrink, node.min_height) = (Overflow::scroll_y(), 1.0, px(0)))
}

pub(super) fn top_bar(title: &str) -> Element {
    let back = icon_button(Icon::Back, "Back", Action::Back);
    row(14.0).padding(14.0, 10.0).children([back, label(title, 22.0).bold(), spacer()])
}
