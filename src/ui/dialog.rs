//! The sheets and questions that open over a screen.

use bevy::prelude::*;
use halma_text::{Phrase, say};

use super::{
    action::Action,
    element::{Element, column, label, paragraph, row, spacer},
    icon::Icon,
    places::{Navigate, Question},
    theme::{BRASS, CARD, MUTED, SCRIM, TAP},
    touchable::Touchable,
    view::View,
    viewport::Viewport,
    widgets::{button, golden, page, quiet_icon_button, screen},
};

fn width(viewport: &Viewport) -> f32 {
    (viewport.size.x - 24.0).min(if viewport.is_short() { 520.0 } else { 420.0 })
}

fn side_margin(viewport: &Viewport) -> f32 {
    if viewport.is_tiny() { 12.0 } else { 18.0 }
}

/// The room for what is on a sheet.
pub(crate) fn inner_width(viewport: &Viewport) -> f32 {
    width(viewport) - 2.0 * (side_margin(viewport) + 1.0)
}

/// A card with these parts, in the middle of a dimmed screen.
pub(crate) fn sheet(view: &View, parts: impl IntoIterator<Item = Element>) -> Element {
    let card = card(view.viewport(), parts).middle(width(view.viewport()));
    over_screen(view, SCRIM).child(column(0.0).grow().centred().padding(12.0, 10.0).child(card))
}

/// A sheet that takes the place of a board's panel, and leaves the board lit.
pub(crate) fn sheet_aside(view: &View, parts: impl IntoIterator<Item = Element>) -> Element {
    let (size, card) = (view.viewport().size, card(view.viewport(), parts));
    let room = column(0.0).grow().padding(4.0, 4.0).style(|node| node.justify_content = JustifyContent::End);
    let room = match view.viewport().is_wide() {
        true => {
            room.align(AlignItems::End).child(card.stretch().width(px((size.x * 0.4).clamp(340.0, 376.0))))
        }
        false => room.child(card),
    };
    over_screen(view, SCRIM.with_alpha(0.3)).child(room)
}

fn card(viewport: &Viewport, parts: impl IntoIterator<Item = Element>) -> Element {
    let (gap, margin) = if viewport.is_low() { (10.0, 12.0) } else { (14.0, 18.0) };
    let content = column(gap).padding(side_margin(viewport), margin).children(parts);
    page(content).fill(CARD, 20.0).outlined(BRASS, 1.0)
}

fn over_screen(view: &View, scrim: Color) -> Element {
    screen(view.viewport()).fill(scrim, 0.0).touchable(Touchable::Backdrop(Navigate::Close.into()))
}

/// A sheet with a title and a button that closes it.
pub(crate) fn titled(view: &View, title: Phrase, body: Element) -> Element {
    let close = quiet_icon_button(Icon::Close, say!(close), Navigate::Close);
    let title = label(title, 22.0).bold().within(inner_width(view.viewport()) - TAP - 2.0);
    sheet(view, [row(0.0).children([title, spacer(), close]), body])
}

/// Closes the dialog, and then does `action`.
pub(crate) fn closing(action: impl Into<Action>) -> Action {
    Action::from(Navigate::Close).and(action)
}

pub(super) fn question(view: &View) -> Option<Element> {
    let Question { asked, upshot, symbol, yes, action } = view.find::<Question>()?.clone();
    let answers =
        [button(None, say!(cancel), Navigate::Close), golden(button(Some(symbol), yes, closing(action)))];
    let words =
        [paragraph(asked, 22.0).bold(), paragraph(upshot, 15.0).ink(MUTED)].map(Element::breaking_anywhere);
    Some(sheet(view, words.into_iter().chain([row(10.0).wrapping().children(answers.map(Element::stretch))])))
}
