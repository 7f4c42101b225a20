//! The menu over a board.

use bevy::prelude::*;
use halma_protocol::{GameLink, Purpose};
use halma_rules::{Record, Variant};
use halma_text::{Phrase, say};

use super::requests::Export;
use crate::ui::{
    Action, Dialog, Element, Icon, Navigate, Screen, Topic, View,
    dialog::{closing, inner_width, titled},
    element::grid,
    widgets::{button, tool},
};

pub(crate) type Entry = (Icon, Phrase, Action);

pub(crate) fn opener(menu: Dialog) -> Element {
    tool(Icon::Menu, say!(menu), Navigate::Show(menu))
}

pub(crate) fn saving(record: &Record) -> Entry {
    (Icon::Download, say!(save_as_file), closing(Export::File(record.clone())))
}

/// The menu: the usual entries, around those that are the screen's own.
pub(crate) fn describe(view: &View, variant: Variant, record: Option<&Record>, own: Vec<Entry>) -> Element {
    let about = |screen| Navigate::About(screen, Topic(variant.family())).into();
    let mut entries = vec![(Icon::Plus, say!(new_game), about(Screen::Setup))];
    entries.extend(own);
    entries.extend(record.map(saving));
    let copying = record.map(|record| closing(Export::Copy(GameLink::new(Purpose::Review, record.clone()))));
    entries.extend(copying.map(|action| (Icon::Link, say!(copy_link), action)));
    entries.extend([
        (Icon::Book, say!(how_to_play), about(Screen::Help)),
        (Icon::Settings, say!(settings), Navigate::Show(Dialog::SETTINGS).into()),
        (Icon::Home, say!(title_screen), Navigate::To(Screen::Title).into()),
    ]);
    let from_the_left =
        |node: &mut Node| (node.justify_content, node.column_gap) = (JustifyContent::Start, px(14));
    let viewport = view.viewport();
    // Where a list would not fit, the entries are tiles.
    let list = if viewport.size.y < 620.0 {
        let columns = if viewport.is_short() { 3 } else { 2 };
        let room = inner_width(viewport) / f32::from(columns) - 12.0;
        let tile = |(symbol, words, action): Entry| tool(symbol, words, action).within(room);
        grid(columns, 6.0).children(entries.into_iter().map(tile))
    } else {
        let line = |(symbol, words, action): Entry| button(Some(symbol), words, action).style(from_the_left);
        grid(1, 8.0).children(entries.into_iter().map(line))
    };
    titled(view, say!(menu), list)
}
