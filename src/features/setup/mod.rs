//! Choosing the board, the players and your colour.

use bevy::prelude::*;
use halma_rules::{Level, Player, Position, Variant};
use halma_text::{names, say};

use crate::{
    board::diagram::{miniature, piece},
    game::{LastSetups, Open, Setup},
    services::frames::Step,
    ui::{
        AddViews, Element, Icon, Screen, Topic, View,
        element::{column, label, row},
        theme::{CARD, INK, TAP},
        widgets::{choice, field, main_button, page, screen, top_bar},
    },
};

const FORM_WIDTH: f32 = 480.0;

pub(crate) fn plugin(app: &mut App) {
    app.add_screen(Screen::Setup, describe).add_message::<SetupCommand>();
    app.add_systems(Update, obey.in_set(Step::Act));
}

#[derive(Message, Clone)]
enum SetupCommand {
    Edit(Setup),
    Start(Setup),
}

fn obey(
    mut commands: MessageReader<SetupCommand>,
    mut setups: ResMut<LastSetups>,
    mut open: MessageWriter<Open>,
) {
    for command in commands.read() {
        match command {
            SetupCommand::Edit(setup) => setups.remember(setup),
            SetupCommand::Start(setup) => _ = open.write(Open::New(setup.start())),
        }
    }
}

fn describe(view: &View) -> Element {
    let (viewport, setups) = (view.viewport(), view.get::<LastSetups>());
    let setup = if view.get::<Topic>().star { &setups.star } else { &setups.halma };
    let play = || main_button(Icon::Play, say!(play), SetupCommand::Start(setup.clone()));
    let preview = |size| miniature(&Position::start(setup.variant()), size);
    let form =
        column(16.0).padding(if viewport.is_tiny() { 8.0 } else { 14.0 }, 16.0).fill(CARD, 18.0).children([
            field(say!(board), boards(setup)),
            field(say!(players_caption), seats(setup, !viewport.is_narrow())),
        ]);
    let form = form.children(colours(setup).map(|colours| field(say!(your_colour), colours)));
    let (bar, size) = (top_bar(names::game(setup.variant())), viewport.size);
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
    screen(viewport).children(layout)
}

fn boards(setup: &Setup) -> Element {
    let same_game = Variant::ALL.into_iter().filter(|variant| variant.is_star() == setup.variant().is_star());
    let option = |variant| {
        (names::board(variant), variant == setup.variant(), SetupCommand::Edit(setup.with_variant(variant)))
    };
    choice(say!(board), same_game.map(option))
}

fn seats(setup: &Setup, named: bool) -> Element {
    column(6.0).children(setup.variant().seats().map(|seat| {
        let colour = setup.variant().colour(seat);
        let players = [Player::Human].into_iter().chain(Level::ALL.map(Player::Computer));
        let option = |player| {
            (
                names::player(player),
                setup.seats()[seat.index()] == player,
                SetupCommand::Edit(setup.with_player(seat, player)),
            )
        };
        row(10.0)
            .child(piece(setup.variant(), seat, 28.0))
            .children(named.then(|| label(names::colour(colour), 15.0).bold().width(px(68))))
            .child(choice(names::colour(colour), players.map(option)).grow())
    }))
}

/// Offered only when one person plays: friends choose by their seats.
fn colours(setup: &Setup) -> Option<Element> {
    let you = setup.you()?;
    Some(row(5.0).wrapping().children(setup.variant().seats().map(|seat| {
        let colour = setup.variant().colour(seat);
        let swatch = row(0.0).centred().width(px(TAP + 2.0)).height(px(TAP + 2.0)).fill(Color::NONE, TAP);
        swatch
            .outlined(if seat == you { INK } else { Color::NONE }, 2.0)
            .child(piece(setup.variant(), seat, 34.0))
            .on_tap(
                say!(option, group = say!(your_colour), option = names::colour(colour)),
                SetupCommand::Edit(setup.with_you_at(seat)),
            )
            .chosen(seat == you)
    })))
}
