//! The sheets and questions that open over a screen. On a phone they rise from the bottom, under the thumb.

use bevy::prelude::*;
use halma_text::{Phrase, say};

use super::{
    action::Action,
    element::{Element, column, paragraph, row},
    icon::Icon,
    pages::page,
    places::{Navigate, Question},
    theme::{BODY, CLEAR, HAIRLINE, HEADING, MUTED, OUTLINE, PAPER, ROUND, SCRIM, SLATE, Tone},
    touchable::Touchable,
    view::View,
    viewport::Viewport,
    widgets::{button, icon_button, loud},
};

const CORNER: f32 = 24.0;

/// How tall a [`Head::Crest`] may be.
pub(crate) const CREST: f32 = 76.0;

/// What stays at the top of a sheet while the rest scrolls.
pub(crate) enum Head {
    None,
    /// A title, and a button that closes the sheet.
    Title(Phrase),
    /// A picture that sits astride the sheet's edge.
    Crest(Box<Element>),
}

/// Where a sheet lies.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    Bottom,
    Middle,
    /// Over the panel beside a board.
    Side,
}

impl Place {
    fn of(viewport: &Viewport, leaves_board: bool) -> Self {
        match viewport.is_wide() {
            true if leaves_board => Self::Side,
            false if leaves_board || viewport.is_narrow() => Self::Bottom,
            _ => Self::Middle,
        }
    }

    fn width(self, viewport: &Viewport) -> f32 {
        match self {
            Self::Bottom => viewport.size.x.min(560.0),
            Self::Middle => (viewport.size.x - 24.0).min(if viewport.is_short() { 540.0 } else { 440.0 }),
            Self::Side => (viewport.size.x * 0.42 - 14.0).clamp(340.0, 370.0),
        }
    }

    fn inner_width(self, viewport: &Viewport) -> f32 {
        self.width(viewport) - 2.0 * (side_margin(viewport) + 1.0)
    }
}

fn side_margin(viewport: &Viewport) -> f32 {
    if viewport.is_tiny() || viewport.is_short() { 14.0 } else { 20.0 }
}

/// The room for what is on a sheet.
pub(crate) fn inner_width(viewport: &Viewport) -> f32 {
    Place::of(viewport, false).inner_width(viewport)
}

/// The room for what is on a [`sheet_aside`].
pub(crate) fn inner_width_aside(viewport: &Viewport) -> f32 {
    Place::of(viewport, true).inner_width(viewport)
}

/// A sheet of paper with these parts, over a dimmed screen.
pub(crate) fn sheet(view: &View, parts: impl IntoIterator<Item = Element>) -> Element {
    frame(view.viewport(), PAPER, false, Head::None, parts)
}

/// A sheet of paper that takes the place of a board's panel, and leaves the board lit and in sight.
pub(crate) fn sheet_aside(view: &View, head: Head, parts: impl IntoIterator<Item = Element>) -> Element {
    frame(view.viewport(), PAPER, true, head, parts)
}

/// A sheet of paper with a title, over a dimmed screen.
pub(crate) fn titled_sheet(view: &View, title: Phrase, parts: impl IntoIterator<Item = Element>) -> Element {
    frame(view.viewport(), PAPER, false, Head::Title(title), parts)
}

/// A dark sheet, whose title and closing button stay while its body scrolls.
pub(crate) fn titled(view: &View, title: Phrase, body: Element) -> Element {
    frame(view.viewport(), SLATE, false, Head::Title(title), [body])
}

