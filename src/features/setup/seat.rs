//! One seat's name or level, colour and place at the table.

use std::sync::Arc;

use bevy::prelude::*;
use halma_art::{Artwork, Figure};
use halma_rules::{Colour, Palette, Player, Position, Seat};
use halma_text::{Phrase, names, say};

use super::editing::{ChosenSeat, SetupCommand, current};
use crate::{
    board::diagram::{miniature, piece},
    game::{
        self, LastSetups, Setup,
        player_names::{self, FULL, ROOMY},
    },
    ui::{
        Action, AskText, Dialog, Element, Icon, Navigate, View,
        dialog::titled,
        element::{column, icon, label, picture, row},
        theme::{CLEAR, INK, MUTED, RADIUS, SMALL, TAP},
        widgets::{button, choice, field},
    },
};

pub(super) const SEAT: Dialog = Dialog("seat");
const NAMES_OFFERED: usize = 6;

/// The button that opens a seat's dialog. It has the seat's name if there is room, and otherwise only its piece.
pub(super) fn opener(setup: &Setup, seat: Seat, is_wide: bool) -> Element {
    let face = row(8.0).height(px(TAP)).fill(CLEAR, RADIUS).child(piece(setup.layout(), seat, 26.0));
    let face = match is_wide {
        true => face.width(px(178)).padding(8.0, 0.0).children([
            label(setup.shown_name(seat, 8.5), SMALL).bold().within(104.0),
            icon(Icon::Down, 14.0).ink(MUTED),
        ]),
        false => face
            .width(px(TAP))
            .centred()
            .style(|node| node.column_gap = px(1))
            .child(icon(Icon::Down, 13.0).ink(MUTED)),
    };
    let action = Action::from(SetupCommand::Choose(seat)).and(Navigate::Show(SEAT));
    face.on_tap(say!(edit_seat, name = setup.shown_name(seat, FULL)), action).id(format!("edit_seat/{seat}"))
}

pub(super) fn swatch(setup: &Setup, group: Phrase, colour: Colour, chosen: bool, then: Setup) -> Element {
    let ring = row(0.0).centred().square(TAP + 2.0).fill(CLEAR, TAP);
    ring.outlined(if chosen { INK } else { CLEAR }, 2.0)
        .child(picture(Artwork::Piece(Figure::of(setup.variant()), colour, 0), 34.0))
        .on_tap(say!(option, group, option = names::colour(colour)), SetupCommand::Edit(then))
        .chosen(chosen)
}

pub(super) fn describe(view: &View) -> Option<Element> {
    let (setup, seat) = (current(view), view.get::<ChosenSeat>().0);
    let (palette, is_person) = (setup.palette(), setup.seats().get(seat.index())?.is_person());
    let colours = Palette::choices(setup.variant()).map(|colour| {
        let then = setup.with_palette(palette.with(seat, colour));
        swatch(setup, say!(colour), colour, colour == palette.of(seat), then)
    });
    let places = setup.variant().seats().map(|other| {
        let action = Action::from(SetupCommand::Edit(setup.with_places_swapped(seat, other)));
        (Phrase::verbatim(other.index() + 1), other == seat, action.and(SetupCommand::Choose(other)))
    });
    let table = miniature(&Position::start(setup.ruleset()), palette, 190.0);
    let form = column(12.0)
        .children(is_person.then(|| field(say!(site_player_name), naming(view, setup, seat))))
        .children((!is_person).then(|| field(say!(level_title), levels(setup, seat))))
        .child(field(say!(colour), row(2.0).wrapping().radio_group(say!(colour)).children(colours)))
        .child(field(say!(place_caption), choice(say!(place), places)))
        .children((view.viewport().size.y > 700.0).then(|| row(0.0).centred().child(table)));
    Some(titled(view, setup.shown_name(seat, ROOMY), form))
}

fn levels(setup: &Setup, seat: Seat) -> Element {
    let seating = |level| SetupCommand::Edit(setup.with_player(seat, Player::Computer(level)));
    game::levels::numbers(setup.seats()[seat.index()].player.level(), seating)
}

/// A button to type a name, and one for each that was used before.
fn naming(view: &View, setup: &Setup, seat: Seat) -> Element {
    let (own, before) = (setup.name(seat), setup.clone());
    let accept = move |typed: &str| {
        Ok(SetupCommand::Edit(before.with_name(seat, player_names::from_typed(typed)?)).into())
    };
    let title = say!(name_question, colour = names::colour(setup.palette().of(seat)));
    let ask =
        AskText { is_name: true, title, text: own.unwrap_or_default().to_owned(), accept: Arc::new(accept) };
    let typing =
        button(Some(Icon::Pencil), if own.is_some() { say!(site_change_name) } else { say!(type_name) }, ask);
    let is_free = |name: &&String| setup.variant().seats().all(|seat| setup.name(seat) != Some(name));
    let used = view.get::<LastSetups>().names.iter().filter(is_free);
    let offered: Vec<_> =
        used.filter_map(|name| player_names::from_typed(name).ok()?).take(NAMES_OFFERED).collect();
    let earlier = offered.iter().map(|name| {
        let action = SetupCommand::Edit(setup.with_name(seat, Some(name.clone())));
        button(None, Phrase::verbatim(player_names::cut(name, &offered, ROOMY)), action)
            .id(format!("name/{name}"))
    });
    row(6.0).wrapping().child(typing.id("type_name".into())).children(earlier)
}
