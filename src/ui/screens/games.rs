//! The saved games: unfinished ones to go on with, and past ones to review.

use bevy::prelude::*;
use halma_rules::Player;

use crate::{
    game::{Session, words},
    platform,
    records::Transfer,
    storage::Library,
    ui::{
        Action, Dialog,
        element::{Element, column, paragraph, row},
        icon::Icon,
        render::{Canvas, Layer},
        theme::{CARD, MUTED, RADIUS},
        widgets::{aside, button, card, heading, icon_button, miniature, titled_page, top_bar},
    },
    viewport::Viewport,
};

pub(super) fn describe(mut canvas: ResMut<Canvas>, viewport: Res<Viewport>, library: Res<Library>) {
    let section = |title, games: Vec<&Session>| {
        (!games.is_empty()).then(|| column(8.0).child(heading(title)).children(games.into_iter().map(line)))
    };
    let mut sections: Vec<Element> = [
        section("Go on with", library.unfinished().collect()),
        section("Review", library.finished().collect()),
    ]
    .into_iter()
    .flatten()
    .collect();
    if sections.is_empty() {
        sections.push(card(0.0).child(aside(
            "Your games will be here: the unfinished ones to go on with, and the finished ones to review.",
        )));
    }
    let open = platform::CAN_PICK_FILES
        .then(|| button(Some(Icon::Folder), "Open a file", Action::Transfer(Transfer::Open)));
    canvas.show(
        Layer::Screen,
        "games",
        titled_page(&viewport, top_bar("Games").children(open), column(20.0).children(sections)),
    );
}

fn line(session: &Session) -> Element {
    let name =
        if session.is_solo() { "Solo crossing".to_owned() } else { words::variant_name(session.variant()) };
    let computer = session.seats().map(|seat| session.player(seat)).find(|&player| player != Player::Human);
    let result = session.outcome().map(|_| words::headline(session).trim_end_matches('!').to_owned());
    let facts = [
        result,
        computer.map(|player| words::player_name(player).to_owned()),
        Some(format!("Round {}", session.position().round())),
    ];
    let facts: Vec<String> = facts.into_iter().flatten().collect();
    let words = column(2.0)
        .grow()
        .children([paragraph(&name, 15.0).bold(), paragraph(facts.join(" · "), 13.0).ink(MUTED)]);
    let open = row(8.0)
        .grow()
        .padding(6.0, 4.0)
        .fill(CARD, RADIUS)
        .children([miniature(session.position(), 72.0), words]);
    let delete = icon_button(
        Icon::Trash,
        &format!("Delete {name}"),
        Action::Show(Dialog::Discard(session.name.clone())),
    );
    row(4.0).children([
        open.on_tap(name, Action::Open(session.name.clone())),
        delete.fill(Color::NONE, RADIUS).ink(MUTED),
    ])
}
