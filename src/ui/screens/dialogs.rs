//! The menu, the short lists and the questions that open over a screen.

use bevy::prelude::*;
use halma_rules::{Level, Player, Variant};

use super::{ending, settings, title};
use crate::{
    game::{Request, Session, Setup, words},
    input::Touchable,
    storage::{Library, Settings},
    ui::{
        Action,
        actions::{Dialog, Replacement},
        element::{Element, column, grid, label, paragraph, row, spacer},
        icon::Icon,
        render::{Canvas, Layer},
        theme::{CARD, INK, MUTED, RADIUS, RAISED, SCRIM},
        widgets::{button, enabled_if, icon_button, main_button, miniature, page, screen},
    },
    viewport::Viewport,
};

pub(super) fn describe(
    mut canvas: ResMut<Canvas>,
    dialog: Res<Dialog>,
    viewport: Res<Viewport>,
    session: Option<Res<Session>>,
    library: Res<Library>,
    preferences: Res<Settings>,
) {
    let (key, parts) = match (&*dialog, session.as_deref()) {
        (Dialog::Settings, _) => ("settings", titled("Settings", settings::form(&preferences))),
        (Dialog::SavedGames, _) => {
            ("games", titled("Unfinished games", column(8.0).children(library.unfinished().map(saved_game))))
        }
        (Dialog::Discard(name), _) => {
            let delete = main_button(Icon::Trash, "Delete", Action::Discard(name.clone()));
            ("discard", question("Delete this game?", "It cannot be brought back.", delete))
        }
        (Dialog::None, _) | (_, None) => return,
        (Dialog::Menu, Some(session)) => ("menu", titled("Menu", menu(session, &viewport))),
        (Dialog::Opponents, Some(session)) => {
            ("opponents", titled("Opponents", opponents(&Setup::of(session))))
        }
        (Dialog::Level, Some(session)) => ("level", titled("Level", levels(&Setup::of(session)))),
        (Dialog::Replace(replacement), Some(_)) => {
            let start = main_button(Icon::Rematch, "Start again", Action::Replace(replacement.clone()));
            ("replace", question("Start a new game?", "The game on the board will be lost.", start))
        }
        (Dialog::Resign, Some(session)) => {
            let Some(seat) = session.next_person() else { return };
            let asked = if session.you().is_some() {
                "Resign?".to_owned()
            } else {
                format!("Resign for {}?", session.colour(seat))
            };
            let upshot = if session.seats().count() == 2 {
                "The other side wins."
            } else {
                "The game ends with no winner."
            };
            (
                "resign",
                question(
                    &asked,
                    upshot,
                    main_button(Icon::Flag, "Resign", Action::Ask(Request::Resign(seat))),
                ),
            )
        }
        (Dialog::Ending, Some(session)) => {
            let Some(outcome) = session.outcome() else { return };
            ("ending", ending::parts(session, outcome, &viewport))
        }
    };
    let content = column(14.0).padding(18.0, if viewport.is_short() { 12.0 } else { 18.0 }).children(parts);
    let sheet = page(content)
        .at_most(if viewport.is_short() { 480.0 } else { 400.0 })
        .fill(CARD, 20.0)
        .outlined(RAISED, 1.0);
    let backdrop = screen(&viewport).fill(SCRIM, 0.0).touchable(Touchable::Backdrop(Action::Back), "");
    canvas.show(
        Layer::Dialog,
        key,
        backdrop.child(column(0.0).grow().centred().padding(14.0, 10.0).child(sheet)),
    );
}

fn titled(title: &str, body: Element) -> Vec<Element> {
    let close = icon_button(Icon::Close, "Close", Action::Back).fill(Color::NONE, RADIUS).ink(MUTED);
    vec![row(0.0).children([label(title, 22.0).bold(), spacer(), close]), body]
}

fn question(asked: &str, upshot: &str, yes: Element) -> Vec<Element> {
    let answers = row(10.0).children([button(None, "Cancel", Action::Back), yes].map(Element::grow));
    vec![paragraph(asked, 22.0).bold(), paragraph(upshot, 15.0).ink(MUTED), answers]
}

fn menu(session: &Session, viewport: &Viewport) -> Element {
    let can_resign = session.outcome().is_none() && session.next_person().is_some();
    let entries = [
        button(Some(Icon::Plus), "New game", Action::GoToSetup(session.variant())),
        button(Some(Icon::Rematch), "Restart", Action::Propose(Replacement::Rematch)),
        enabled_if(can_resign, button(Some(Icon::Flag), "Resign", Action::Show(Dialog::Resign))),
        button(Some(Icon::Book), "How to play", Action::GoToHelp),
        button(Some(Icon::Settings), "Settings", Action::Show(Dialog::Settings)),
        button(Some(Icon::Home), "Title screen", Action::GoToTitle),
    ];
    let from_the_left =
        |node: &mut Node| (node.justify_content, node.column_gap) = (JustifyContent::Start, px(14));
    grid(if viewport.is_short() { 2 } else { 1 }, 8.0)
        .children(entries.map(|entry| entry.style(from_the_left)))
}

/// One line of a list. Picking the current one just closes the list.
fn option(name: &str, detail: &str, current: &Setup, offered: Setup) -> Element {
    let chosen = *current == offered;
    let action = if chosen { Action::Back } else { Action::Propose(Replacement::With(offered)) };
    let line = column(2.0)
        .padding(14.0, 9.0)
        .children([label(name, 16.0).bold(), paragraph(detail, 13.0).ink(MUTED)]);
    line.fill(RAISED, RADIUS).outlined(if chosen { INK } else { RAISED }, 2.0).on_tap(name, action)
}

fn opponents(setup: &Setup) -> Element {
    let boards = [
        (Variant::Star2, "Head to head"),
        (Variant::Star3, "Every target starts empty"),
        (Variant::Star4, "Two pairs cross"),
        (Variant::Star6, "The full star"),
    ];
    grid(2, 8.0).children(boards.map(|(variant, detail)| {
        option(
            &words::counted(variant.seat_count() - 1, "opponent"),
            detail,
            setup,
            setup.with_variant(variant),
        )
    }))
}

fn levels(setup: &Setup) -> Element {
    let levels = [
        (Level::Easy, "Makes a beginner’s mistakes"),
        (Level::Normal, "Looks a few moves ahead"),
        (Level::Expert, "Builds long chains and wastes no turn"),
    ];
    column(8.0).children(levels.map(|(level, detail)| {
        option(words::player_name(Player::Computer(level)), detail, setup, setup.with_level(level))
    }))
}

fn saved_game(session: &Session) -> Element {
    let (name, round) = (title::summary(session), format!("Round {}", session.position().round()));
    let words = column(2.0).grow().children([paragraph(&name, 14.0).bold(), label(round, 13.0).ink(MUTED)]);
    let resume = row(8.0)
        .grow()
        .padding(6.0, 4.0)
        .fill(RAISED, RADIUS)
        .children([miniature(session.position(), 64.0), words]);
    let delete = icon_button(
        Icon::Trash,
        &format!("Delete {name}"),
        Action::Show(Dialog::Discard(session.name.clone())),
    );
    row(4.0).children([
        resume.on_tap(name, Action::Resume(session.name.clone())),
        delete.fill(Color::NONE, RADIUS).ink(MUTED),
    ])
}
