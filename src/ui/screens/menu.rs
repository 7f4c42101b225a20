//! The menu over the board.

use bevy::prelude::*;

use crate::{
    Screen,
    game::Session,
    platform,
    records::Transfer,
    ui::{
        Action, Dialog,
        actions::Replacement,
        element::{Element, grid},
        icon::Icon,
        widgets::button,
    },
    viewport::Viewport,
};

pub(super) fn entries(session: &Session, viewport: &Viewport) -> Element {
    let can_resign = session.is_play()
        && !session.is_solo()
        && session.outcome().is_none()
        && session.next_person().is_some();
    let has_record = session.is_play() || session.is_review();
    let entries = [
        (true, Icon::Plus, "New game", Action::GoToSetup(session.variant())),
        (session.is_play(), Icon::Rematch, "Restart", Action::Propose(Replacement::Rematch)),
        (can_resign, Icon::Flag, "Resign", Action::Show(Dialog::Resign)),
        (session.is_review(), Icon::History, "Games", Action::GoTo(Screen::Games)),
        (has_record, Icon::Download, "Save as a file", Action::Transfer(Transfer::Save)),
        (
            has_record && platform::CAN_SHARE_LINKS,
            Icon::Link,
            "Copy a link",
            Action::Transfer(Transfer::Share),
        ),
        (true, Icon::Book, "How to play", Action::GoTo(Screen::Help)),
        (true, Icon::Settings, "Settings", Action::Show(Dialog::Settings)),
        (true, Icon::Home, "Title screen", Action::GoTo(Screen::Title)),
    ];
    let from_the_left =
        |node: &mut Node| (node.justify_content, node.column_gap) = (JustifyContent::Start, px(14));
    let entry = |(offered, symbol, words, action): (bool, _, _, _)| {
        offered.then(|| button(Some(symbol), words, action).style(from_the_left))
    };
    grid(if viewport.is_short() { 2 } else { 1 }, 8.0).children(entries.into_iter().filter_map(entry))
}