fn frame(
    viewport: &Viewport,
    fill: Tone,
    leaves_board: bool,
    head: Head,
    parts: impl IntoIterator<Item = Element>,
) -> Element {
    let (place, across) = (Place::of(viewport, leaves_board), side_margin(viewport));
    let (gap, down) = if viewport.size.y < 700.0 { (8.0, 12.0) } else { (14.0, 20.0) };
    let (title, crest) = match head {
        Head::None => (None, None),
        Head::Title(title) => (Some(title), None),
        Head::Crest(crest) => (None, Some(*crest)),
    };
    let crest = crest.map(|crest| {
        let astride = row(0.0).centred().height(px(CREST)).child(crest);
        row(0.0).height(px(CREST / 2.0 - 8.0)).child(astride.pinned(UiRect {
            top: px(-CREST / 2.0),
            bottom: auto(),
            left: px(0),
            right: px(0),
        }))
    });
    let header = title.map(|title| {
        let close = icon_button(Icon::Close, say!(close), Navigate::Close).ink(MUTED);
        let header = row(0.0)
            .children([column(0.0).grow().child(paragraph(title, HEADING).breaking_anywhere()), close]);
        header.style(|node| {
            node.padding = UiRect::px(across, 8.0, if place == Place::Bottom { 0.0 } else { down / 2.0 }, 0.0)
        })
    });
    let handle = (place == Place::Bottom && crest.is_none()).then(|| {
        row(0.0)
            .centred()
            .height(px(12))
            .align(AlignItems::End)
            .child(row(0.0).width(px(36)).height(px(4)).fill(OUTLINE, ROUND))
    });
    let top =
        if header.is_some() || crest.is_some() { 6.0 } else { down - handle.as_ref().map_or(0.0, |_| 6.0) };
    // The page ends above the round corners, which its fading edge would fill.
    let foot = if place == Place::Bottom { 0.0 } else { 10.0 };
    let content =
        column(gap).children(parts).style(|node| node.padding = UiRect::px(across, across, top, down - foot));
    let card = column(0.0)
        .width(px(place.width(viewport)))
        .children(handle.or(crest))
        .children(header)
        .child(page(content));
    let card = card.fill(fill, CORNER).outlined(if fill == PAPER { CLEAR } else { HAIRLINE }, 1.0);
    let card = card.touchable(Touchable::Sheet { leaves_board }).style(|node| {
        (node.flex_shrink, node.min_height, node.padding.bottom) = (1.0, px(0), px(foot));
        if place == Place::Bottom {
            (node.border_radius, node.border.bottom) = (BorderRadius::top(px(CORNER)), px(0));
            node.padding.bottom = viewport.margins.bottom;
        }
    });
    let room = column(0.0).grow().centred();
    let (room, margins) = match place {
        Place::Bottom => (
            room.style(|node| (node.justify_content, node.padding.top) = (JustifyContent::End, px(down))),
            UiRect { bottom: px(0), ..viewport.margins },
        ),
        Place::Middle => (room.padding(0.0, down * 0.75), viewport.margins),
        Place::Side => (
            room.align(AlignItems::End)
                .style(|node| node.padding = UiRect::all(px(if viewport.is_short() { 4 } else { 14 }))),
            viewport.margins,
        ),
    };
    let backdrop =
        column(0.0).fill(if leaves_board { CLEAR } else { SCRIM }, 0.0).style(|node| node.padding = margins);
    backdrop.touchable(Touchable::Backdrop(Navigate::Close.into())).child(room.child(card))
}

/// Closes the dialog, and then does `action`.
pub(crate) fn closing(action: impl Into<Action>) -> Action {
    Action::from(Navigate::Close).and(action)
}

/// What a sheet of paper says: a heading, and a few sentences.
pub(crate) fn saying(heading: Phrase, words: Phrase) -> Element {
    column(8.0).children(
        [paragraph(heading, HEADING), paragraph(words, BODY).ink(MUTED)].map(Element::breaking_anywhere),
    )
}

pub(super) fn question(view: &View) -> Option<Element> {
    let Question { asked, upshot, symbol, yes, action } = view.find::<Question>()?.clone();
    let answers =
        [button(None, say!(cancel), Navigate::Close), loud(button(Some(symbol), yes, closing(action)))];
    Some(sheet(
        view,
        [
            saying(asked, upshot),
            row(10.0).wrapping().padding(0.0, 4.0).children(answers.map(Element::stretch)),
        ],
    ))
}
