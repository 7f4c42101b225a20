//! The sign, above every screen but Quick match, that a search for a player goes on.

use bevy::prelude::*;
use halma_text::say;

use super::seeking::{SeekCommand, Seeking};
use crate::ui::{
    Element, Icon, Screen, View,
    element::{column, icon, paragraph, row},
    theme::{ACCENT, HAIRLINE, PANEL, ROUND, SMALL},
    widgets::{button, quiet},
};

pub(super) fn describe(view: &View) -> Option<Element> {
    let search =
        view.get::<Seeking>().0.as_ref().filter(|_| *view.get::<State<Screen>>() != Screen::QuickMatch)?;
    let (symbol, words) = match search.trouble {
        Some(_) => (Icon::Offline, say!(seek_offline)),
        None => (Icon::People, say!(seek_looking)),
    };
    let words = column(0.0).grow().child(paragraph(words, SMALL).breaking_anywhere());
    let stop = quiet(button(None, say!(stop), SeekCommand::Stop)).ink(ACCENT).id("stop_seeking".to_owned());
    let sign = row(10.0).fill(PANEL, ROUND).outlined(HAIRLINE, 1.0).style(|node| node.padding.left = px(16));
    Some(sign.children([icon(symbol, 18.0).ink(ACCENT), words, stop]))
}
