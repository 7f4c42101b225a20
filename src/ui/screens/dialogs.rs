//! The short lists and the questions that open over a screen.

use bevy::{ecs::system::SystemParam, prelude::*};
use halma_rules::{Level, Variant};

use super::{ending::Ending, keys, menu, settings, sign_in};
use crate::{
    game::{Request, Session, Setup, words},
    input::Touchable,
    online::SignIn,
    storage::Settings,
    ui::{
        Action, Dialog,
        actions::{Aid, Replacement},
        element::{Element, column, grid, label, paragraph, row, spacer},
        icon::Icon,
        render::{Canvas, Layer},
        theme::{CARD, INK, MUTED, RADIUS, RAISED, SCRIM},
        widgets::{button, icon_button, main_button, page, screen},
    },
    viewport::Viewport,
};

#[derive(SystemParam)]
pub(super) struct Subjects<'w, 's> {
    session: Option<Res<'w, Session>>,
    preferences: Res<'w, Settings>,
    sign_in: Res<'w, SignIn>,
    ending: Ending<'w, 's>,
}

pub(super) fn describe(
    mut canvas: ResMut<Canvas>,
    dialog: Res<Dialog>,
    viewport: Res<Viewport>,
    mut subjects: Subjects,
) {
    subjects.ending.follow(*dialog == Dialog::Ending);
    let (key, parts) = match (&*dialog, subjects.session.as_deref()) {
        (Dialog::Settings, _) => ("settings", titled("Settings", settings::form(&subjects.preferences))),
        (Dialog::Keys, _) => ("keys", titled("Keys", keys::list())),
        (Dialog::SignIn, _) => {
            let (key, body) = sign_in::body(&subjects.sign_in);
            (key, titled("Sign in", body))
        }
        (Dialog::Discard(name), _) => {
            let delete = main_button(Icon::Trash, "Delete", Action::Discard(name.clone()));
            ("discard", question("Delete this game?", "It cannot be brought back. Its points stay.", delete))
        }
        (Dialog::None, _) | (_, None) => return,
        (Dialog::Menu, Some(session)) => ("menu", titled("Menu", menu::entries(session, &viewport))),
        (Dialog::Opponents, Some(session)) => {
            ("opponents", titled("Opponents", opponents(&Setup::of(session))))
        }
        (Dialog::Level, Some(session)) => ("level", titled("Level", levels(&Setup::of(session)))),
        (Dialog::Replace(replacement), Some(_)) => {
            let start = main_button(Icon::Rematch, "Start again", Action::Replace(replacement.clone()));
            ("replace", question("Start a new game?", "The game on the board will be lost.", start))
        }
        (&Dialog::Unrank(aid), Some(_)) => {
            let (asked, symbol, words) = match aid {
                Aid::Undo => ("Take your move back?", Icon::Undo, "Undo"),
                Aid::Hint => ("Take a hint?", Icon::Hint, "Show hint"),
            };
            let upshot = "The game becomes unranked, and winning it earns no points.";
            ("unrank", question(asked, upshot, main_button(symbol, words, Action::TakeAid(aid))))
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
            ("ending", subjects.ending.parts(session, outcome, &viewport))
        }
    };
    let content = column(if viewport.is_short() { 10.0 } else { 14.0 })
        .padding(18.0, if viewport.is_short() { 12.0 } else { 18.0 })
        .children(parts);
    let sheet = page(content)
        .middle((viewport.size.x - 24.0).min(if viewport.is_short() { 520.0 } else { 420.0 }))
        .fill(CARD, 20.0)
        .outlined(RAISED, 1.0);
    let backdrop = screen(&viewport).fill(SCRIM, 0.0).touchable(Touchable::Backdrop(Action::Back), "");
    canvas.show(
        Layer::Dialog,
        key,
        backdrop.child(column(0.0).grow().centred().padding(12.0, 10.0).child(sheet)),
    );
}

fn titled(title: &str, body: Element) -> Vec<Element> {
    let close = icon_button(Icon::Close, "Close", Action::Back).fill(Color::NONE, RADIUS).ink(MUTED);
    vec![row(0.0).children([label(title, 22.0).bold(), spacer(), close]), body]
}

fn question(asked: &str, upshot: &str, yes: Element) -> Vec<Element> {
    let answers = row(10.0)
        .children([button(None, "Cancel", Action::Back), yes.preferred(false)].map(Element::stretch));
    vec![paragraph(asked, 22.0).bold(), paragraph(upshot, 15.0).ink(MUTED), answers]
}

/// One line of a list. Picking the current one just closes the list.
fn option(name: &str, detail: &str, current: &Setup, offered: Setup) -> Element {
    let chosen = *current == offered;
    let action = if chosen { Action::Back } else { Action::Propose(Replacement::With(offered)) };
    let line = column(2.0)
        .padding(14.0, 9.0)
        .children([paragraph(name, 16.0).bold(), paragraph(detail, 13.0).ink(MUTED)]);
    line.fill(RAISED, RADIUS)
        .outlined(if chosen { INK } else { RAISED }, 2.0)
        .on_tap(name, action)
        .chosen(chosen)
        .preferred(chosen)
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
    column(8.0).children(
        levels
            .map(|(level, detail)| option(words::level_name(level), detail, setup, setup.with_level(level))),
    )
}
