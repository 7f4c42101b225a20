//! Buttons, choices, pages and the other parts that screens share.

use bevy::prelude::*;
use halma_art::{Layout, Outline, Picture, Scene};
use halma_rules::{Colour, Position};

use super::{
    Action,
    element::{Element, column, icon, label, picture, row, spacer},
    icon::Icon,
    theme::{FAINT, GOLD, INK, MUTED, ON_GOLD, RADIUS, RAISED, TAP, WELL},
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
    button(Some(symbol), words, action).fill(GOLD, RADIUS).ink(ON_GOLD)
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
        Element { touch: None, ..button }.fill(RAISED.with_alpha(0.25), RADIUS).ink(FAINT)
    })
}

/// A row of options, one of which is chosen. Each is named `group: option`.
pub(super) fn choice<'a>(group: &str, options: impl IntoIterator<Item = (&'a str, bool, Action)>) -> Element {
    let option = |(words, chosen, action): (&str, bool, Action)| {
        let face = row(0.0).centred().height(px(TAP)).padding(4.0, 0.0).child(label(words, 14.0).bold());
        let face = face.style(|node| node.flex_grow = 1.0).on_tap(format!("{group}: {words}"), action);
        if chosen {
            face.fill(INK, RADIUS - 2.0).ink(WELL)
        } else {
            face.fill(Color::NONE, RADIUS - 2.0).ink(MUTED)
        }
    };
    row(0.0).padding(2.0, 2.0).fill(WELL, RADIUS).children(options.into_iter().map(option))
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
        layout: Layout { variant, outline: Outline::Round },
        pieces: variant.seats().flat_map(army).collect(),
        destinations: Vec::new(),
        route: Vec::new(),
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

/// Scrolls `content` if it is too tall, and otherwise centres it.
pub(super) fn page(content: Element) -> Element {
    let content = content.style(|node| node.margin = UiRect::vertical(auto()));
    let page = column(0.0).touchable(Touchable::Page, "").child(content);
    page.style(|node| (node.overflow, node.flex_shrink, node.min_height) = (Overflow::scroll_y(), 1.0, px(0)))
}

pub(super) fn top_bar(title: &str) -> Element {
    let back = icon_button(Icon::Back, "Back", Action::Back);
    row(14.0).padding(14.0, 10.0).children([back, label(title, 22.0).bold(), spacer()])
}
