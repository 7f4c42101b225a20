//! A card for each seat: who it is, whether it is to move, and how far it has come.

use bevy::prelude::*;
use halma_rules::{Player, Seat};

use crate::{
    game::{Session, pieces_arrived, words},
    ui::{
        element::{Element, column, label, row, spacer},
        seat_colour,
        theme::{CARD, INK, MUTED, RADIUS},
        widgets::{marble, meter},
    },
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum CardSize {
    Full,
    /// Without the count of pieces that have arrived.
    Compact,
    /// A marble and a bar.
    Tiny,
}

impl CardSize {
    pub(super) fn height(self) -> f32 {
        match self {
            Self::Full => 58.0,
            Self::Compact | Self::Tiny => 44.0,
        }
    }
}

pub(super) fn seat_card(
    session: &Session,
    seat: Seat,
    progress: f32,
    active: bool,
    size: CardSize,
) -> Element {
    let colour = session.colour(seat);
    let bar = meter(progress, seat_colour(colour), 5.0);
    let name = words::seat_name(session, seat);
    let level = match session.player(seat) {
        Player::Human => None,
        computer => Some(label(words::player_name(computer), 12.0).ink(MUTED)),
    };
    let card = match size {
        CardSize::Tiny => {
            column(4.0).padding(5.0, 5.0).children([row(0.0).centred().child(marble(colour, 20.0)), bar])
        }
        CardSize::Compact => {
            let heading = row(2.0).children([label(name, 13.0).bold(), spacer()]).children(level);
            row(7.0)
                .padding(7.0, 6.0)
                .children([marble(colour, 22.0), column(5.0).grow().children([heading, bar])])
        }
        CardSize::Full => {
            let arrived = format!(
                "{} of {} in",
                pieces_arrived(session.position(), seat),
                session.position().pieces(seat).count()
            );
            let count = label(arrived, 12.5).ink(if active { INK } else { MUTED });
            let heading =
                row(8.0).child(label(name, 15.0).bold()).children(level).children([spacer(), count]);
            row(12.0)
                .padding(12.0, 10.0)
                .children([marble(colour, 32.0), column(7.0).grow().children([heading, bar])])
        }
    };
    card.fill(CARD, RADIUS).outlined(if active { seat_colour(colour) } else { CARD }, 2.0)
}
