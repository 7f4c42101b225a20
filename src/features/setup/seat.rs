//! One seat's name or level, colour, place at the table, helper and head start.

use std::sync::Arc;

use bevy::prelude::*;
use halma_art::{Artwork, Figure};
use halma_rules::{Colour, Palette, Player, Seat};
use halma_text::{Phrase, names, say};

use super::{
    editing::{ChosenSeat, SetupCommand, current},
    fair,
    online::is_online,
};
use crate::{
    board::diagram::{miniature, piece},
    game::{
        self, LastSetups, SeatSetup, Setup,
        player_names::{self, FULL, ROOMY},
    },
    ui::{
        Action, AskText, Dialog, Element, Icon, Navigate, TextKind, View,
        dialog::titled,
        element::{column, icon, label, picture, row},
        theme::{CLEAR, INK, MUTED, RADIUS, SMALL, TAP},
        widgets::{button, choice, field},
    },
};

pub(super) const SEAT: Dialog = Dialog("seat");
const NAMES_OFFERED: usize = 6;

/// The button that opens a seat's dialog. It has the seat's name if there is room, and otherwise only its piece.
pub(super) fn opener(setup: &Setup, seat: Seat, is_wide: bool, is_online: bool) -> Element {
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
    let name = setup.shown_name(seat, FULL);
    let words =
        if is_online { say!(option, group = say!(head_start), option = name) } else { say!(edit_seat, name) };
    face.on_tap(words, action).id(format!("edit_seat/{seat}"))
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
    let (is_online, is_ahead) = (is_online(view), setup.head_start().moves(seat) > 0);
    let table = (view.viewport().size.y > 700.0 || is_ahead)
        .then(|| row(0.0).centred().child(miniature(&setup.position(), palette, 190.0)));
    // At an online table, people bring their own names and take the places as they come.
    let own = (!is_online).then(|| own_choices(view, setup, seat, is_person));
    let is_host = is_online && setup.seats().iter().position(SeatSetup::is_person) == Some(seat.index());
    let name = setup.shown_name(seat, ROOMY);
    let title = if is_host { say!(name_and_mark, name, mark = say!(seat_is_yours)) } else { name };
    let form = column(8.0).children(own).child(fair::choices(setup, seat, is_online)).children(table);
    Some(titled(view, title, form))
}

fn own_choices(view: &View, setup: &Setup, seat: Seat, is_person: bool) -> Element {
    let palette = setup.palette();
    let colours = Palette::choices(setup.variant()).map(|colour| {
        let then = setup.with_palette(palette.with(seat, colour));
        swatch(setup, say!(colour), colour, colour == palette.of(seat), then)
    });
    let places = setup.variant().seats().map(|other| {
        let action = Action::from(SetupCommand::Edit(setup.with_places_swapped(seat, other)));
        (Phrase::verbatim(other.index() + 1), other == seat, action.and(SetupCommand::Choose(other)))
    });
    column(12.0)
        .children(is_person.then(|| field(say!(site_player_name), naming(view, setup, seat))))
        .children((!is_person).then(|| field(say!(level_title), levels(setup, seat))))
        .child(field(say!(colour), row(2.0).wrapping().radio_group(say!(colour)).children(colours)))
        .child(field(say!(place_caption), choice(say!(place), places)))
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
    let ask = AskText {
        kind: TextKind::Name,
        title,
        text: own.unwrap_or_default().to_owned(),
        accept: Arc::new(accept),
    };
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
