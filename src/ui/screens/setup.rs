//! Choosing the board, the players and your colour.

use bevy::prelude::*;
use halma_rules::{Level, Player, Position, Variant};

use crate::{
    game::{Setup, words},
    storage::Settings,
    ui::{
        Action,
        element::{Element, column, label, row},
        icon::Icon,
        navigator::Topic,
        render::{Canvas, Layer},
        theme::{CARD, INK, TAP},
        widgets::{choice, field, main_button, marble, miniature, page, screen, top_bar},
    },
    viewport::Viewport,
};

const FORM_WIDTH: f32 = 480.0;

pub(super) fn describe(
    mut canvas: ResMut<Canvas>,
    viewport: Res<Viewport>,
    topic: Res<Topic>,
    settings: Res<Settings>,
) {
    let setup = settings.setup(topic.variant);
    let play = || main_button(Icon::Play, "Play", Action::Start(setup.clone()));
    let preview = |size| miniature(&Position::start(setup.variant()), size);
    let form = column(16.0).padding(14.0, 16.0).fill(CARD, 18.0).children([
        field("Board", boards(setup)),
        field("Players, in turn order", seats(setup, !viewport.is_narrow())),
    ]);
    let form = form.children(colours(setup).map(|colours| field("Your colour", colours)));
    let (bar, size) = (top_bar(words::game_name(setup.variant())), viewport.size);
    let layout = if viewport.is_wide() && !viewport.is_short() && size.x > 800.0 {
        let board = preview((size.x - FORM_WIDTH - 80.0).min(size.y - 130.0).min(620.0));
        let panel = column(14.0).width(px(FORM_WIDTH)).children([form, play().height(px(54))]);
        vec![bar, page(row(28.0).centred().padding(0.0, 12.0).children([board, panel])).grow()]
    } else if viewport.is_short() {
        vec![
            bar.child(play().width(px(140))),
            page(column(0.0).middle(viewport.size.x.min(FORM_WIDTH + 60.0)).padding(12.0, 6.0).child(form))
                .grow(),
        ]
    } else {
        let spare = size.y - 372.0 - 54.0 * setup.seats().len() as f32;
        let board =
            (spare > 130.0).then(|| row(0.0).centred().child(preview(spare.min(size.x - 24.0).min(460.0))));
        let content = column(4.0)
            .middle(viewport.size.x.min(FORM_WIDTH))
            .padding(12.0, 0.0)
            .children(board)
            .child(form);
        vec![
            bar,
            page(content).grow(),
            column(0.0)
                .middle(viewport.size.x.min(FORM_WIDTH))
                .padding(12.0, 12.0)
                .child(play().height(px(52))),
        ]
    };
    canvas.show(Layer::Screen, "setup", screen(&viewport).children(layout));
}

fn boards(setup: &Setup) -> Element {
    let same_game = Variant::ALL.into_iter().filter(|variant| variant.is_star() == setup.variant().is_star());
    let option = |variant| {
        (
            words::board_name(variant),
            variant == setup.variant(),
            Action::EditSetup(setup.with_variant(variant)),
        )
    };
    choice("Board", same_game.map(option))
}

fn seats(setup: &Setup, named: bool) -> Element {
    column(6.0).children(setup.variant().seats().map(|seat| {
        let colour = setup.variant().colour(seat);
        let players = [Player::Human].into_iter().chain(Level::ALL.map(Player::Computer));
        let option = |player| {
            (
                words::player_name(player),
                setup.seats()[seat.index()] == player,
                Action::EditSetup(setup.with_player(seat, player)),
            )
        };
        row(10.0)
            .child(marble(colour, 28.0))
            .children(named.then(|| label(colour.to_string(), 15.0).bold().width(px(68))))
            .child(choice(&colour.to_string(), players.map(option)).grow())
    }))
}

/// Offered only when one person plays: friends choose by their seats.
fn colours(setup: &Setup) -> Option<Element> {
    let you = setup.you()?;
    Some(row(5.0).children(setup.variant().seats().map(|seat| {
        let colour = setup.variant().colour(seat);
        let swatch = row(0.0).centred().width(px(TAP + 2.0)).height(px(TAP + 2.0)).fill(Color::NONE, TAP);
        swatch
            .outlined(if seat == you { INK } else { Color::NONE }, 2.0)
            .child(marble(colour, 34.0))
            .on_tap(format!("Your colour: {colour}"), Action::EditSetup(setup.with_you_at(seat)))
            .chosen(seat == you)
    })))
}
