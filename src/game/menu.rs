//! The menu over a board.

use bevy::prelude::*;
use halma_protocol::{GameLink, Purpose};
use halma_rules::{Move, Record, Variant};
use halma_text::{Phrase, say};

use super::requests::{Export, PICTURE, SharePicture};
use crate::ui::{
    Action, Dialog, Element, Icon, Navigate, Screen, Topic, View,
    dialog::{closing, inner_width, titled},
    element::{column, grid, icon, paragraph},
    theme::{BODY, MUTED},
    widgets::{entry, list, tool},
};

pub(crate) type Entry = (Icon, Phrase, Action);

pub(crate) fn opener(menu: Dialog) -> Element {
    tool(Icon::Menu, say!(menu), Navigate::Show(menu))
}

pub(crate) fn saving(record: &Record) -> Entry {
    (Icon::Download, say!(save_as_file), closing(Export::File(record.clone())))
}

/// The entries that save a game, and that copy a link to the place in it that these moves lead to.
pub(crate) fn sharing(record: &Record, shown: Vec<Move>) -> [Entry; 2] {
    let link = GameLink { shown, ..GameLink::new(Purpose::Review, record.clone()) };
    [saving(record), (Icon::Link, say!(copy_link), closing(Export::Copy(link)))]
}

pub(crate) fn picturing(picture: SharePicture) -> Entry {
    (Icon::Image, say!(share_picture), Action::from(picture).and(Navigate::Show(PICTURE)))
}

/// The menu: the usual entries, around those that are the screen's own.
pub(crate) fn describe(view: &View, variant: Variant, record: Option<&Record>, own: Vec<Entry>) -> Element {
    let about = |screen| Navigate::About(screen, Topic(variant.family())).into();
    let mut entries = vec![(Icon::Plus, say!(new_game), about(Screen::Setup))];
    entries.extend(own);
    entries.extend(record.into_iter().flat_map(|record| sharing(record, Vec::new())));
    entries.extend([
        (Icon::Book, say!(how_to_play), about(Screen::Help)),
        (Icon::Settings, say!(settings), Navigate::Show(Dialog::SETTINGS).into()),
        (Icon::Home, say!(title_screen), Navigate::To(Screen::Title).into()),
    ]);
    let viewport = view.viewport();
    // Where a list would not fit, the entries are tiles.
    let entries = if viewport.size.y < 100.0 + 52.0 * entries.len() as f32 {
        let columns = if viewport.is_short() && entries.len() != 9 { 4 } else { 3 };
        let room = inner_width(viewport) / f32::from(columns) - 8.0;
        let tile = |(symbol, words, action): Entry| tool(symbol, words, action).within(room);
        grid(columns, 2.0).children(entries.into_iter().map(tile))
    } else {
        as_list(entries)
    };
    titled(view, say!(menu), entries)
}

pub(crate) fn as_list(entries: Vec<Entry>) -> Element {
    list(entries.into_iter().map(|(symbol, words, action): Entry| {
        let face = [icon(symbol, 20.0).ink(MUTED), column(0.0).grow().child(paragraph(words.clone(), BODY))];
        entry().children(face).on_tap(words, action)
    }))
}
