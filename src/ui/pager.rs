//! The way through a list that comes in pages.

use std::sync::Arc;

use bevy::prelude::*;
use halma_text::{Phrase, say};

use super::{
    action::Action,
    element::{Element, label, row},
    icon::Icon,
    theme::{CLEAR, MUTED, RADIUS, SMALL, TAP},
    typing::AskText,
    widgets::{enabled_if, icon_button},
};
use crate::platform::TextKind;

/// The buttons that turn pages, which count from 1. A tap on the number asks for another.
/// `list` tells this pager from others on the screen.
pub(crate) fn pager(
    list: &str,
    (page, pages): (u32, u32),
    show: impl Fn(u32) -> Action + Send + Sync + 'static,
) -> Option<Element> {
    if pages < 2 {
        return None;
    }
    let exists = move |page: &u32| (1..=pages).contains(page);
    let turn = |symbol, name: Phrase, page| {
        let id = format!("{}/{list}", name.key());
        enabled_if(exists(&page), icon_button(symbol, name, show(page.clamp(1, pages))).id(id))
    };
    let previous = turn(Icon::Previous, say!(previous_page), page.saturating_sub(1));
    let next = turn(Icon::Next, say!(next_page), page.saturating_add(1));
    let accept =
        move |text: &str| text.trim().parse().ok().filter(exists).map(&show).ok_or(say!(page_numbers, pages));
    let ask = AskText {
        kind: TextKind::Short,
        title: say!(go_to_page),
        text: String::new(),
        accept: Arc::new(accept),
    };
    let words = say!(page_of, page, pages);
    let number = row(0.0).grow().centred().height(px(TAP)).fill(CLEAR, RADIUS);
    let number = number.child(label(words.clone(), SMALL).ink(MUTED)).on_tap(words, ask);
    Some(row(6.0).children([previous, number.id(format!("page_of/{list}")), next]))
}
