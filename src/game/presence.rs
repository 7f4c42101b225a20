//! Whether a person at an online table is there.

use bevy::prelude::*;
use halma_protocol::{Phase, SeatState};
use halma_rules::Seat;
use halma_text::{Phrase, say};

use super::table::{Connection, OpenTable};
use crate::ui::{
    Element, Icon,
    element::{icon, row},
    theme::{CONNECTED, INK, SLATE},
};

/// The person at a seat. It is `None` for a computer or a free seat, and while the server cannot be asked.
fn person(table: &OpenTable, seat: Seat) -> Option<&SeatState> {
    table
        .seats
        .get(seat.index())
        .filter(|player| player.name.is_some() && table.connection == Connection::Live)
}

pub(crate) fn words(table: &OpenTable, seat: Seat) -> Option<Phrase> {
    match person(table, seat)? {
        SeatState { away: true, .. } => Some(say!(presence_away)),
        SeatState { connected: true, .. } => Some(say!(presence_connected)),
        _ => (!table.is_slow() || table.phase == Phase::Lobby).then(|| say!(presence_disconnected)),
    }
}

/// A seat's piece, with a sign in its corner.
pub(crate) fn marked(piece: Element, table: Option<&OpenTable>, seat: Seat) -> Element {
    let Some((table, player)) = table.and_then(|table| Some((table, person(table, seat)?))) else {
        return piece;
    };
    let disc = |size: f32, fill| row(0.0).centred().square(size).fill(fill, size);
    let sign = match player {
        SeatState { away: true, .. } if table.phase != Phase::Over => {
            disc(16.0, SLATE).child(icon(Icon::Computer, 12.0).ink(INK))
        }
        SeatState { away: false, connected: true, .. } => disc(11.0, CONNECTED).outlined(SLATE, 2.0),
        // Being elsewhere is no fault in a slow game.
        _ if table.is_slow() => return piece,
        _ => disc(16.0, SLATE).child(icon(Icon::Offline, 11.0).ink(INK)),
    };
    row(0.0).children([piece, sign.pinned(UiRect { right: px(-4), bottom: px(-2), ..UiRect::AUTO })])
}
