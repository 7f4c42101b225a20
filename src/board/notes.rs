//! The slips of paper beside a board, on which the game speaks to the player.

use bevy::prelude::*;
use halma_text::Phrase;

use crate::ui::{
    Element, Icon,
    element::{column, icon, paragraph, row},
    theme::{ACCENT, BODY, CARD_RADIUS, HEADING, PAPER, SMALL, TAP},
};

fn slip(words: Element, end: Element) -> Element {
    let words =
        words.grow().padding(0.0, 6.0).style(|node| (node.flex_basis, node.flex_grow) = (px(150), 100.0));
    let slip = row(10.0).wrapping().padding(14.0, 2.0).fill(PAPER, CARD_RADIUS).at_least(TAP);
    slip.style(|node| node.row_gap = px(0)).children([words, end])
}

/// An explanation, with a button or an icon at its end.
pub(crate) fn note(words: Phrase, end: Element) -> Element {
    slip(column(0.0).child(paragraph(words, SMALL).breaking_anywhere()), end)
}

/// A [`note`] that needs no answer.
pub(crate) fn telling(words: Phrase, symbol: Icon) -> Element {
    note(words, icon(symbol, 18.0).ink(ACCENT))
}

/// The end of a [`note`] that can be answered. On a line of their own, the buttons share its width.
pub(crate) fn answers(buttons: impl IntoIterator<Item = Element>) -> Element {
    let answers = row(8.0).wrapping().padding(0.0, 6.0).stretch().style(|node| node.max_width = percent(100));
    answers.children(buttons.into_iter().map(|button| button.within(165.0).padding(14.0, 0.0).stretch()))
}

/// One idea of the coach's.
pub(crate) struct Idea {
    /// Where in the game it belongs, and what it cost.
    pub(crate) occasion: Option<Phrase>,
    pub(crate) headline: Phrase,
    pub(crate) words: Phrase,
}

impl Idea {
    /// The idea on a sheet of its own, with these buttons under it.
    pub(crate) fn in_full(self, buttons: impl IntoIterator<Item = Element>) -> Element {
        let buttons: Vec<_> = buttons.into_iter().map(Element::stretch).collect();
        let buttons = (!buttons.is_empty())
            .then(|| row(8.0).wrapping().style(|node| node.margin.top = px(8)).children(buttons));
        let occasion = self.occasion.map(|words| paragraph(words, SMALL).bold().ink(ACCENT));
        let words =
            [paragraph(self.headline, HEADING), paragraph(self.words, BODY)].map(Element::breaking_anywhere);
        column(5.0)
            .padding(16.0, 14.0)
            .fill(PAPER, CARD_RADIUS)
            .children(occasion)
            .children(words)
            .children(buttons)
    }

    /// The idea in as little room as can be.
    pub(crate) fn in_short(self, end: Element) -> Element {
        let lines = [paragraph(self.headline, BODY).bold(), paragraph(self.words, SMALL)];
        slip(column(0.0).children(lines.map(Element::breaking_anywhere)), end)
    }
}
